// Tour: open or paint a map, set the ends, and see the longest way through it.
import { Segments, field, textInput, toggle } from "../ui/controls.js";
import { DownloadCard, answerFiles, textFile } from "../ui/files.js";
import { History } from "../ui/history.js";
import { Caption, card, page, row, toolbar } from "../ui/layout.js";
import { counted, figure } from "../ui/numbers.js";
import { SearchCard } from "../ui/search_card.js";
import { Building, Graph, nameOfPlace, parsePlace } from "./ground.js";
import { MapCard } from "./map_card.js";
import { Scene } from "./scene.js";
import { Viewer } from "./viewer.js";

/** @import { About, Answer, Result } from "../api.js" */
/** @import { Place } from "./ground.js" */

/** @typedef {Record<"length" | "ups" | "bound", number | null>} Scores */
/** @typedef {Result & Scores & {solution: string | null, start: number[]}} TourResult */

/**
 * @typedef {object} Work
 * @property {string} title
 * @property {Building | Graph} ground
 * @property {string} start As typed, and so is the end.
 * @property {string} end
 * @property {boolean} open
 * @property {Answer<TourResult> | null} answer
 */

const TOOLS = { look: "Look", wall: "Wall", free: "Clear", start: "Start", end: "End" };
const LOOP = { end: "", open: false, answer: null };

class TourPage {
  /** @type {Work} */
  #work = { title: "", ground: new Graph({ vertices: 0, edges: [] }), start: "", ...LOOP };
  #places = 0;
  #isStrokeSaved = false;
  #caption = new Caption();
  #history = new History((/** @type {Work} */ work) => this.#setWork(work));
  #downloads = new DownloadCard(["Map", "Solution", "JSON"]);
  #viewer = new Viewer((place, isNewStroke) => this.#draw(place, isNewStroke));
  #tools = new Segments("Tool", TOOLS, () => this.#viewer.setDrawing(this.#tools.value !== "look"));
  #start = textInput("anywhere");
  #end = textInput("back at the start");
  #open = toggle("End anywhere", () => this.#change({ end: "", open: this.#open.input.checked }));
  /** @type {SearchCard<TourResult>} */
  #search;

