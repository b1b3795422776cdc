// Problems in, by file, by drop or as text, and problems and solutions out.
import { button, field } from "./controls.js";
import { div, fill, html } from "./dom.js";
import { card, row } from "./layout.js";

/**
 * Text as a file. A plain field would have its line ends rewritten, and no name for errors.
 * @param {string} text
 * @param {string} name
 */
export function textFile(text, name) {
  return new File([text], name);
}

export class Opener {
  #onFiles;

  /**
   * @param {(files: File[]) => Promise<boolean>} onFiles Tells whether they were good.
   * @param {{example?: string, multiple?: boolean}} options With an example, text can be pasted.
   */
  constructor(onFiles, { example, multiple }) {
    this.#onFiles = onFiles;
    const picker = html("input", { type: "file", multiple, hidden: true });
    picker.addEventListener("change", () => {
      if (picker.files?.length) onFiles([...picker.files]);
      picker.value = ""; // so that the same file can be chosen again, once it is mended
    });
    const buttons = row(
      button("Open file", () => picker.click(), { icon: "open" }),
      picker,
    );
    this.element = div("opener", buttons);
    if (example) this.#offerPasting(buttons, example);
  }

  /**
   * @template {HTMLElement} E
   * @param {E} target
   */
  takeDropsOn(target) {
    target.addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    target.addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.#onFiles([...event.dataTransfer.files]);
    });
    return target;
  }

  /**
   * @param {HTMLElement} buttons
   * @param {string} example
   */
  #offerPasting(buttons, example) {
    const text = html("textarea", { rows: 7, wrap: "off", spellcheck: "false" });
    text.placeholder = example;
    const read = async () => {
      if (await this.#onFiles([textFile(text.value, "pasted text")])) setOpen(false);
    };
    const sheet = div("folded", field("Text", text), button("Read text", read, { primary: true }));
    const opener = button("Paste", () => setOpen(sheet.hidden), { icon: "paste" });
    /** @param {boolean} isOpen */
    const setOpen = (isOpen) => {
      sheet.hidden = !isOpen;
      opener.ariaExpanded = String(isOpen);
      if (opener.isConnected) (isOpen ? text : opener).focus();
    };
    setOpen(false);
    buttons.append(opener);
    this.element.append(sheet);
  }
}

/** @typedef {{name: string, text: () => string}} Download */

/** @template {string} Label */
export class DownloadCard {
  /** @type {Partial<Record<Label, Download | null>>} */
  #offers = {};
  /** @type {Map<Label, HTMLButtonElement>} */
  #buttons = new Map();
  #command = html("code", { class: "command" });

  /** @param {Label[]} labels */
  constructor(labels) {
    for (const label of labels) {
      const element = button(label, () => save(this.#offers[label]), { icon: "download" });
      element.disabled = true;
      this.#buttons.set(label, element);
    }
    this.element = card("Download", row(...this.#buttons.values()), this.#command);
  }

  /**
   * @param {Record<Label, Download | null>} offers
   * @param {string} command One that takes the files.
   */
  offer(offers, command) {
    this.#offers = offers;
    for (const [label, element] of this.#buttons) element.disabled = !offers[label];
    // A word at a time, so that no line breaks inside an option.
    fill(
      this.#command,
      ...command.split(" ").flatMap((word, index) => [index > 0 && " ", html("span", {}, word)]),
    );
  }
}

/**
 * The two forms in which the command writes an answer.
 * @param {import("../api.js").Answer<unknown> | null} answer
 * @param {string} name
 */
export function answerFiles(answer, name) {
  const text = answer?.text;
  return {
    Solution: typeof text === "string" ? { name: `${name}.txt`, text: () => text } : null,
    JSON: answer && { name: `${name}.json`, text: () => `${JSON.stringify(answer.result)}\n` },
  };
}

/** @param {Download | null | undefined} download */
function save(download) {
  if (!download) return;
  const href = URL.createObjectURL(new Blob([download.text()]));
  html("a", { href, download: download.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
