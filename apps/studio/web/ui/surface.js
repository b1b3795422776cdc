// A canvas that stays sharp, and is painted at most once a frame.
import { html } from "./dom.js";
import { onThemeChange } from "./theme.js";

/** @typedef {CanvasRenderingContext2D} Pen */

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
  return /** @type {Pen} */ (canvas.getContext("2d"));
}

/**
 * Adds a circle to the path.
 * @type {(pen: Pen, x: number, y: number, radius: number) => void}
 */
export const circle = (pen, x, y, radius) => {
  pen.moveTo(x + radius, y);
  pen.arc(x, y, radius, 0, 2 * Math.PI);
};

export class Surface {
  #paint;
  #isDue = false;

  /**
   * @param {string} label
   * @param {(pen: Pen, width: number, height: number) => void} paint Sizes are in CSS pixels.
   */
  constructor(label, paint) {
    this.#paint = paint;
    this.canvas = html("canvas", { tabindex: 0, role: "application", "aria-label": label });
    new ResizeObserver(() => this.#repaint()).observe(this.canvas);
    onThemeChange(() => this.invalidate());
  }

  invalidate() {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => {
      this.#isDue = false;
      this.#repaint();
    });
  }

  /**
   * Hears a drag, from its first point on, with how far each point is from the one before.
   * @param {(event: PointerEvent, dx: number, dy: number) => void} listener
   */
  onDrag(listener) {
    /** @type {PointerEvent | null} */
    let last = null;
    this.canvas.addEventListener("pointerdown", (event) => {
      if (!event.isPrimary || event.button > 1) return;
      this.canvas.setPointerCapture(event.pointerId);
      last = event;
      listener(event, 0, 0);
    });
    this.canvas.addEventListener("pointermove", (event) => {
      if (last?.pointerId !== event.pointerId) return;
      listener(event, event.clientX - last.clientX, event.clientY - last.clientY);
      last = event;
    });
    this.canvas.addEventListener("lostpointercapture", () => (last = null));
  }

  /** @param {Record<string, () => void>} actions By the names of their keys. */
  onKeys(actions) {
    this.canvas.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || !actions[event.key]) return;
      event.preventDefault();
      actions[event.key]();
    });
  }

  #repaint() {
    const { canvas } = this;
    const { clientWidth: width, clientHeight: height } = canvas;
    if (width === 0 || height === 0) return;
    const [across, down] = [width, height].map((size) => Math.round(size * devicePixelRatio));
    if (canvas.width !== across) canvas.width = across;
    if (canvas.height !== down) canvas.height = down;
    const pen = penOf(canvas);
    pen.reset();
    pen.scale(devicePixelRatio, devicePixelRatio);
    this.#paint(pen, width, height);
  }
}
