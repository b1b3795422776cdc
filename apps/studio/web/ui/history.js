// Undo, for whatever replaces or changes the problem on a page.
import { button } from "./controls.js";

const MOST_STEPS = 50;

/** @template State */
export class History {
  #restore;
  /** @type {State[]} */
  #states = [];
  button = button("Undo", () => this.undo(), { icon: "undo" });

  /** @param {(state: State) => void} restore */
  constructor(restore) {
    this.#restore = restore;
    this.button.disabled = true;
  }

  get isEmpty() {
    return this.#states.length === 0;
  }

  /** @param {State} state It must not change afterwards. */
  remember(state) {
    if (this.#states.push(state) > MOST_STEPS) this.#states.shift();
    this.button.disabled = false;
  }

  undo() {
    const state = this.#states.pop();
    this.button.disabled = this.isEmpty;
    if (state) this.#restore(state);
  }
}
