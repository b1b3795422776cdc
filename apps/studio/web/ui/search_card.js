// Starts and stops a search that improves with time, and shows its score closing on its bound.
import { Latest, search } from "../api.js";
import { button, field, relabel, select } from "./controls.js";
import { GapChart } from "./gap_chart.js";
import { card, row } from "./layout.js";
import { Notice } from "./notice.js";
import { counted } from "./numbers.js";
import { Figures, StatusLine, sentence } from "./readouts.js";

/** @import { Answer, Fields, Result } from "../api.js" */

/**
 * @template R
 * @typedef {object} Subject
 * @property {string} route
 * @property {string} unit What the score counts.
 * @property {() => Fields} fields The problem.
 * @property {(result: R) => number | null} score
 * @property {(result: R | undefined) => Record<string, string>} figures
 * @property {(answer: Answer<R>) => void} onAnswer
 */

/**
 * @param {number} mostSeconds
 * @param {number} [chosen]
 */
export function timeMenu(mostSeconds, chosen = 10) {
  const times = { 1: "1 second", 10: "10 seconds", 60: "1 minute", 300: "5 minutes" };
  return select(
    Object.entries(times).filter(([seconds]) => Number(seconds) <= mostSeconds),
    chosen,
  );
}

/** @template {Result & {bound: number | null}} R */
export class SearchCard {
  #subject;
  #time;
  #latest = new Latest();
  #notice = new Notice();
  #status = new StatusLine();
  #figures = new Figures();
  #chart = new GapChart();
  #button = button("Solve", () => (this.#run ? this.#stop() : this.#start()), { primary: true });
  /** @type {Answer<R> | null} */
  #answer = null;
  /** @type {import("./gap_chart.js").Sample[]} */
  #samples = [];
  #seconds = 0;
  #runs = 0;
  /** @type {{ticker: number} | null} */
  #run = null;

  /**
   * @param {Subject<R>} subject
   * @param {number} mostSeconds
   */
  constructor(subject, mostSeconds) {
    this.#subject = subject;
    this.#time = timeMenu(mostSeconds);
    this.element = card(
      "Search",
      row(field("Time limit", this.#time), this.#button),
      this.#notice.element,
      this.#status.element,
      this.#figures.element,
      this.#chart.element,
    );
    this.reset(null);
  }

  /**
   * For another problem, and what is known of it.
   * @param {Answer<R> | null} answer
   */
  reset(answer) {
    this.#answer = answer;
    this.#samples = [];
    this.#seconds = this.#runs = 0;
    this.#notice.clear();
    this.#stop();
  }

  async #start() {
    const [began, before] = [performance.now(), this.#seconds];
    const tick = () => (this.#seconds = before + (performance.now() - began) / 1000);
    const run = { ticker: setInterval(() => this.#chart.show(this.#samples, tick()), 100) };
    /** @param {Answer<R>} answer */
    const hear = (answer) => this.#hear(answer, tick());
    this.#run = run;
    this.#show();
    await this.#notice.attempt(async () => {
      const { route, fields } = this.#subject;
      const options = { time: this.#time.value, seed: ++this.#runs, from: this.#answer?.text };
      hear(await search(route, { ...fields(), ...options }, this.#latest.next(), hear));
    });
    if (this.#run === run) this.#stop();
  }

  #stop() {
    this.#latest.abort();
    clearInterval(this.#run?.ticker);
    this.#run = null;
    this.#show();
  }

  /**
   * @param {Answer<R>} answer
   * @param {number} seconds
   */
  #hear(answer, seconds) {
    const [score, bound] = [this.#subject.score(answer.result), answer.result.bound];
    if (score !== null && bound !== null) this.#samples.push({ seconds, score, bound });
    this.#answer = answer;
    this.#subject.onAnswer(answer);
    this.#show();
  }

  #show() {
    const result = this.#answer?.result;
    if (this.#run) relabel(this.#button, "Stop", "stop");
    else relabel(this.#button, result?.status === "feasible" ? "Improve" : "Solve", "play");
    this.#figures.show(this.#subject.figures(result));
    this.#chart.show(this.#samples, this.#seconds);
    this.#showStatus(result);
  }

  /** @param {R | undefined} result */
  #showStatus(result) {
    const { unit, score } = this.#subject;
    const status = this.#status;
    if (this.#run && result?.status === "optimal") {
      status.show("busy", "The score is proved", "Now improving the tie-break.");
    } else if (this.#run) {
      status.show("busy", "Searching", "Stop at any time to keep the best so far.");
    } else if (!result) {
      status.show("idle", "Not solved yet", "Every answer comes with a proved bound.");
    } else if (result.status === "optimal") {
      status.show("good", "Proved best", "The score has met the bound.");
    } else if (result.status === "feasible") {
      const gap = Math.abs((score(result) ?? 0) - (result.bound ?? 0));
      status.show("fair", `Within ${counted(gap, unit)} of best`, "More time may narrow the gap.");
    } else if (result.status === "impossible") {
      status.show("bad", "Proved impossible", sentence(result.reason));
    } else {
      status.show("fair", "No answer yet", sentence(result.reason));
    }
  }
}
