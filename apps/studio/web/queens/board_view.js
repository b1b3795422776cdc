// One player's chessboard.
import { ButtonBoard } from "../ui/button_board.js";
import { div, fill, html, setAttributes, svg } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { aside } from "../ui/layout.js";
import { counted } from "../ui/numbers.js";

/**
 * @typedef {object} Side
 * @property {string[]} queens
 * @property {string[]} attacked
 * @property {string | null} fixed
 * @property {import("../api.js").Result & {moves: number | null}} result A shortest way to peace.
 * @property {string} text
 */

/**
 * @typedef {object} Marks
 * @property {number[][] | null} heat
 * @property {string} [last] The choice that led here.
 * @property {string} [hint]
 * @property {string} [selected]
 * @property {boolean} isActive Whether a press does anything.
 */

const CROWN = "M5.5 16.5L3 7.5l4.8 4.2L8.7 5l3.3 6 3.3-6 .9 6.7L21 7.5l-2.5 9zM5.5 18h13v2.5h-13z";

/** @type {(column: number, row: number) => string} */
export const squareAt = (column, row) => `${String.fromCharCode(97 + column)}${row + 1}`;

/** @param {string} square */
const coordinatesOf = (square) => [square.charCodeAt(0) - 97, Number(square.slice(1)) - 1];

/** @type {(one: string, other: string) => boolean} */
function attacks(one, other) {
  const [[column, row], [otherColumn, otherRow]] = [coordinatesOf(one), coordinatesOf(other)];
  const [across, up] = [Math.abs(column - otherColumn), Math.abs(row - otherRow)];
  return across === 0 || up === 0 || across === up;
}

export class BoardView {
  #board;
  #name = html("h2");
  #standing = aside();

  /**
   * @param {string} label
   * @param {(square: string) => void} onPress
   */
  constructor(label, onPress) {
    this.#board = new ButtonBoard("chessboard", label, onPress);
    this.element = div("player", div("caption", this.#name, this.#standing), this.#board.element);
  }

  /** @type {(name: string, side: Side, marks: Marks) => void} */
  show(name, side, marks) {
    const size = side.queens.length;
    const spots = Array.from({ length: size * size }, (_, index) => {
      const [x, y] = [index % size, Math.floor(index / size)];
      return { name: squareAt(x, size - 1 - y), x: x + 0.5, y: y + 0.5 };
    });
    this.#name.textContent = name;
    this.#standing.textContent =
      side.attacked.length > 0 ? `${counted(side.attacked.length, "queen")} attacked` : "At peace";
    this.#board.arrange(spots, size, size);
    this.#board.element.classList.toggle("active", marks.isActive);
    this.#board.forEach((button, square) => dressSquare(button, square, side, marks));
    this.#board.drawOver(
      ...this.#attackLines(side),
      ...this.#arrows(marks.last, side, "last"),
      ...this.#arrows(marks.hint, side, "hint"),
    );
  }

  /** @param {Side} side */
  #attackLines({ attacked }) {
    return attacked.flatMap((one) =>
      attacked
        .filter((other) => one < other && attacks(one, other))
        .map((other) => this.#board.arrow(one, other, "attack")),
    );
  }

  /** @type {(choice: string | undefined, side: Side, kind: string) => SVGElement[]} */
  #arrows(choice, { queens }, kind) {
    if (choice?.includes("-")) {
      const [from, to] = choice.split("-");
      return [this.#board.arrow(from, to, kind)];
    }
    if (!choice?.includes(":")) return [];
    // Each of two queens goes to the other's column, or has just come from it.
    const columns = choice.split(":");
    return queens
      .filter((queen) => columns.includes(queen[0]))
      .map((queen) => {
        const other = columns[1 - columns.indexOf(queen[0])] + queen.slice(1);
        return kind === "hint"
          ? this.#board.arrow(queen, other, kind)
          : this.#board.arrow(other, queen, kind);
      });
  }
}

/** @type {(button: HTMLButtonElement, square: string, side: Side, marks: Marks) => void} */
function dressSquare(button, square, side, marks) {
  const [column, row] = coordinatesOf(square);
  const [hasQueen, isAttacked] = [side.queens.includes(square), side.attacked.includes(square)];
  const isFixed = side.fixed === square;
  const heat = marks.heat?.[row][column];
  const hottest = Math.max(1, ...(marks.heat?.flat() ?? []));
  const facts = [
    square,
    hasQueen && "queen",
    isAttacked && "attacked",
    isFixed && "fixed",
    heat !== undefined && `in ${counted(heat, "peaceful arrangement")}`,
  ];
  setAttributes(button, {
    "aria-label": facts.filter(Boolean).join(", "),
    "aria-pressed": marks.selected === square && "true",
    "data-dark": heat === undefined && (column + row) % 2 === 0,
    "data-attacked": isAttacked,
    "data-hinted": marks.hint === square,
  });
  button.style.setProperty("--heat", String((heat ?? 0) / hottest));
  fill(
    button,
    column === 0 && html("small", { class: "rank" }, String(row + 1)),
    row === 0 && html("small", { class: "file" }, square[0]),
    heat !== undefined && !hasQueen && html("span", { class: "heat" }, String(heat)),
    hasQueen && svg("svg", { class: "queen", viewBox: "0 0 24 24" }, svg("path", { d: CROWN })),
    isAttacked && html("span", { class: "badge alarm" }, icon("warning")),
    isFixed && html("span", { class: "badge lock" }, icon("lock")),
  );
}

/**
 * A drawing, as the command reads it.
 * @param {Side} side
 */
export function drawingOf({ queens, fixed }) {
  /** @param {string} square */
  const symbol = (square) => (square === fixed ? "F" : queens.includes(square) ? "Q" : ".");
  const rows = queens.map((_, row) => queens.map((__, column) => symbol(squareAt(column, row))));
  return `${rows
    .reverse()
    .map((row) => row.join(""))
    .join("\n")}\n`;
}
