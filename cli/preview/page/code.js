// The dialog that shows the exported code for each target.
import { notesFor, showCommand, wordsFor } from "./commands.js";
import { fillList, fillTabs, find, make, offerCopy } from "./dom.js";
import { say } from "./words.js";
/** @import { Subject } from "./commands.js" */
/** @import { ExportAnswer, ExportedFile, Questions } from "./questions.js" */

/** @typedef {(files: ExportedFile[], file: string, target: string) => void} Download */

/** Embedded textures are cut to this many characters on the screen, but copied whole. */
const LONGEST_LINE = 400;

const dialog = find("code", HTMLDialogElement);
const openButton = find("show-code", HTMLButtonElement);
const source = find("source", HTMLElement);
const copy = find("copy", HTMLButtonElement);
const downloadButton = find("download", HTMLButtonElement);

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
  #target = 0;
  #chosenFile = 0;
  #questions;
  #subject;
  #requests = 0;

  /**
   * @param {Questions} questions
   * @param {() => Subject} subject
   * @param {Download} [download]
   */
  constructor(questions, subject, download) {
    this.#questions = questions;
    this.#subject = subject;
    openButton.onclick = () => {
      dialog.showModal();
      this.#choose(this.#target, this.#chosenFile);
    };
    downloadButton.hidden = !download;
    copy.classList.toggle("primary", !download);
    downloadButton.onclick = async () => {
      const [{ file }, target] = [subject(), this.#targets[this.#target]];
      const answer = await this.#ask(true);
      if (answer.files) download?.(answer.files, file, target);
      else this.#show(answer, 0);
    };
  }

  /** Follows a new edition of the file. @type {(targets: string[]) => void} */
  update(targets) {
    this.#targets = targets;
    openButton.disabled = false;
    if (dialog.open) this.#choose(this.#target, this.#chosenFile);
  }

  /** @type {(whole?: boolean) => Promise<ExportAnswer>} */
  #ask(whole) {
    return this.#questions
      .export(this.#targets[this.#target], this.#subject().edited, whole)
      .catch((error) => ({ error }));
  }

  /** @type {(target: number, file: number) => Promise<void>} */
  async #choose(target, file) {
    this.#target = target;
    fillTabs(find("targets", HTMLElement), this.#targets, target, (i) => this.#choose(i, 0));
    const flags = ["--to", this.#targets[target], "-o", "out"];
    showCommand(find("command", HTMLElement), wordsFor("export", this.#subject(), flags));
    copy.disabled = downloadButton.disabled = true;
    source.ariaBusy = "true";
    const request = ++this.#requests;
    const answer = await this.#ask();
    if (request === this.#requests) this.#show(answer, file);
  }

  /** @type {(answer: ExportAnswer, chosen: number) => void} */
  #show(answer, chosen) {
    const { files = [], notes = [], error } = answer;
    // Unity's .meta files would double the tabs, and nobody reads them.
    const readable = files.filter(
      ({ name, text }) => text !== undefined && !name.endsWith(".meta"),
    );
    this.#chosenFile = chosen < readable.length ? chosen : 0;
    const text = readable[this.#chosenFile]?.text ?? "";
    const names = readable.map(({ name }) => name);
    fillTabs(find("files", HTMLElement), names, this.#chosenFile, (i) => this.#show(answer, i));
    source.classList.toggle("refused", Boolean(error));
    source.ariaBusy = "false";
    showSource(error?.message ?? text);

    const others = files.filter((file) => !readable.includes(file)).map(({ name }) => name);
    const advice = others.length ? [say("Also written: {}", others.join(", "))] : [];
    fillList(find("notes", HTMLElement), [...advice, ...notesFor(this.#subject()), ...notes]);
    offerCopy(copy, say("Copy"), text);
    downloadButton.disabled = Boolean(error);
  }
}
