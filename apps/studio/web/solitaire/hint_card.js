// Asks which jumps still win, each time that the position changes.
import { Latest, search } from "../api.js";
import { hopsOf, nameOfHop } from "../pegs/board.js";
import { button, toggle } from "../ui/controls.js";
import { div, fill } from "../ui/dom.js";
import { aside, card } from "../ui/layout.js";
import { Notice } from "../ui/notice.js";
import { counted } from "../ui/numbers.js";
import { fieldsOf, textOf } from "./problem.js";

/** @import { Answer, Result } from "../api.js" */
/** @import { Hop } from "../pegs/board.js" */
/** @import { Problem } from "./problem.js" */

export class HintCard {
  #onChange;
  #onJump;
  #latest = new Latest();
  #notice = new Notice();
  #summary = aside();
  #list = div("jumps");
  #switch = toggle("Show which jumps still win", () => this.#onChange());
  /** The text of the position that `wins` is about. */
  #asked = "";
  /** @type {Map<string, boolean | null>} */
  wins = new Map();

  /**
   * @param {() => void} onChange
   * @param {(jump: Hop) => void} onJump
   */
  constructor(onChange, onJump) {
    this.#onChange = onChange;
    this.#onJump = onJump;
    this.#summary.role = "status";
    this.element = card(
      "Hints",
      this.#switch.element,
      this.#notice.element,
      this.#summary,
      this.#list,
    );
  }

  /**
   * Keeps up with the board.
   * @param {Problem} position
   * @param {Hop[]} jumps Those to judge, if any.
   */
  follow(position, jumps) {
    const text = this.#switch.input.checked && jumps.length > 0 ? textOf(position) : "";
    this.#summary.hidden = this.#list.hidden = text === "";
    if (text === this.#asked) return;
    this.#asked = text;
    this.#latest.abort();
    this.#notice.clear();
    this.#show(new Map(jumps.map((jump) => [nameOfHop(jump), null])), "Thinking…");
    if (text !== "") this.#notice.attempt(() => this.#ask(position));
  }

  /** @param {Problem} position */
  async #ask(position) {
    /** @type {Answer<Result & {jumps: {jump: string, wins: boolean | null}[]}>} */
    const { result } = await search("solitaire/hint", fieldsOf(position), this.#latest.next());
    const winners = result.jumps.filter(({ wins }) => wins).length;
    const unsettled = result.jumps.filter(({ wins }) => wins === null).length;
    const summary = `${winners} of ${counted(result.jumps.length, "jump")} can still win.`;
    this.#show(
      new Map(result.jumps.map(({ jump, wins }) => [jump, wins])),
      unsettled > 0 ? `${summary} ${unsettled} could not be settled in time.` : summary,
    );
    this.#onChange();
  }

  /** @type {(wins: Map<string, boolean | null>, summary: string) => void} */
  #show(wins, summary) {
    this.wins = wins;
    this.#summary.textContent = summary;
    const buttons = [...wins].map(([jump, isWinner]) => {
      const verdict = isWinner === null ? "unknown" : isWinner ? "wins" : "loses";
      const look = /** @type {const} */ ({ unknown: "dots", wins: "check", loses: "cross" });
      const element = button(jump, () => this.#onJump(hopsOf(jump)[0]), { icon: look[verdict] });
      return Object.assign(element, { className: verdict, ariaLabel: `${jump}, ${verdict}` });
    });
    fill(this.#list, ...buttons);
  }
}
