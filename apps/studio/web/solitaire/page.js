// Solitaire. There is one line of jumps, played by hand or found by the solver, and the scrubber
// is a place in it: Undo steps back, and a different jump from there starts a new line.
import { Board, EMPTY, NO_HOLE, PEG, Playback, hopsOf, nameOf, nameOfHop } from "../pegs/board.js";
import { Segments, button } from "../ui/controls.js";
import { div } from "../ui/dom.js";
import { DownloadCard, answerFiles } from "../ui/files.js";
import { History } from "../ui/history.js";
import { Caption, page, toolbar } from "../ui/layout.js";
import { counted } from "../ui/numbers.js";
import { StatusLine } from "../ui/readouts.js";
import { Scrubber } from "../ui/scrubber.js";
import { BoardCard } from "./board_card.js";
import { BoardView } from "./board_view.js";
import { HintCard } from "./hint_card.js";
import { isSolved, legalJumps, movesOf, textOf, withCell, withGoalToggled } from "./problem.js";
import { SolverCard } from "./solver_card.js";

/** @import { About } from "../api.js" */
/** @import { Hop } from "../pegs/board.js" */
/** @import { Problem } from "./problem.js" */

/** @typedef {{problem: Problem, line: Hop[], step: number}} Work */

const TOOLS = { play: "Play", peg: "Peg", empty: "Hole", none: "No hole", goal: "Goal" };
const INKS = { peg: PEG, empty: EMPTY, none: NO_HOLE };

