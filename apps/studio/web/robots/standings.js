// The robots' figures at the turn on show, and the pushes and deaths of the whole game.
import { button } from "../ui/controls.js";
import { div, fill, html } from "../ui/dom.js";
import { aside, card } from "../ui/layout.js";
import { figure } from "../ui/numbers.js";
import { colourNameOf } from "./film.js";

/** @import { Film, Robot } from "./film.js" */

const COLUMNS = ["Robot", "Score", "Load", "Money", "Pushed"];
const MOST_LISTED_PUSHES = 200;

/** @param {number} id */
function badge(id) {
  const element = html("span", { class: "robot-badge" }, String(id));
  element.style.background = `var(--${colourNameOf(id)})`;
  return element;
}

/** @param {Robot} robot */
function standingOf({ id, name, death, score, load, money, pushes }) {
  const words = div(
    "words",
    html("span", { title: name }, name),
    death && html("small", {}, `✕ ${death}`),
  );
  const cells = [score, load, money, pushes].map((value) => html("td", {}, figure(value)));
  return html("tr", {}, html("th", { scope: "row" }, div("entrant", badge(id), words)), ...cells);
}

export class Standings {
  #onTurn;
  #rows = html("tbody");
  #incidents = div("incidents");
  /** @type {Robot[]} */
  #shown = [];

  /** @param {(turn: number) => void} onTurn */
  constructor(onTurn) {
    this.#onTurn = onTurn;
    const head = html("tr", {}, ...COLUMNS.map((name) => html("th", { scope: "col" }, name)));
    this.element = card(
      "Standings",
      div("standings", html("table", {}, html("thead", {}, head), this.#rows)),
      html("h2", {}, "Pushes and deaths"),
      this.#incidents,
    );
  }

  /** @param {Film} film */
  load({ incidents }) {
    const listed = incidents.filter(
      ({ kind }, index) => kind === "death" || index < MOST_LISTED_PUSHES,
    );
    const buttons = listed.map(({ turn, robot, kind, words }) => {
      const element = button(`Turn ${figure(turn)}`, () => this.#onTurn(turn));
      element.append(badge(robot), html("span", { class: kind }, words));
      return element;
    });
    const unlisted = incidents.length - listed.length;
    const note = incidents.length === 0 ? "None." : unlisted > 0 && `And ${figure(unlisted)} more.`;
    fill(this.#incidents, ...buttons, note && aside(note));
  }

  /** @param {Robot[]} robots */
  show(robots) {
    if (JSON.stringify(robots) === JSON.stringify(this.#shown)) return;
    this.#shown = robots;
    fill(this.#rows, ...[...robots].sort((one, other) => other.score - one.score).map(standingOf));
  }
}
