// Pegged: draw or open a board, watch the search, and play its answer back.
import { Latest, ask } from "../api.js";
import { Board, EMPTY, NO_HOLE, PEG, Playback } from "../pegs/board.js";
import { describeCell, hopsOf, middleOf, nameOf, nameOfHop } from "../pegs/board.js";
import { Segments, button, field, menu, numberInput } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { DownloadCard, Opener, answerFiles, textFile } from "../ui/files.js";
import { GridView } from "../ui/grid_view.js";
import { History } from "../ui/history.js";
import { Caption, card, legend, page, row, toolbar } from "../ui/layout.js";
import { Notice } from "../ui/notice.js";
import { counted, figure, generatedTitle } from "../ui/numbers.js";
import { Scrubber } from "../ui/scrubber.js";
import { SearchCard } from "../ui/search_card.js";
import { paintBoard } from "./painter.js";

/** @import { About, Answer, Fields, Result } from "../api.js" */

/** @typedef {Record<"moves" | "walks" | "distance" | "bound", number | null>} Scores */
/** @typedef {Result & Scores & {solution: string[] | null}} PeggedResult */
/** @typedef {{title: string, board: Board, answer: Answer<PeggedResult> | null}} Work */

const INKS = { peg: PEG, empty: EMPTY, none: NO_HOLE };

class PeggedPage {
  /** @type {Work} */
  #work = { title: "", board: new Board([NO_HOLE]), answer: null };
  #playback = new Playback(this.#work.board, []);
  #isStrokeSaved = false;
  #opening = new Latest();
  #notice = new Notice();
  #caption = new Caption();
  #history = new History((/** @type {Work} */ work) => this.#setWork(work));
  #downloads = new DownloadCard(["Board", "Solution", "JSON"]);
  #scrubber = new Scrubber("Move", 8, () => this.#showMove());
  #nextMove = html("span", { class: "next-move" });
  #tools = new Segments(
    "Tool",
    { look: "Look", peg: "Peg", empty: "Hole", none: "No hole" },
    () => {
      this.#view.setDrawing(this.#tools.value !== "look");
      if (this.#tools.value !== "look") this.#scrubber.seek(0);
    },
  );
  #view = new GridView({
    label: "Board",
    paint: (pen, sight) => {
      const { board, hops } = this.#playback;
      paintBoard(pen, sight, board, hops[this.#scrubber.step], this.#scrubber.fraction);
    },
    describe: (hole) => `${nameOf(hole)}: ${describeCell(this.#playback.board.at(hole))}`,
    draw: (hole, isNewStroke) => this.#draw(hole, isNewStroke),
  });
  /** @type {SearchCard<PeggedResult>} */
  #search;

