// `gridsmith studio` and a headless Chromium, and the things that tests do with them.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const PROGRAM = process.env.GRIDSMITH ?? fromRoot("build/gridsmith");
// Nothing waits this long unless it has failed.
const PATIENCE_MS = 120_000;

export const example = (name) => fromRoot(`examples/${name}`);

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const found = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  assert.ok(found, "found no chromium on the PATH; set CHROMIUM to a browser's path");
  return found;
}

export async function startStudio() {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
  });
  const server = spawn(PROGRAM, ["studio", "--port", "0", "--no-browser"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  process.on("exit", () => server.kill());
  const [address] = await Promise.race([
    once(createInterface(server.stdout), "line"),
    once(server, "exit").then(() => assert.fail("the server ended")),
  ]);
  // One tab serves every test, since opening another takes longer than most of them.
  const tab = await browser.newPage({ reducedMotion: "reduce" });
  tab.setDefaultTimeout(PATIENCE_MS);
  return {
    address,
    tab,
    async stop() {
      await browser.close();
      server.kill();
    },
  };
}

/** A fresh page on one puzzle. Controls are found as a screen reader finds them, by role and name. */
export class Visit {
  #folder = mkdtempSync(join(tmpdir(), "gridsmith-browser-"));
  static #count = 0;

  /** Besides the test's own checks, the page must throw nothing and fetch from nowhere else. */
  static async run({ address, tab }, puzzle, test) {
    const faults = [];
    tab.on("pageerror", (error) => faults.push(error.stack));
    tab.on("console", (message) => {
      if (/Content Security Policy/.test(message.text())) faults.push(message.text());
    });
    tab.on("request", (request) => {
      if (!request.url().includes(address)) faults.push(`fetched ${request.url()}`);
    });
    const visit = new Visit(tab);
    try {
      await tab.setViewportSize({ width: 1000, height: 700 });
      await tab.emulateMedia({ colorScheme: "light" });
      await tab.goto(`${address}/?visit=${++Visit.#count}#${puzzle}`); // a new query loads it afresh
      await test(visit);
      assert.deepEqual(faults, []);
    } finally {
      for (const event of ["pageerror", "console", "request"]) tab.removeAllListeners(event);
      rmSync(visit.#folder, { recursive: true });
    }
  }

  constructor(tab) {
    this.tab = tab;
    this.page = tab.locator("article:not([hidden])");
  }

  control(role, name) {
    return this.page.getByRole(role, { name, exact: true });
  }

  press(name) {
    return this.control("button", name).click();
  }

  choose(name) {
    return this.control("radio", name).check();
  }

  /** Waits until the page shows it. */
  sees(text) {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  seesError(text) {
    return this.page.getByRole("alert").filter({ hasText: text }).waitFor();
  }

  figure(label) {
    return this.page.locator(`[data-figure="${label}"] dd`).textContent();
  }

  async paste(text) {
    const box = this.control("textbox", "Text");
    if (!(await box.isVisible())) await this.press("Paste");
    await box.fill(text);
    await this.press("Read text");
  }

  upload(files) {
    return this.page.locator("input[type=file]").setInputFiles(files);
  }

  /** Saves it under the name that the page gives, and returns its path. */
  async download(label) {
    const [file] = await Promise.all([this.tab.waitForEvent("download"), this.press(label)]);
    const path = join(this.#folder, file.suggestedFilename());
    await file.saveAs(path);
    return path;
  }

  /** Downloads these, and runs the command that the page suggests on them. */
  async runSuggestedCommand(...labels) {
    for (const label of labels) await this.download(label);
    const [, ...words] = (await this.page.locator(".command").textContent()).split(" ");
    return execFileSync(PROGRAM, words, { cwd: this.#folder, encoding: "utf8", stdio: "pipe" });
  }

  get canvas() {
    return this.page.locator("canvas:visible");
  }

  /** Clicks a cell of a grid whose cells are small enough to be drawn at their largest. */
  async clickCell(x, y, columns, rows) {
    const { width, height } = await this.canvas.boundingBox();
    const side = Math.floor(Math.min(width / columns, height / rows, 64));
    const along = (cell, cells, pixels) => pixels / 2 + (cell + 0.5 - cells / 2) * side;
    await this.canvas.click({
      position: { x: along(x, columns, width), y: along(y, rows, height) },
    });
  }

  /** What the canvas shows, once anything that is due has been painted. */
  picture() {
    return this.canvas.evaluate(async (canvas) => {
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      return canvas.toDataURL();
    });
  }
}
