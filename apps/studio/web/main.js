// Shows the puzzle that the address names. A page is built on its first visit and then kept, so
// nothing is lost by looking at another.
import { fetchAbout } from "./api.js";
import { Notice } from "./ui/notice.js";
import { themeButton } from "./ui/theme.js";

/** @typedef {(about: import("./api.js").About) => HTMLElement} Builder */

/** @type {Map<string, () => Promise<{build: Builder}>>} */
const PUZZLES = new Map(
  Object.entries({
    solitaire: () => import("./solitaire/page.js"),
    pegged: () => import("./pegged/page.js"),
    tour: () => import("./tour/page.js"),
    robots: () => import("./robots/page.js"),
    queens: () => import("./queens/page.js"),
  }),
);

/** @type {Map<string, HTMLElement>} */
const pages = new Map();
const notice = new Notice();
const main = /** @type {HTMLElement} */ (document.querySelector("main"));

function currentPuzzle() {
  const name = location.hash.slice(1);
  return PUZZLES.has(name) ? name : "solitaire";
}

async function showPuzzle() {
  const name = currentPuzzle();
  for (const link of document.querySelectorAll("nav a")) {
    const isCurrent = link.getAttribute("href") === `#${name}`;
    link.ariaCurrent = isCurrent ? "page" : null;
    if (isCurrent) document.title = `${link.textContent} · Gridsmith Studio`;
  }
  const load = PUZZLES.get(name);
  if (load && !pages.has(name)) {
    const about = await fetchAbout();
    const { build } = await load();
    if (!pages.has(name)) pages.set(name, main.appendChild(build(about)));
  }
  for (const [each, page] of pages) page.hidden = each !== currentPuzzle();
}

document.querySelector(".masthead")?.append(themeButton());
main.append(notice.element);
addEventListener("hashchange", () => notice.attempt(showPuzzle));
notice.attempt(showPuzzle);