  /** @param {About} about */
  constructor(about) {
    this.#search = new SearchCard(
      {
        route: "pegged/solve",
        unit: "move",
        fields: () => ({ problem: textFile(this.#boardText(), "board") }),
        score: (/** @type {PeggedResult} */ result) => result.moves,
        figures: (result) => ({
          Moves: figure(result?.moves),
          Bound: figure(result?.bound),
          Walks: figure(result?.walks),
          Distance: figure(result?.distance),
        }),
        onAnswer: (answer) => this.#show({ ...this.#work, answer }, this.#scrubber.step),
      },
      about.most_seconds,
    );
    const opener = new Opener(([problem]) => this.#open({ problem }, problem.name), {
      example: "X is a peg, O an empty hole, _ no hole:\n\n_XXO_\nXXOXX\n_OXX_",
    });
    this.element = page({
      name: "Pegged",
      summary: "Pegs jump, or walk to the next hole. Leave one peg in the fewest moves.",
      stage: [
        toolbar(this.#caption.element, this.#tools.element, this.#history.button),
        this.#view.element,
        toolbar(
          legend({ peg: "Peg", hole: "Hole", wall: "No hole", centre: "Centre" }),
          this.#nextMove,
          this.#view.footer,
        ),
        this.#scrubber.element,
      ],
      cards: [this.#search.element, this.#boardCard(about, opener), this.#downloads.element],
    });
    opener.takeDropsOn(this.element);
  }

  /** @type {(about: About, opener: Opener) => HTMLElement} */
  #boardCard(about, opener) {
    const kind = menu(about.pegged_kinds, "rubble");
    const [rows, columns, seed] = [numberInput(25), numberInput(45), numberInput(1, 0)];
    const size = () => ({ rows: rows.value, columns: columns.value });
    const generate = () =>
      this.#open(
        { kind: kind.value, ...size(), seed: seed.value },
        generatedTitle(kind.value, seed.value),
      );
    const clear = () => this.#open({ kind: "full", ...size() }, "My board", true);
    generate();
    return card(
      "Board",
      row(field("Kind", kind), field("Rows", rows), field("Columns", columns), field("Seed", seed)),
      row(button("Generate", generate), button("Blank board", clear)),
      opener.element,
      this.#notice.element,
    );
  }

  /**
   * @param {Fields} fields
   * @param {string} name For a board without a title.
   * @param {boolean} [isBlank] Whether to keep only its holes, to draw on.
   */
  #open(fields, name, isBlank = false) {
    return this.#notice.attempt(async () => {
      /** @type {{title: string, rows: string[]}} */
      const { title, rows } = await ask("pegged/open", fields, this.#opening.next());
      const board = new Board(isBlank ? rows.map((line) => line.replaceAll(PEG, EMPTY)) : rows);
      if (this.#work.title) this.#history.remember(this.#work);
      this.#setWork({ title: title || name, board, answer: null });
      if (isBlank) this.#tools.value = "peg";
      this.#view.setDrawing(this.#tools.value !== "look");
    });
  }

  /** @type {(hole: import("../pegs/board.js").Hole, isNewStroke: boolean) => void} */
  #draw(hole, isNewStroke) {
    const tool = this.#tools.value;
    if (isNewStroke) this.#isStrokeSaved = false;
    if (tool === "look" || this.#work.board.at(hole) === INKS[tool]) return;
    let { board } = this.#work;
    if (!this.#isStrokeSaved) {
      this.#history.remember(this.#work);
      board = board.copy();
      this.#isStrokeSaved = true;
    }
    board.set(hole, INKS[tool]);
    this.#setWork({ title: this.#work.title, board, answer: null });
  }

  /** @param {Work} work */
  #setWork(work) {
    this.#search.reset(work.answer);
    this.#show(work, 0);
  }

  /** @type {(work: Work, step: number) => void} */
  #show(work, step) {
    const { title, board, answer } = (this.#work = work);
    this.#playback = new Playback(board, answer?.result.solution?.flatMap(hopsOf) ?? []);
    this.#view.setSize(board.columns, board.rows);
    this.#scrubber.reset(this.#playback.hops.length, step);
    this.#caption.show(title, [
      `${board.columns} × ${board.rows}`,
      counted(board.count(PEG), "peg"),
    ]);
    this.#downloads.offer(
      {
        Board: { name: "board.txt", text: () => this.#boardText() },
        ...answerFiles(answer, "moves"),
      },
      "gridsmith pegged verify board.txt moves.txt",
    );
  }

  #showMove() {
    this.#playback.seek(this.#scrubber.step);
    const move = this.#playback.hops.at(this.#scrubber.step);
    const next = move && `Next: ${middleOf(move) ? "jump" : "walk"} ${nameOfHop(move)}`;
    this.#nextMove.textContent = next ?? (this.#work.answer?.result.solution ? "One peg left" : "");
    this.#view.invalidate();
  }

  #boardText() {
    return `# ${this.#work.title}\n${this.#work.board.lines().join("\n")}\n`;
  }
}

/** @param {About} about */
export const build = (about) => new PeggedPage(about).element;
