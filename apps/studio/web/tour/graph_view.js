// A graph as a ring in the order of its tour, with the other edges as chords.
import { div } from "../ui/dom.js";
import { Surface, circle } from "../ui/surface.js";
import { colour } from "../ui/theme.js";
import { paintCross } from "./scene.js";

/** @import { Pen } from "../ui/surface.js" */
/** @import { Graph } from "./ground.js" */

const MOST_DRAWN = 3000; // of more edges or vertices, an even sample
const MOST_NUMBERED = 80;

/**
 * @template T
 * @param {T[]} items
 */
function sampleOf(items) {
  const stride = Math.ceil(items.length / MOST_DRAWN);
  return items.filter((_, index) => index % stride === 0 || index === items.length - 1);
}

export class GraphView {
  /** @type {{ring: number[], edges: [number, number][], tour: number[], missed: Set<number>}} */
  #drawn = { ring: [], edges: [], tour: [], missed: new Set() };
  #angles = new Float32Array();
  #surface = new Surface("The graph", (pen, width, height) => this.#paint(pen, width, height));
  element = div("view graph", this.#surface.canvas);

  constructor() {
    Object.assign(this.#surface.canvas, { role: "img", tabIndex: -1 });
  }

  /** @type {(graph: Graph, tour: number[]) => void} */
  show(graph, tour) {
    const visited = new Set(tour);
    const all = Array.from({ length: graph.vertices }, (_, index) => index + 1);
    const order = [...visited, ...all.filter((vertex) => !visited.has(vertex))];
    this.#angles = new Float32Array(graph.vertices + 1);
    order.forEach((vertex, index) => (this.#angles[vertex] = (2 * Math.PI * index) / order.length));
    const ring = sampleOf(order);
    const missed = new Set(ring.filter((vertex) => tour.length > 0 && !visited.has(vertex)));
    this.#drawn = { ring, edges: sampleOf(graph.edges), tour: sampleOf(tour), missed };
    this.#surface.invalidate();
  }

  /** @type {(pen: Pen, width: number, height: number) => void} */
  #paint(pen, width, height) {
    const { ring, edges, tour, missed } = this.#drawn;
    const radius = Math.min(width, height) / 2 - 32;
    /** @type {(vertex: number, beyond?: number) => [number, number]} */
    const pointOf = (vertex, beyond = 0) => [
      width / 2 + (radius + beyond) * Math.sin(this.#angles[vertex]),
      height / 2 - (radius + beyond) * Math.cos(this.#angles[vertex]),
    ];
    /** @type {(vertices: number[], name: string, thickness: number) => void} */
    const line = (vertices, name, thickness) => {
      Object.assign(pen, { strokeStyle: colour(name), lineWidth: thickness, lineJoin: "round" });
      pen.beginPath();
      for (const vertex of vertices) pen.lineTo(...pointOf(vertex));
      pen.stroke();
    };
    for (const edge of edges) line(edge, "wall", 1);
    line(tour, "accent", 4);

    const isNumbered = ring.length <= MOST_NUMBERED;
    Object.assign(pen, { font: "13px system-ui", textAlign: "center", textBaseline: "middle" });
    for (const vertex of ring) {
      pen.fillStyle = colour("text");
      if (isNumbered) pen.fillText(String(vertex), ...pointOf(vertex, 20));
      pen.beginPath();
      if (missed.has(vertex)) paintCross(pen, ...pointOf(vertex), isNumbered ? 6 : 3);
      else if (isNumbered) circle(pen, ...pointOf(vertex), 5);
      pen.fill();
    }
  }
}
