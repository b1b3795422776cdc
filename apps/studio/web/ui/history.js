// Undo, for whatever replaces or changes the problem on a page.
import { button } from "./controls.js";

const MOST_STEPS = 50;

/** @template State */
export class History {
  /** @type {State[]} */
  #states = [];

  /**
   * @param {(state: State) => void} restore
   * @param {string} [label]
   */
  constructor(restore, label = "Undo") {
    const undo = () => {
      const state = this.#states.pop();
      this.button.disabled = this.#states.length === 0;
      if (state) restore(state);
    };
    this.button = button(label, undo, { icon: "undo" });
    this.button.disabled = true;
  }

  /** @param {State} state It must not change afterwards. */
  remember(state) {
    if (this.#states.push(state) > MOST_STEPS) this.#states.shift();
    this.button.disabled = false;
  }
}