  /** @param {About} about */
  constructor(about) {
    this.#search = this.#searchCard(about);
    const maps = new MapCard(about, (map) => {
      this.#change({ ...map, ...LOOP });
      this.#viewer.goToFloor(parsePlace(map.start)?.z ?? 0);
    });
    /** @param {HTMLInputElement} input */
    const typed = (input) => input.value.replace(/\s*,\s*/g, ",").trim();
    this.#start.addEventListener("change", () => this.#change({ start: typed(this.#start) }));
    this.#end.addEventListener("change", () =>
      this.#change({ end: typed(this.#end), open: false }),
    );
    const ends = card(
      "Ends",
      row(field("Start", this.#start), field("End", this.#end)),
      this.#open.element,
    );
    this.element = page({
      name: "Tour",
      summary: "The longest loop or path that enters no cell twice.",
      stage: [
        toolbar(this.#caption.element, this.#tools.element, this.#history.button),
        ...this.#viewer.elements,
      ],
      cards: [this.#search.element, ends, maps.element, this.#downloads.element],
    });
    maps.opener.takeDropsOn(this.element);
  }

  /** @param {About} about */
  #searchCard(about) {
    /** @param {TourResult | undefined} result */
    const missed = (result) => {
      if (!result?.length) return null;
      const { start, end, open } = this.#work;
      const isPath = open || (end !== "" && canonical(end) !== canonical(start));
      return this.#places - result.length - Number(isPath);
    };
    return new SearchCard(
      {
        route: "tour/solve",
        unit: "step",
        fields: () => {
          const { title, ground, start, end, open } = this.#work;
          return { problem: textFile(ground.toText(title, start), "map"), start, end, open };
        },
        score: (/** @type {TourResult} */ result) => result.length,
        figures: (result) => ({
          Steps: figure(result?.length),
          Bound: figure(result?.bound),
          Ups: figure(result?.ups),
          Missed: figure(missed(result)),
        }),
        onAnswer: (answer) => {
          this.#work = { ...this.#work, answer };
          this.#showTour();
        },
      },
      about.most_seconds,
    );
  }

  /** @type {(place: Place, isNewStroke: boolean) => void} */
  #draw(place, isNewStroke) {
    const { ground, start, end } = this.#work;
    const [tool, name] = [this.#tools.value, nameOfPlace(place)];
    if (isNewStroke) this.#isStrokeSaved = false;
    if (!(ground instanceof Building) || tool === "look") return;

    const [index, ink] = [ground.index(place), Number(tool !== "wall")];
    const isOnAnEnd = name === canonical(start) || name === canonical(end);
    const setsAnEnd = tool === "start" || tool === "end";
    if (setsAnEnd ? name === this.#work[tool] : isOnAnEnd || ground.free[index] === ink) return;
    // An end that is put on a wall clears it, but one that is dragged must not dig a tunnel.
    if (setsAnEnd && !isNewStroke && !ground.isFree(place)) return;

    if (!this.#isStrokeSaved) this.#history.remember(this.#work);
    const next = {
      ...this.#work,
      ground: this.#isStrokeSaved ? ground : ground.copy(),
      answer: null,
    };
    this.#isStrokeSaved = true;
    next.ground.free[index] = ink;
    if (tool === "start") next.start = name;
    if (tool === "end") Object.assign(next, { end: name, open: false });
    this.#setWork(next);
  }

  /** @param {Partial<Work>} changes */
  #change(changes) {
    if (this.#work.title) this.#history.remember(this.#work);
    this.#setWork({ ...this.#work, ...changes, answer: null });
  }

  /** @param {Work} work */
  #setWork(work) {
    const { title, ground, start, end, open, answer } = (this.#work = work);
    const isMap = ground instanceof Building;
    this.#places = isMap ? ground.countFree() : ground.vertices;
    this.#caption.show(
      title,
      isMap
        ? [
            `${ground.columns} × ${ground.rows} × ${ground.floors}`,
            counted(this.#places, "free cell"),
          ]
        : [`${figure(ground.vertices)} vertices`, counted(ground.edges.length, "edge")],
    );
    this.#tools.element.hidden = !isMap;
    [this.#start.value, this.#end.value, this.#open.input.checked] = [start, end, open];
    this.#start.title = this.#end.title = isMap ? "Column, row and floor, from 0" : "A vertex";
    this.#end.placeholder = open ? "anywhere" : "back at the start";
    this.#search.reset(answer);
    this.#showTour();
  }

  #showTour() {
    const { title, ground, start, end, open, answer } = this.#work;
    const steps = answer?.result.solution;
    if (ground instanceof Graph) {
      this.#viewer.showGraph(ground, steps?.split(" ").map(Number) ?? []);
    } else {
      const first = steps ? parsePlace(answer.result.start.join(",")) : parsePlace(start);
      const ends = Object.entries({ S: first, E: parsePlace(end) }).filter(([, place]) => place);
      const links = steps && first ? ground.trace(first, steps) : null;
      this.#viewer.showBuilding(new Scene(ground, links, /** @type {[string, Place][]} */ (ends)));
    }
    const name = ground instanceof Graph ? "graph.dimacs" : "map.bldg";
    const options = [start && ` --start ${start}`, end && ` --end ${end}`, open ? " --open" : ""];
    this.#downloads.offer(
      { Map: { name, text: () => ground.toText(title, start) }, ...answerFiles(answer, "tour") },
      `gridsmith tour verify ${name} tour.txt${options.join("")}`,
    );
  }
}

/**
 * "3,4" and "3,4,0" are the same cell.
 * @param {string} typed
 */
function canonical(typed) {
  const place = parsePlace(typed);
  return place ? nameOfPlace(place) : typed;
}

/** @param {About} about */
export const build = (about) => new TourPage(about).element;
