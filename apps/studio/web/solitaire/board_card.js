// Where Solitaire boards come from: the classics, a file, pasted text, or a frame to draw in.
import { Latest, ask } from "../api.js";
import { Board, EMPTY } from "../pegs/board.js";
import { field, numberInput, select, textInput } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { Opener } from "../ui/files.js";
import { card, fold, row } from "../ui/layout.js";
import { Notice } from "../ui/notice.js";
import { withCell, withSize } from "./problem.js";

/** @import { Lattice, Problem } from "./problem.js" */

/** @type {Record<string, {board: string, vacate: string, finish?: string}>} */
const CLASSICS = {
  "English cross": { board: "english", vacate: "d4", finish: "d4" },
  French: { board: "french", vacate: "c1" },
  "French, from the centre": { board: "french", vacate: "d4", finish: "d4" },
  "Triangle of 15": { board: "triangle5", vacate: "a1", finish: "a1" },
  "Triangle of 21": { board: "triangle6", vacate: "a1", finish: "a1" },
  "Square of 36": { board: "6x6", vacate: "b2", finish: "b2" },
  "Asymmetric cross": { board: "asymmetric", vacate: "d5", finish: "d5" },
  "Diamond 41": { board: "diamond41", vacate: "d2", finish: "f2" },
  Wiegleb: { board: "wiegleb", vacate: "e5", finish: "e5" },
};
const LATTICES = Object.entries({ square: "Square", diagonal: "Diagonal", triangle: "Triangle" });
const LONGEST_DRAWN_SIDE = 22;
const EXAMPLE = "A drawing, a list of holes, PDDL or a Pegs game ID:\n\n_XXX_\nXXOXX\n_XXX_";

export class BoardCard {
  #onProblem;
  /** @type {Problem | null} */
  #problem = null;
  /** @type {File | null} */
  #file = null;
  #latest = new Latest();
  #notice = new Notice();
  #classic = select(
    Object.keys(CLASSICS).map((name) => [name, name]),
    "English cross",
    () => this.#pick(),
  );
  #lattice = select(LATTICES, "square", () => this.#reshape());
  #rows = numberInput(7);
  #columns = numberInput(7);
  #symbols = textInput("as X,O,_");
  #fileLattice = select([["", "As drawn"], ...LATTICES], "");
  opener = new Opener(([file]) => this.#read(file), { example: EXAMPLE });

  /** @param {(problem: Problem) => void} onProblem */
  constructor(onProblem) {
    this.#onProblem = onProblem;
    this.#classic.append(html("option", { value: "", hidden: true }, "Your own"));
    for (const input of [this.#rows, this.#columns]) {
      input.addEventListener("change", () => this.#reshape());
    }
    for (const option of [this.#symbols, this.#fileLattice]) {
      option.addEventListener("change", () => this.#file && this.#read(this.#file));
    }
    this.element = card(
      "Board",
      field("Classic", this.#classic),
      row(
        field("Lattice", this.#lattice),
        field("Rows", this.#rows),
        field("Columns", this.#columns),
      ),
      this.opener.element,
      this.#notice.element,
      fold(
        "How files are read",
        row(
          field("Symbols (--symbols)", this.#symbols),
          field("Lattice (--lattice)", this.#fileLattice),
        ),
      ),
    );
    this.#pick();
  }

  /** @param {Problem} problem */
  follow(problem) {
    this.#problem = problem;
    this.#classic.value = Object.hasOwn(CLASSICS, problem.title) ? problem.title : "";
    this.#lattice.value = problem.lattice;
    this.#rows.valueAsNumber = problem.board.rows;
    this.#columns.valueAsNumber = problem.board.columns;
  }

  #pick() {
    const title = this.#classic.value;
    const { board, vacate, finish } = CLASSICS[title];
    this.#file = null;
    this.#notice.attempt(async () => {
      const goal = finish ? { pegs: [finish], either: [] } : null;
      this.#onProblem(withCell({ ...(await this.#open({ board })), title, goal }, vacate, EMPTY));
    });
  }

  /** @param {File} file */
  #read(file) {
    this.#file = file;
    return this.#notice.attempt(async () => {
      const options = { symbols: this.#symbols.value, lattice: this.#fileLattice.value };
      const problem = await this.#open({ problem: file, ...options });
      this.#onProblem({ ...problem, title: problem.title || file.name });
    });
  }

  /** @type {(fields: import("../api.js").Fields) => Promise<Problem>} */
  async #open(fields) {
    const { title, rows, lattice, goal } = await ask("solitaire/open", fields, this.#latest.next());
    return { title, board: new Board(rows), lattice, goal };
  }

  #reshape() {
    this.#notice.attempt(() => {
      if (!this.#problem) return;
      const { board } = this.#problem;
      const [rows, columns] = [this.#rows.valueAsNumber, this.#columns.valueAsNumber];
      const longest = Math.max(LONGEST_DRAWN_SIDE, board.rows, board.columns);
      if (
        ![rows, columns].every((side) => Number.isInteger(side) && side >= 1 && side <= longest)
      ) {
        throw new Error(`Rows and columns go from 1 to ${longest}.`);
      }
      const lattice = /** @type {Lattice} */ (this.#lattice.value);
      this.#onProblem(withSize({ ...this.#problem, title: "My board", lattice }, columns, rows));
    });
  }
}
