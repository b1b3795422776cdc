// A small board whose places are buttons. It is one stop of the Tab key, and arrows move within it.
import { div, fill, html, svg } from "./dom.js";

/**
 * A place, with its centre in cells from the board's top left corner.
 * @typedef {{name: string, x: number, y: number}} Spot
 */

/** @type {Record<string, [number, number]>} */
const HEADINGS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class ButtonBoard {
  /** @type {Map<string, Spot & {button: HTMLButtonElement}>} */
  #spots = new Map();
  #plan = "";
  #onPress;
  #overlay = svg("svg", { class: "overlay", "aria-hidden": "true" });

  /**
   * @param {string} className
   * @param {string} label
   * @param {(name: string) => void} onPress
   */
  constructor(className, label, onPress) {
    this.#onPress = onPress;
    this.element = div(`button-board ${className}`);
    Object.assign(this.element, { role: "group", ariaLabel: label });
  }

  /**
   * The same spots keep their buttons, and so the focus.
   * @param {Spot[]} spots
   * @param {number} width
   * @param {number} height
   */
  arrange(spots, width, height) {
    const plan = JSON.stringify([spots, width, height]);
    if (plan === this.#plan) return;
    this.#plan = plan;
    this.#spots = new Map(spots.map((spot) => [spot.name, { ...spot, button: this.#make(spot) }]));
    const buttons = [...this.#spots.values()].map((spot) => spot.button);
    if (buttons.length > 0) buttons[0].tabIndex = 0;
    this.element.style.setProperty("--width", String(width));
    this.element.style.setProperty("--height", String(height));
    this.#overlay.setAttribute("viewBox", `0 0 ${width} ${height}`);
    fill(this.element, ...buttons, this.#overlay);
  }

  /** @param {(button: HTMLButtonElement, name: string) => void} dress */
  forEach(dress) {
    for (const [name, { button }] of this.#spots) dress(button, name);
  }

  /** @param {string} name */
  centreOf(name) {
    return /** @type {Spot} */ (this.#spots.get(name));
  }

  /** @param {import("./dom.js").Child[]} shapes Drawn over the buttons, in units of a cell. */
  drawOver(...shapes) {
    fill(this.#overlay, ...shapes);
  }

  /**
   * @param {string} from
   * @param {string} to
   * @param {string} className
   */
  arrow(from, to, className) {
    const [start, end] = [this.centreOf(from), this.centreOf(to)];
    const tip = Math.hypot(end.x - start.x, end.y - start.y) - 0.2;
    const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
    return svg(
      "g",
      {
        class: `arrow ${className}`,
        transform: `translate(${start.x} ${start.y}) rotate(${degrees})`,
      },
      svg("path", { class: "shaft", d: `M0.3 0H${tip - 0.15}` }),
      svg("path", { class: "head", d: `M${tip} 0l-0.22 -0.13v0.26z` }),
    );
  }

  /** @param {Spot} spot */
  #make(spot) {
    const button = html("button", { type: "button", tabindex: -1, "data-name": spot.name });
    button.style.setProperty("--x", String(spot.x));
    button.style.setProperty("--y", String(spot.y));
    button.addEventListener("click", () => this.#onPress(spot.name));
    button.addEventListener("focus", () => {
      this.forEach((each) => (each.tabIndex = each === button ? 0 : -1));
    });
    button.addEventListener("keydown", (event) => {
      if (!HEADINGS[event.key]) return;
      event.preventDefault();
      this.#nearest(spot, ...HEADINGS[event.key])?.focus();
    });
    return button;
  }

  /**
   * The next button that way, preferring one straight ahead.
   * @type {(from: Spot, dx: number, dy: number) => HTMLButtonElement | undefined}
   */
  #nearest(from, dx, dy) {
    let [best, leastCost] = [/** @type {HTMLButtonElement | undefined} */ (undefined), Infinity];
    for (const { x, y, button } of this.#spots.values()) {
      const ahead = (x - from.x) * dx + (y - from.y) * dy;
      const cost = ahead + 3 * Math.abs((x - from.x) * dy + (y - from.y) * dx);
      if (ahead > 0.6 && cost < leastCost) [best, leastCost] = [button, cost];
    }
    return best;
  }
}
