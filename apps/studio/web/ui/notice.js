// An error, shown beside the controls that caused it.
import { isAbort } from "../api.js";
import { fill, html } from "./dom.js";
import { icon } from "./icons.js";

export class Notice {
  element = html("p", { class: "notice", role: "alert", hidden: true });

  /** @param {string} message */
  show(message) {
    this.element.hidden = false;
    fill(this.element, icon("warning"), html("span", {}, message));
    this.element.scrollIntoView({ block: "nearest" });
  }

  clear() {
    this.element.hidden = true;
  }

  /**
   * Shows what the action throws, unless it was only called off.
   * @param {() => unknown} action
   * @returns {Promise<boolean>} Whether it ran to its end.
   */
  async attempt(action) {
    this.clear();
    try {
      await action();
      return true;
    } catch (error) {
      if (!isAbort(error)) this.show(error instanceof Error ? error.message : String(error));
      return false;
    }
  }
}
