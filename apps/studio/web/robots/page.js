// Robots: run a match between the built-in bots, or open a replay, and scrub through it.
import { Latest, search } from "../api.js";
import { button, field, menu, numberInput, relabel } from "../ui/controls.js";
import { div, html } from "../ui/dom.js";
import { DownloadCard, Opener, textFile } from "../ui/files.js";
import { GridView } from "../ui/grid_view.js";
import { History } from "../ui/history.js";
import { Caption, card, legend, page, row, toolbar } from "../ui/layout.js";
import { Notice } from "../ui/notice.js";
import { counted, generatedTitle } from "../ui/numbers.js";
import { Scrubber } from "../ui/scrubber.js";
import { Film } from "./film.js";
import { paintGame } from "./painter.js";
import { Standings } from "./standings.js";

/** @import { About, Fields } from "../api.js" */

/** @typedef {{title: string, film: Film}} Work */

const LINE_UP = ["courier", "busy-bee", "greedy", "bully"];
const NOBODY = "nobody";
const OPENED = "opened";
/** @type {Record<string, string>} */
const TILES = { ".": "floor", "@": "base", "#": "wall", "~": "water" };

class RobotsPage {
  /** @type {Work | null} */
  #work = null;
  /** The scenario of the last file that was opened. */
  #opened = { name: "", text: "" };
  /** @type {AbortSignal | null} */
  #running = null;
  #latest = new Latest();
  #notice = new Notice();
  #caption = new Caption();
  #history = new History((/** @type {Work} */ work) => this.#setWork(work));
  #downloads = new DownloadCard(["Scenario", "Replay", "JSON"]);
  #scrubber = new Scrubber("Turn", 12, () => this.#showTurn());
  #standings = new Standings((turn) => this.#scrubber.seek(turn));
  #runButton = button(
    "Run match",
    () => (this.#running ? this.#latest.abort() : this.#runMatch()),
    {
      icon: "play",
      primary: true,
    },
  );
  #view = new GridView({
    label: "The game",
    paint: (pen, sight) => {
      const { step, fraction } = this.#scrubber;
      if (this.#work) paintGame(pen, sight, this.#work.film, step, fraction);
    },
    describe: ({ x, y }) => {
      const map = this.#work?.film.map;
      return map ? `${x + 1},${map.length - y}: ${TILES[map[y][x]]}` : "";
    },
  });
  #seed = numberInput(1, 0);
  #kind;
  #seats;

  /** @param {About} about */
  constructor(about) {
    this.#kind = menu(about.robots_kinds, "symmetric");
    this.#seats = LINE_UP.map((bot) =>
      menu({ ...about.robots_bots, [NOBODY]: "an empty seat" }, bot),
    );
    const opener = new Opener(([file]) => this.#open(file), {});
    const marks = {
      base: "Base",
      package: "Packages",
      destination: "Destination",
      water: "Water",
      wall: "Wall",
    };
    const match = card(
      "Match",
      div("seats", ...this.#seats.map((seat, index) => field(`Robot ${index + 1}`, seat))),
      row(field("Map", this.#kind), field("Seed", this.#seed)),
      row(this.#runButton, opener.element),
      this.#notice.element,
    );
    this.element = page({
      name: "Robots",
      summary: "Robots deliver packages, bid to move first, and push each other into the water.",
      stage: [
        toolbar(this.#caption.element, this.#history.button),
        this.#view.element,
        toolbar(legend(marks), this.#view.footer),
        this.#scrubber.element,
      ],
      cards: [this.#standings.element, match, this.#downloads.element],
    });
    opener.takeDropsOn(this.element);
    this.#runMatch();
  }

  #runMatch() {
    const bots = this.#seats.map((seat) => seat.value).filter((bot) => bot !== NOBODY);
    const [kind, seed, { name, text }] = [this.#kind.value, this.#seed.value, this.#opened];
    const map = kind === OPENED ? { problem: textFile(text, name) } : { kind };
    const title = kind === OPENED ? `${name}, seed ${seed}` : generatedTitle(kind, seed);
    return this.#load("robots/match", { ...map, seed, bots: bots.join(" ") }, title);
  }

  /** @param {File} file */
  async #open(file) {
    if (!(await this.#load("robots/open", { problem: file }, file.name))) return false;
    this.#opened = { name: file.name, text: this.#work?.film.reel.scenario ?? "" };
    this.#kind.querySelector(`[value=${OPENED}]`)?.remove();
    this.#kind.append(html("option", { value: OPENED, selected: true }, file.name));
    return true;
  }

  /** @type {(route: string, fields: Fields, title: string) => Promise<boolean>} */
  async #load(route, fields, title) {
    const signal = (this.#running = this.#latest.next());
    relabel(this.#runButton, "Stop", "stop");
    const isLoaded = await this.#notice.attempt(async () => {
      const film = new Film(await search(route, fields, signal));
      if (this.#work) this.#history.remember(this.#work);
      this.#setWork({ title, film });
    });
    if (this.#running === signal) {
      this.#running = null;
      relabel(this.#runButton, "Run match", "play");
    }
    return isLoaded;
  }

  /** @param {Work} work */
  #setWork(work) {
    const { film } = (this.#work = work);
    const { scenario, replay, result } = film.reel;
    this.#view.setSize(film.map[0].length, film.map.length);
    this.#standings.load(film);
    this.#scrubber.reset(film.turns, 0);
    /** @type {(name: string, text: string) => import("../ui/files.js").Download} */
    const file = (name, text) => ({ name, text: () => `${text}\n` });
    this.#downloads.offer(
      {
        Scenario: file("scenario.json", scenario),
        Replay: replay ? file("replay.json", replay) : null,
        JSON: replay ? file("result.json", JSON.stringify(result)) : null,
      },
      "gridsmith robots verify replay.json",
    );
  }

  #showTurn() {
    if (!this.#work) return;
    const [{ title, film }, turn] = [this.#work, this.#scrubber.step];
    const isOver = film.reel.replay && turn === film.turns;
    this.#caption.show(title, [
      isOver
        ? `the end: ${film.reel.result.ending}`
        : `${counted(film.parcelsAt(turn).length, "package")} left`,
      `capacity ${film.capacity}`,
      `${film.map[0].length} × ${film.map.length}`,
    ]);
    this.#standings.show(film.robotsAt(turn));
    this.#view.invalidate();
  }
}

/** @param {About} about */
export const build = (about) => new RobotsPage(about).element;
