// Queens: a race against the opponent. The server keeps the rules, and is sent the whole game.
import { Latest, ask } from "../api.js";
import { Segments, button, field, select, slider, toggle } from "../ui/controls.js";
import { div, fill, html } from "../ui/dom.js";
import { DownloadCard, Opener, answerFiles } from "../ui/files.js";
import { aside, card, legend, page, row, toolbar } from "../ui/layout.js";
import { Notice } from "../ui/notice.js";
import { counted, randomSeed } from "../ui/numbers.js";
import { StatusLine } from "../ui/readouts.js";
import { BoardView, drawingOf } from "./board_view.js";

/** @import { Side } from "./board_view.js" */

/**
 * @typedef {object} Game
 * @property {number} size
 * @property {"fixing" | "moving" | "won" | "lost"} phase
 * @property {{played: string, reply: string, remark: string}[]} turns
 * @property {Side} yours
 * @property {Side} theirs
 * @property {string} hint
 * @property {number[][]} heat
 */

/** @typedef {{mode: string, opponent: string, seed: number, size?: string, problem?: File}} Setup */

const MODES = { normal: "Normal", columns: "Columns", "fix-one": "Fix one" };
const SIZES = [4, 5, 6, 7, 8, 9, 10, 11, 12];
const USUAL_DRINK = 30;

