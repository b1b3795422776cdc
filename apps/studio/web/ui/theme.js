// Light and dark. The system decides, until the user does.
import { iconButton } from "./controls.js";
import { html } from "./dom.js";

const root = document.documentElement;
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
/** @type {Map<string, string>} */
const resolved = new Map();
/** @type {(() => void)[]} */
const listeners = [];

function announce() {
  resolved.clear();
  for (const listener of listeners) listener();
}

systemIsDark.addEventListener("change", announce);

/** @param {() => void} listener */
export function onThemeChange(listener) {
  listeners.push(listener);
}

/**
 * A colour of theme.css, in a form that a canvas takes.
 * @param {string} name
 */
export function colour(name) {
  let value = resolved.get(name);
  if (!value) {
    const probe = root.appendChild(html("i"));
    probe.style.color = `var(--${name})`;
    value = getComputedStyle(probe).color;
    probe.remove();
    resolved.set(name, value);
  }
  return value;
}

export function themeButton() {
  root.style.colorScheme = localStorage.getItem("theme") ?? "";
  return iconButton("Switch between light and dark", "theme", () => {
    const system = systemIsDark.matches ? "dark" : "light";
    const next = (root.style.colorScheme || system) === "dark" ? "light" : "dark";
    root.style.colorScheme = next === system ? "" : next;
    localStorage.setItem("theme", root.style.colorScheme);
    announce();
  });
}
