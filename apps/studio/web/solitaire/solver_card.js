// Asks how to finish from the position on the board, or why that cannot be done.
import { Latest, search } from "../api.js";
import { button, field } from "../ui/controls.js";
import { aside, card, row } from "../ui/layout.js";
import { Notice } from "../ui/notice.js";
import { counted } from "../ui/numbers.js";
import { StatusLine, sentence } from "../ui/readouts.js";
import { timeMenu } from "../ui/search_card.js";
import { fieldsOf } from "./problem.js";

/** @import { Answer, Result } from "../api.js" */
/** @import { Problem } from "./problem.js" */

/**
 * @typedef {object} Findings
 * @property {string[] | null} solution
 * @property {number} moves
 * @property {number} pegs_left
 * @property {number | null} bound
 * @property {string | null} proof
 * @property {Record<string, number> | null} pagoda
 * @property {string[] | null} finishes
 */

/** @typedef {Answer<Result & Findings>} Solved */
/** @typedef {"any" | "shortest" | "fewest-pegs"} Aim */

/** @type {Record<string, string>} */
const PROOFS = {
  "position class":
    "Give the holes three colours, so that any three in a line differ. A jump changes each " +
    "colour’s count of pegs by one, so it keeps which counts are odd together. " +
    "★ marks where a last peg could stand.",
  pagoda:
    "Each hole shows a weight. In every jump, the hole that is landed on weighs no more than the " +
    "two that are emptied, so the pegs’ total can never rise to that of the goal.",
};

const STEP_THROUGH = "Step through it under the board.";

export class SolverCard {
  #position;
  #onAnswer;
  #time;
  #latest = new Latest();
  #notice = new Notice();
  #status = new StatusLine();
  #explanation = aside();
  #stopButton = button("Stop", () => this.#stop(), { icon: "stop" });
  #endingButton = button("Find the best ending", () => this.#start("fewest-pegs"));
  /** @type {{aim: Aim, answer: Solved | null, isRunning: boolean} | null} */
  #run = null;

  /**
   * @param {number} mostSeconds
   * @param {() => Problem} position
   * @param {(answer: Solved) => void} onAnswer It is for the position that was last asked about.
   */
  constructor(mostSeconds, position, onAnswer) {
    this.#position = position;
    this.#onAnswer = onAnswer;
    this.#time = timeMenu(mostSeconds, 60);
    this.element = card(
      "Solve from here",
      row(
        button("Shortest solution", () => this.#start("shortest"), { primary: true }),
        button("Any solution", () => this.#start("any")),
      ),
      row(field("Time limit", this.#time), this.#stopButton),
      this.#notice.element,
      this.#status.element,
      this.#explanation,
      this.#endingButton,
    );
    this.#show();
  }

  get answer() {
    return this.#run?.answer ?? null;
  }

  forget() {
    this.#run = null;
    this.#notice.clear();
    this.#stop();
  }

  #stop() {
    this.#latest.abort();
    if (this.#run) this.#run.isRunning = false;
    this.#show();
  }

  /** @param {Aim} aim */
  async #start(aim) {
    const fields = { ...fieldsOf(this.#position()), aim, time: this.#time.value };
    const run = { aim, answer: /** @type {Solved | null} */ (null), isRunning: true };
    /** @param {Solved} answer */
    const hear = (answer) => {
      run.answer = answer;
      this.#onAnswer(answer);
      this.#show();
    };
    this.#run = run;
    this.#show();
    await this.#notice.attempt(async () => {
      hear(await search("solitaire/solve", fields, this.#latest.next(), hear));
    });
    run.isRunning = false;
    this.#show();
  }

  #show() {
    const result = this.answer?.result;
    const isImpossible = result?.status === "impossible";
    this.#stopButton.disabled = !this.#run?.isRunning;
    this.#endingButton.hidden = !isImpossible;
    this.#explanation.textContent = PROOFS[result?.proof ?? ""] ?? "";
    this.#explanation.hidden = this.#explanation.textContent === "";
    this.#status.element.hidden = !this.#run || !(this.#run.isRunning || result);

    const isForPegs = this.#run?.aim === "fewest-pegs";
    const noun = isForPegs ? "peg" : "move";
    const best = result?.solution && counted(isForPegs ? result.pegs_left : result.moves, noun);
    const bound = result?.bound ? `None has fewer than ${counted(result.bound, noun)}.` : null;
    if (this.#run?.isRunning) {
      this.#status.show("busy", best ? `Searching: ${best} so far` : "Searching", bound);
    } else if (isImpossible) {
      this.#status.show("bad", "Proved impossible", sentence(result.reason));
    } else if (!best) {
      this.#status.show("fair", "No answer yet", sentence(result?.reason ?? null) ?? bound);
    } else if (result.status === "optimal") {
      this.#status.show("good", `${best}, proved fewest`, STEP_THROUGH);
    } else {
      const headline = isForPegs ? `An ending with ${best}` : `A solution in ${best}`;
      const isUnproved = this.#run?.aim !== "any";
      const detail = isUnproved ? `It is not proved fewest. ${bound ?? ""}` : STEP_THROUGH;
      this.#status.show(isUnproved ? "fair" : "good", headline, detail);
    }
  }
}