class QueensPage {
  /** @type {{setup: Setup, choices: string[], game: Game} | null} */
  #now = null;
  #selected = "";
  #showsHint = false;
  #latest = new Latest();
  #moveNotice = new Notice();
  #setupNotice = new Notice();
  #status = new StatusLine();
  #yours = new BoardView("Your board", (square) => this.#pressYours(square));
  #theirs = new BoardView("The opponent’s board", (square) => this.#pressTheirs(square));
  #mode = new Segments("Mode", MODES, () => this.#newGame());
  #opponent = new Segments("Opponent", { squiffy: "Squiffy", perfect: "Perfect" }, () =>
    this.#newGame(),
  );
  #size = select(new Map(SIZES.map((size) => [size, `${size} × ${size}`])), 8, () =>
    this.#newGame(),
  );
  #drink = slider(0, 100, USUAL_DRINK, () => this.#show());
  #drinkWords = aside();
  #heat = toggle("Heat map", () => this.#show());
  #heatWords = aside("Each number counts the peaceful arrangements with a queen on that square.");
  #hint = button("Hint", () => this.#giveHint(), { icon: "hint" });
  #undo = button("Undo", () => this.#play((choices) => choices.slice(0, -1)), { icon: "undo" });
  #remark = html("p", { class: "remark", "aria-live": "polite" });
  #turns = html("ol", { class: "turns", "aria-label": "Turns" });
  #downloads = new DownloadCard(["Position", "Solution", "JSON"]);

  constructor() {
    const opener = new Opener(([file]) => this.#open(file), { example: "a1 b3 c3 d8 e2 f2 g7 h5" });
    const newGame = button("New game", () => this.#newGame(), { icon: "restart", primary: true });
    const marks = { alarm: "Attacked", last: "Last move", hint: "Hint" };
    this.element = page({
      name: "Queens",
      summary: "Same start, two boards. The first whose queens leave each other in peace wins.",
      stage: [
        toolbar(this.#status.element, this.#hint, this.#undo),
        div("players", this.#yours.element, this.#theirs.element),
        this.#moveNotice.element,
        this.#remark,
        toolbar(legend(marks), this.#heat.element),
        this.#heatWords,
        this.#turns,
      ],
      cards: [
        card(
          "Game",
          this.#mode.element,
          this.#opponent.element,
          div("drink", field("Drink", this.#drink), this.#drinkWords),
          row(field("Board", this.#size), newGame),
        ),
        card("Start from a position", opener.element, this.#setupNotice.element),
        this.#downloads.element,
      ],
    });
    opener.takeDropsOn(this.element);
    this.#newGame();
  }

  #settings() {
    return { mode: this.#mode.value, opponent: this.#opponent.value, seed: randomSeed() };
  }

  #newGame() {
    const setup = { ...this.#settings(), size: this.#size.value };
    return this.#setupNotice.attempt(() => this.#request(setup, []));
  }

  /** @param {File} file */
  #open(file) {
    return this.#setupNotice.attempt(async () => {
      // The game is sent again at each turn, by when the file on the disk may have changed.
      const problem = new File([await file.arrayBuffer()], file.name);
      // A drawing shows its own size. A list of squares is for the board that is chosen.
      const isList = /\b[a-l]\d+\W+[a-l]\d+\b/i.test(await problem.text());
      const size = isList ? this.#size.value : undefined;
      await this.#request({ ...this.#settings(), problem, size }, []);
    });
  }

  /** @param {(choices: string[]) => string[]} change */
  #play(change) {
    const now = this.#now;
    if (now) this.#moveNotice.attempt(() => this.#request(now.setup, change(now.choices)));
  }

  /** @param {string} choice */
  #choose(choice) {
    this.#selected = "";
    this.#show();
    this.#play((choices) => [...choices, `${choice}@${this.#drink.value}`]);
  }

  /** @type {(setup: Setup, choices: string[]) => Promise<void>} */
  async #request(setup, choices) {
    const fields = { ...setup, choices: choices.join(" ") };
    const game = await ask("queens/play", fields, this.#latest.next());
    this.#now = { setup, choices, game };
    this.#size.value = String(game.size);
    [this.#selected, this.#showsHint] = ["", false];
    this.#moveNotice.clear();
    this.#show();
  }

  /** @param {string} square */
  #pressYours(square) {
    if (this.#now?.game.phase !== "moving") return;
    const { setup, game } = this.#now;
    const [selected, hasQueen] = [this.#selected, game.yours.queens.includes(square)];
    if (setup.mode === "columns" && selected && selected[0] !== square[0]) {
      this.#choose(`${selected[0]}:${square[0]}`);
    } else if (setup.mode !== "columns" && selected && !hasQueen) {
      this.#choose(`${selected}-${square}`);
    } else {
      this.#selected = hasQueen && square !== selected ? square : "";
      this.#show();
    }
  }

  /** @param {string} square */
  #pressTheirs(square) {
    if (this.#now?.game.phase === "fixing") this.#choose(square);
  }

  #giveHint() {
    this.#showsHint = true;
    this.#show();
  }

  #show() {
    if (!this.#now) return;
    const { setup, game } = this.#now;
    const isSquiffy = setup.opponent === "squiffy";
    const rival = isSquiffy ? "Squiffy" : "Perfect";
    const last = game.turns.at(-1);
    const heat = this.#heat.input.checked ? game.heat : null;
    /** @param {string} phase */
    const marksFor = (phase) => {
      const isActive = game.phase === phase;
      return { heat, isActive, hint: isActive && this.#showsHint ? game.hint : undefined };
    };
    const selected = this.#selected;
    this.#yours.show("You", game.yours, { ...marksFor("moving"), last: last?.played, selected });
    this.#theirs.show(rival, game.theirs, { ...marksFor("fixing"), last: last?.reply });
    this.#showStatus(game, setup.mode, rival);

    this.#hint.disabled = game.hint === "";
    this.#undo.disabled = !last;
    this.#heatWords.hidden = !heat;
    this.#drink.disabled = !isSquiffy;
    this.#drinkWords.textContent = isSquiffy
      ? `Squiffy is ${this.#drink.value}% drunk.  Top him up as you play.`
      : "Perfect never drinks, and never wastes a move.";
    this.#remark.textContent = last?.remark ? `Squiffy: “${last.remark}”` : "";
    const turns = game.turns.map(({ played, reply }) =>
      html("li", {}, html("b", {}, played), ` ${reply}`),
    );
    fill(this.#turns, ...turns);
    this.#downloads.offer(
      {
        Position: { name: "queens.txt", text: () => drawingOf(game.yours) },
        ...answerFiles(game.yours, "moves"),
      },
      `gridsmith queens solve queens.txt${setup.mode === "columns" ? " --mode columns" : ""}`,
    );
  }

  /** @type {(game: Game, mode: string, rival: string) => void} */
  #showStatus({ phase, turns, yours, hint }, mode, rival) {
    const moves = counted(turns.length - Number(mode === "fix-one"), "move");
    const distance = counted(yours.result.moves ?? 0, "move");
    if (phase === "won") {
      this.#status.show("good", "You win", `Your queens found peace in ${moves}.`);
    } else if (phase === "lost") {
      this.#status.show(
        "bad",
        `${rival} wins`,
        `You were ${distance} from peace. Undo to try again.`,
      );
    } else if (phase === "fixing") {
      const advice = this.#showsHint ? `Hint: fix ${hint}.` : "It will never move again.";
      this.#status.show("idle", `Fix one of ${rival}’s queens`, advice);
    } else {
      const how =
        mode === "columns"
          ? "Choose two queens to exchange their columns."
          : "Choose a queen, then any empty square.";
      const advice = this.#showsHint ? `Hint: ${hint}. You are ${distance} from peace.` : how;
      this.#status.show("idle", "Your move", advice);
    }
  }
}

export const build = () => new QueensPage().element;
