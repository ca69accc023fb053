// The dialog that shows the exported code for each target.
import { fillTabs, find, make } from "./dom.js";
import { askExport } from "./server.js";
/** @import { ExportAnswer } from "./server.js" */
/** @import { Parameter } from "./web/state.js" */

/** Embedded textures are cut to this many characters on the screen, but copied whole. */
const LONGEST_LINE = 400;

const dialog = find("code", HTMLDialogElement);
const source = find("source", HTMLElement);
const copy = find("copy", HTMLButtonElement);

/** @param {string} text */
function showSource(text) {
  const cut = (/** @type {string} */ line) =>
    line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line;
  const pieces = text
    .split("\n")
    .map(cut)
    .join("\n")
    .split(/((?<=^|\s)\/\/.*)/);
  source.replaceChildren();
  pieces.forEach((piece, i) =>
    source.append(i % 2 ? make("span", { className: "comment" }, piece) : piece),
  );
}

export class CodeDialog {
  /** @type {string[]} */
  #targets = [];
  #file = "";
  #target = 0;
  #chosenFile = 0;
  #edited;
  #requests = 0;

  /** @param {() => Parameter[]} edited */
  constructor(edited) {
    this.#edited = edited;
    find("show-code", HTMLButtonElement).onclick = () => {
      dialog.showModal();
      this.#choose(this.#target, this.#chosenFile);
    };
  }

  /** Follows a new edition of the file. @type {(file: string, targets: string[]) => void} */
  update(file, targets) {
    this.#file = file;
    this.#targets = targets;
    if (dialog.open) this.#choose(this.#target, this.#chosenFile);
  }

  /** @type {(target: number, file: number) => Promise<void>} */
  async #choose(target, file) {
    this.#target = target;
    fillTabs(find("targets", HTMLElement), this.#targets, target, (i) => this.#choose(i, 0));
    copy.disabled = true;
    const request = ++this.#requests;
    const answer = await askExport(this.#targets[target], this.#edited()).catch((error) => ({
      error,
    }));
    if (request === this.#requests) this.#show(answer, file);
  }

  /** @type {(answer: ExportAnswer, chosen: number) => void} */
  #show(answer, chosen) {
    const { files = [], notes = [], error } = answer;
    const readable = files.filter(({ text }) => text !== undefined);
    this.#chosenFile = chosen < readable.length ? chosen : 0;
    const text = readable[this.#chosenFile]?.text ?? "";
    const names = readable.map(({ name }) => name);
    fillTabs(find("files", HTMLElement), names, this.#chosenFile, (i) => this.#show(answer, i));
    source.classList.toggle("refused", Boolean(error));
    showSource(error?.message ?? text);

    const command = `sumi export ${this.#file} --to ${this.#targets[this.#target]} -o DIR`;
    const others = files.filter((file) => !readable.includes(file)).map(({ name }) => name);
    const advice = others.length ? `It also needs ${others.join(", ")}: run ${command}` : command;
    find("notes", HTMLElement).replaceChildren(
      ...[advice, ...notes].map((note) => make("li", {}, note)),
    );

    Object.assign(copy, { disabled: Boolean(error), textContent: "Copy" });
    copy.onclick = async () => {
      await navigator.clipboard.writeText(text);
      copy.textContent = "Copied";
    };
  }
}
