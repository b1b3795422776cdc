// The Solitaire board, with what is known of its jumps and of why it cannot be solved.
import { NO_HOLE, describeCell, holeOf, nameOf, nameOfHop } from "../pegs/board.js";
import { ButtonBoard } from "../ui/button_board.js";
import { fill, html, setAttributes, svg } from "../ui/dom.js";
import { between } from "../ui/numbers.js";

/** @import { Hop } from "../pegs/board.js" */
/** @import { Problem } from "./problem.js" */

/**
 * @typedef {object} Marks
 * @property {boolean} isDrawing Whether places without a hole are shown too.
 * @property {string} selected
 * @property {Hop[]} jumps The legal ones.
 * @property {Map<string, boolean | null>} wins By the names of jumps.
 * @property {Hop} [next]
 * @property {Record<string, number> | null} [pagoda]
 * @property {string[] | null} [finishes]
 */

const ROW_OF_TRIANGLES = Math.sqrt(3) / 2;
const MARGIN = 0.3;

export class BoardView {
  #board;

  /** @param {(hole: string) => void} onPress */
  constructor(onPress) {
    this.#board = new ButtonBoard("pegboard", "Board", onPress);
    this.element = this.#board.element;
  }

  /** @type {(problem: Problem, marks: Marks) => void} */
  show(problem, marks) {
    this.#arrange(problem, marks.isDrawing);
    this.#board.forEach((button, name) => dressHole(button, name, problem, marks));
    const judged = marks.jumps.filter(
      (jump) =>
        typeof marks.wins.get(nameOfHop(jump)) === "boolean" &&
        [nameOf(jump.from), ""].includes(marks.selected),
    );
    this.#board.drawOver(
      ...judged.flatMap((jump) => this.#verdict(jump, marks.wins.get(nameOfHop(jump)) === true)),
      marks.next && judged.length === 0 && this.#arrow(marks.next, "next"),
    );
  }

  /** @type {(problem: Problem, isDrawing: boolean) => void} */
  #arrange({ board, lattice }, isDrawing) {
    const holes = board.places().filter((hole) => board.at(hole) !== NO_HOLE);
    const spots = (isDrawing || holes.length === 0 ? board.places() : holes).map(({ x, y }) => ({
      name: nameOf({ x, y }),
      x: lattice === "triangle" ? x - y / 2 : x,
      y: lattice === "triangle" ? y * ROW_OF_TRIANGLES : y,
    }));
    const [width, height] = /** @type {const} */ (["x", "y"]).map((axis) => {
      const least = Math.min(...spots.map((spot) => spot[axis]));
      for (const spot of spots) spot[axis] += 0.5 + MARGIN - least;
      return Math.max(...spots.map((spot) => spot[axis])) + 0.5 + MARGIN;
    });
    this.#board.arrange(spots, width, height);
  }

  /** @type {(jump: Hop, kind: string) => SVGElement} */
  #arrow({ from, to }, kind) {
    return this.#board.arrow(nameOf(from), nameOf(to), kind);
  }

  /** @type {(jump: Hop, wins: boolean) => SVGElement[]} */
  #verdict(jump, wins) {
    const [from, to] = [jump.from, jump.to].map((hole) => this.#board.centreOf(nameOf(hole)));
    const kind = wins ? "wins" : "loses";
    const [x, y] = [between(from.x, to.x, 0.19), between(from.y, to.y, 0.19)];
    const sign = wins ? "M-.08 0l.06 .06 .1 -.12" : "M-.06 -.06l.12 .12m0 -.12l-.12 .12";
    const attributes = { class: `verdict ${kind}`, transform: `translate(${x} ${y})` };
    const badge = svg("g", attributes, svg("circle", { r: 0.16 }), svg("path", { d: sign }));
    return wins ? [this.#arrow(jump, kind), badge] : [badge];
  }
}

/** @type {(button: HTMLButtonElement, name: string, problem: Problem, marks: Marks) => void} */
function dressHole(button, name, { board, goal }, marks) {
  const cell = describeCell(board.at(holeOf(name)));
  const jumps = marks.isDrawing ? [] : marks.jumps.map((jump) => nameOfHop(jump).split("-"));
  const isTarget = jumps.some(([from, to]) => from === marks.selected && to === name);
  const [isGoal, isEither] = [goal?.pegs.includes(name), goal?.either.includes(name)];
  const isFinish = marks.finishes?.includes(name);
  const weight = marks.pagoda && (marks.pagoda[name] ?? 0);
  const facts = [
    name,
    cell,
    isGoal && "goal",
    isEither && "may end either way",
    isTarget && "can be jumped to",
    isFinish && "a possible finish",
    marks.pagoda && `weight ${weight}`,
  ];
  const label = facts.filter(Boolean).join(", ");
  setAttributes(button, {
    title: label,
    "aria-label": label,
    "aria-pressed": marks.selected === name && "true",
    "data-cell": cell,
    "data-goal": isGoal ? "peg" : isEither && "either",
    "data-target": isTarget,
    "data-movable": jumps.some(([from]) => from === name),
  });
  const note = marks.pagoda ? String(weight).replace("-", "−") : isFinish && "★";
  fill(button, html("span", { class: note ? "note" : "name" }, note || name));
}