class SolitairePage {
  /** @type {Problem} */
  #problem = { title: "", board: new Board([NO_HOLE]), lattice: "square", goal: null };
  #playback = new Playback(this.#problem.board, []);
  /** The step of the line that the solver was asked about. */
  #askedAt = 0;
  #selected = "";
  /** What the board last showed, since the scrubber calls at every frame. */
  #shown = "";
  #caption = new Caption();
  #status = new StatusLine();
  #history = new History((/** @type {Work} */ work) => this.#setWork(work));
  #downloads = new DownloadCard(["Board", "Solution", "JSON"]);
  #view = new BoardView((hole) => this.#press(hole));
  #tools = new Segments("Tool", TOOLS, () => this.#changeTool());
  #undo = button("Undo", () => this.#takeBack(), { icon: "undo" });
  #scrubber = new Scrubber("Jump", 1.5, () => this.#onSeek());
  #hints = new HintCard(
    () => this.#show(),
    (jump) => this.#jump(jump),
  );
  #boards = new BoardCard((problem) => this.#replace(problem));
  #solver;

  /** @param {About} about */
  constructor(about) {
    const positionToSolve = () => {
      this.#scrubber.pause();
      this.#askedAt = this.#scrubber.step;
      return this.#position();
    };
    this.#solver = new SolverCard(about.most_seconds, positionToSolve, ({ result }) => {
      const { hops } = this.#playback;
      const rest = result.solution?.flatMap(hopsOf) ?? hops.slice(this.#askedAt);
      const line = [...hops.slice(0, this.#askedAt), ...rest];
      this.#tools.value = "play";
      if (line.map(nameOfHop).join() === hops.map(nameOfHop).join()) this.#show();
      else this.#setLine(line, this.#askedAt);
    });
    this.element = page({
      name: "Solitaire",
      summary: "Jump pegs over one another, taking those that you pass, until one is left.",
      stage: [
        toolbar(this.#caption.element, this.#tools.element, this.#undo),
        div("peg-table", this.#view.element),
        this.#status.element,
        this.#scrubber.element,
      ],
      cards: [
        this.#hints.element,
        this.#solver.element,
        this.#boards.element,
        this.#downloads.element,
      ],
    });
    this.#boards.opener.takeDropsOn(this.element);
  }

  /** @returns {Problem} */
  #position() {
    return { ...this.#problem, board: this.#playback.board };
  }

  /** @param {string} hole */
  #press(hole) {
    const tool = this.#tools.value;
    if (tool !== "play") {
      const drawn = { ...this.#problem, title: "My board" };
      return this.#replace(
        tool === "goal" ? withGoalToggled(drawn, hole) : withCell(drawn, hole, INKS[tool]),
      );
    }
    this.#scrubber.seek(this.#scrubber.step);
    const jumps = legalJumps(this.#position());
    const chosen = jumps.find((jump) => nameOfHop(jump) === `${this.#selected}-${hole}`);
    if (chosen) return this.#jump(chosen);
    const canMove = jumps.some(({ from }) => nameOf(from) === hole);
    this.#selected = canMove && hole !== this.#selected ? hole : "";
    this.#show();
  }

  /** @param {Hop} jump */
  #jump(jump) {
    const [{ hops }, { step }] = [this.#playback, this.#scrubber];
    if (step < hops.length && nameOfHop(hops[step]) === nameOfHop(jump)) {
      this.#scrubber.seek(step + 1);
    } else {
      this.#solver.forget();
      this.#setLine([...hops.slice(0, step), jump], step + 1);
    }
  }

  /** A jump if there is one, and else a change of the board. */
  #takeBack() {
    if (this.#scrubber.step > 0) this.#scrubber.seek(this.#scrubber.step - 1);
    else this.#history.undo();
  }

  #changeTool() {
    if (this.#tools.value !== "play") this.#scrubber.seek(0);
    this.#selected = "";
    this.#show();
  }

  /** @param {Problem} problem */
  #replace(problem) {
    const [line, step] = [this.#playback.hops, this.#scrubber.step];
    if (this.#problem.title) this.#history.remember({ problem: this.#problem, line, step });
    this.#setWork({ problem, line: [], step: 0 });
  }

  /** @param {Work} work */
  #setWork({ problem, line, step }) {
    this.#problem = problem;
    this.#boards.follow(problem);
    this.#solver.forget();
    this.#setLine(line, step);
  }

  /** @type {(line: Hop[], step: number) => void} */
  #setLine(line, step) {
    this.#playback = new Playback(this.#problem.board, line);
    this.#shown = "";
    this.#scrubber.reset(line.length, step);
  }

  #onSeek() {
    const { step, isPlaying } = this.#scrubber;
    if (this.#shown === `${step} ${isPlaying}`) return;
    this.#shown = `${step} ${isPlaying}`;
    this.#playback.seek(step);
    if (step > 0) this.#tools.value = "play";
    this.#selected = "";
    this.#show();
  }

  #show() {
    const [position, { hops }, { step, isPlaying }] = [
      this.#position(),
      this.#playback,
      this.#scrubber,
    ];
    const isDrawing = this.#tools.value !== "play";
    const jumps = isSolved(position) ? [] : legalJumps(position);
    const { answer } = this.#solver;
    const proof = step === this.#askedAt ? answer?.result : undefined;
    this.#hints.follow(position, isDrawing || isPlaying ? [] : jumps);
    this.#view.show(position, {
      isDrawing,
      jumps,
      selected: this.#selected,
      wins: this.#hints.wins,
      next: answer?.result.solution && !isDrawing ? hops[step] : undefined,
      pagoda: proof?.pagoda,
      finishes: proof?.proof === "position class" ? proof.finishes : null,
    });
    this.#undo.disabled = step === 0 && this.#history.isEmpty;
    this.#showStanding(position, isDrawing, jumps.length > 0);

    const moves = () =>
      movesOf(hops)
        .map((move) => `${move}\n`)
        .join("");
    this.#downloads.offer(
      {
        Board: { name: "board.txt", text: () => textOf(this.#problem) },
        Solution: hops.length > 0 ? { name: "moves.txt", text: moves } : null,
        JSON: answerFiles(this.#askedAt === 0 ? answer : null, "moves").JSON,
      },
      "gridsmith solitaire verify board.txt moves.txt",
    );
  }

  /** @type {(position: Problem, isDrawing: boolean, canJump: boolean) => void} */
  #showStanding(position, isDrawing, canJump) {
    const { title, board, goal } = position;
    const pegs = counted(board.count(PEG), "peg");
    const moves = counted(
      movesOf(this.#playback.hops.slice(0, this.#scrubber.step)).length,
      "move",
    );
    const aim = !goal
      ? "one peg, anywhere"
      : goal.pegs.length === 1
        ? `a peg on ${goal.pegs[0]}`
        : "the ringed holes";
    this.#caption.show(title, [pegs, moves, `goal: ${aim}`]);
    if (isDrawing) {
      this.#status.show(
        "idle",
        "Drawing",
        "Press a place to change it. Play takes you back to the game.",
      );
    } else if (isSolved(position)) {
      this.#status.show("good", "Solved", `You reached the goal in ${moves}.`);
    } else if (canJump) {
      const advice = this.#selected
        ? "Now choose a marked hole."
        : "Choose a peg, then the hole to jump to.";
      this.#status.show("idle", "Your jump", advice);
    } else {
      this.#status.show(
        "fair",
        "No jump is left",
        `The game ends with ${pegs}. Undo to try another way.`,
      );
    }
  }
}

/** @param {About} about */
export const build = (about) => new SolitairePage(about).element;
