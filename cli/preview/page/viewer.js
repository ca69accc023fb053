// All that the preview and the playground have in common: the picture, its controls and its dialogs.
import { CodeDialog } from "./code.js";
import { connectRenderDialog } from "./commands.js";
import { Controls } from "./controls.js";
import { fillTabs, find } from "./dom.js";
import { recall, remember } from "./memory.js";
import { baseOf } from "./paths.js";
import { Questions, Unanswered } from "./questions.js";
import { Stage } from "./stage.js";
import { hideFault, showFault, showRunning, showSettled } from "./status.js";
import { say, translatePage } from "./words.js";
/** @import { Download } from "./code.js" */
/** @import { Ask, SurfaceAnswer } from "./questions.js" */
/** @import { Parameter, SurfaceState, Value } from "./web/state.js" */

const MESHES = ["none", "quad", "plane", "cube", "sphere", "cylinder", "torus"];

export class Viewer {
  /** Hears each answer once it is shown. @type {(answer: SurfaceAnswer) => void} */
  onshow = () => {};
  #questions;
  #stage = new Stage();
  #controls;
  #code;
  /** What is being shown. */
  #source = { edition: "", file: "", identity: "", options: /** @type {string[]} */ ([]) };
  /** The mesh that the user chose; "" follows the file. */
  #view = "";
  /** Refreshes run one at a time, and one that is waiting covers all who ask meanwhile. */
  #refreshes = Promise.resolve();
  #refreshWaiting = false;
  /** Tells the refresh that is running of one that is waiting. */
  #outdating = new AbortController();
  /** Shows the latest picture, if that is yet to be done. @type {(() => Promise<boolean>) | undefined} */
  #pending;

  /**
   * @param {Ask} ask
   * @param {Download} [download] If there is one, the export dialog offers it.
   */
  constructor(ask, download) {
    translatePage();
    this.#questions = new Questions(ask);
    this.#controls = new Controls(
      find("controls", HTMLElement),
      (parameter, value) => this.#parameterChanged(parameter, value),
      (file) => this.#questions.png(file),
    );
    const subject = () => ({ ...this.#source, edited: this.#controls.edited });
    this.#code = new CodeDialog(this.#questions, subject, download);
    connectRenderDialog(subject, () => ({ ...this.#stage.shot, view: this.#view }));
    find("png", HTMLButtonElement).onclick = () => this.#stage.savePng(this.#source.file);
    addEventListener("pagehide", () => this.#remember());
  }

  /** Asks for the surface again, and shows it. */
  refresh() {
    if (this.#refreshWaiting) return this.#refreshes;
    this.#refreshWaiting = true;
    this.#outdating.abort();
    this.#refreshes = this.#refreshes.then(async () => {
      this.#refreshWaiting = false;
      this.#outdating = new AbortController();
      showRunning();
      await this.#load().catch((error) => error instanceof Unanswered || showFault(error));
      // The last answer may have had no picture to take the place of a skipped one.
      if (!this.#refreshWaiting) await this.#showPending().catch(showFault);
    });
    return this.#refreshes;
  }

  /** @returns {Promise<void>} */
  async #load() {
    const controls = this.#controls;
    const [view, asked] = [this.#view, this.#asked()];
    const answer = await this.#questions.surface(view, controls.edited);
    const { edition, defaults, ownMesh = "none", picture, error } = answer;
    const isOther = answer.identity !== this.#source.identity;
    if (isOther) await this.#turnTo(answer.identity);
    const isNew = isOther || edition !== this.#source.edition;
    // On the way to a word, an input method shows letters that the font need not have.
    if (error && controls.composing && !isNew) return showSettled();
    find("no-controls", HTMLElement).hidden = defaults?.length !== 0;
    if (defaults || isOther) controls.show(defaults ?? []);
    if (isNew) this.#showEdition(answer);
    this.#showViews(ownMesh);
    if (this.#asked() !== asked) {
      if (isOther) return this.#load();
      // A parameter has come back, with the text that the user gave it before.
      this.refresh();
    }
    if (!error) hideFault();
    if (picture)
      this.#pending = () =>
        this.#stage.show(picture, view || ownMesh, {
          adjust: (state) => this.#apply(state),
          draft: (moment) => this.#questions.draft(edition, view, controls.edited, moment),
          outdated: this.#outdating.signal,
        });
    await this.#showPending().catch((fault) => {
      if (!error) throw fault; // the script's own error matters more
    });
    if (error || !this.#pending) showFault(error);
    this.onshow(answer);
  }

  async #showPending() {
    const show = this.#pending;
    this.#pending = undefined;
    if (show && !(await show())) this.#pending = show;
  }

  /** All that the library's answer depends on, besides the file. */
  #asked() {
    const texts = this.#controls.edited.filter(({ stores }) => stores === "text");
    return JSON.stringify([this.#view, texts]);
  }

  /** Each file has values and a view of its own. @param {string} identity */
  async #turnTo(identity) {
    this.#remember();
    const { edits = [], view = "", pose } = await recall(identity);
    this.#source.identity = identity;
    this.#controls.edits = edits;
    this.#view = view;
    this.#pending = undefined;
    this.#stage.reset(pose);
  }

  #remember() {
    const { identity } = this.#source;
    const [{ edits }, { pose }] = [this.#controls, this.#stage];
    if (identity) remember(identity, { edits, view: this.#view, pose });
  }

  /** @param {SurfaceAnswer} answer */
  #showEdition({ edition, file, identity, options, targets }) {
    this.#source = { edition, file, identity, options };
    document.title = `${baseOf(file)} · sumi`;
    Object.assign(find("file", HTMLElement), { textContent: baseOf(file), title: file });
    this.#code.update(targets);
  }

  /** @param {string} ownMesh */
  #showViews(ownMesh) {
    const meshes = MESHES.includes(ownMesh) ? MESHES : [...MESHES, ownMesh];
    const labels = meshes.map((mesh, i) =>
      i < MESHES.length ? say(i ? mesh : "flat") : baseOf(mesh),
    );
    fillTabs(find("views", HTMLElement), labels, meshes.indexOf(this.#view || ownMesh), (i) => {
      this.#view = meshes[i] === ownMesh ? "" : meshes[i];
      this.refresh();
    });
  }

  /** Text is set already, by the library. @param {SurfaceState} state */
  async #apply(state) {
    const pictures = this.#controls.edited.filter(({ stores }) => stores === "image");
    await Promise.all(pictures.map(({ name, value }) => state.set(name, value)));
    for (const { name, stores, value } of this.#controls.edited)
      if (stores === "numbers") state.set(name, value);
  }

  /** @type {(parameter: Parameter, value?: Value) => void} */
  #parameterChanged({ name, kind, stores, labels, value: initial }, value) {
    const { player } = this.#stage;
    // After an error, the picture may be older than its controls.
    const drawn = player.parameters.some(
      (other) => other.name === name && other.kind === kind && `${other.labels}` === `${labels}`,
    );
    this.#remember();
    if (stores !== "numbers") this.refresh();
    else if (drawn) player.set(name, value ?? initial);
  }
}
