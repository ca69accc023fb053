// The preview's viewer, fed by an editor and a worker in place of a file and a server.
import { find } from "../../cli/preview/page/dom.js";
import { showRunning, showStatus } from "../../cli/preview/page/status.js";
import { Viewer } from "../../cli/preview/page/viewer.js";
import { say } from "../../cli/preview/page/words.js";
import { adviceFor } from "./advice.js";
import { sortArrivals } from "./arrivals.js";
import { Desk } from "./desk.js";
import { connectDrops } from "./drop.js";
import { Editor } from "./editor/editor.js";
import { connectGallery } from "./gallery.js";
import { scriptName } from "./links.js";
import { showNotice } from "./notice.js";
import { Runner } from "./runner.js";
import { Shelf } from "./shelf.js";
import { connectToolbar } from "./toolbar.js";
import { downloadZip } from "./zip.js";
/** @import { SurfaceAnswer } from "../../cli/preview/page/questions.js" */
/** @import { Catalog } from "../catalog.js" */
/** @import { Progress, Request, Work } from "../messages.js" */

const nameField = find("name", HTMLInputElement);

/** @type {(progress: Progress, request: Request) => void} */
function showProgress(progress, { question }) {
  if (question !== "surface") return;
  if (progress.kind === "running") showRunning();
  else if (progress.font) showStatus(say("Fetching {}…", progress.font), "busy");
}

export class Playground {
  #viewer = new Viewer((question, values) => this.#ask(question, values), downloadZip);
  #runner = new Runner();
  #shelf = new Shelf();
  #catalog;
  #desk;
  #editor;
  /** Counts the changes to the work. */
  #edition = 0;
  /** The names of the files that the script has tried to read. @type {string[]} */
  #asked = [];

  /** @param {Catalog} catalog */
  constructor(catalog) {
    this.#catalog = catalog;
    this.#desk = new Desk(catalog);
    this.#editor = new Editor(find("editor", HTMLElement), {
      families: [...new Set(catalog.faces.flatMap(({ families }) => families))],
      files: () => this.#shelf.files.map(({ name }) => name),
    });
    this.#viewer.onshow = (answer) => this.#markFault(answer);
    this.#runner.onprogress = showProgress;
    this.#desk.onopen = () => this.#showSketch();
    this.#editor.onchange = (source) => this.#change({ source });
    this.#shelf.onchange = () => this.#run();
    this.#shelf.onchoose = (name) => this.#use(name);
    nameField.onchange = () => this.#change({ name: scriptName(nameField.value) });
  }

  async start() {
    await this.#shelf.restore();
    await this.#desk.followAddress();
    connectGallery(this.#catalog.examples, (script) => this.#desk.open(script));
    connectToolbar(this.#desk);
    connectDrops((files) => this.#receive(files));
  }

  #showSketch() {
    const { name, source } = this.#desk.sketch;
    nameField.value = name;
    this.#asked = [];
    this.#editor.open(source);
    this.#run();
  }

  /** @param {Parameters<Desk["change"]>[0]} changes */
  #change(changes) {
    this.#desk.change(changes);
    if (changes.name) nameField.value = changes.name;
    this.#run();
  }

  #run() {
    this.#edition++;
    this.#viewer.refresh();
    this.#runner.outdate();
  }

  /** @returns {Work} */
  get #work() {
    const { name, folder, source } = this.#desk.sketch;
    const { files: dropped, changes: drops } = this.#shelf;
    return { identity: this.#desk.identity, name, folder, source, dropped, drops };
  }

  /** @type {import("../../cli/preview/page/questions.js").Ask} */
  async #ask(question, values) {
    const [work, edition, catalog] = [this.#work, String(this.#edition), this.#catalog];
    const { answer, trace } = await this.#runner.ask({ question, values, work, catalog });
    const { error } = answer;
    if (question === "surface") {
      // The command reports its error among what the script prints, and here it has its own place.
      const printed = trace.printed.replaceAll(`sumi: ${error?.message}\n`, "");
      find("printed", HTMLElement).textContent = printed;
      this.#asked = trace.asked;
    }
    const advice = error && adviceFor(error.message, trace.missing, catalog);
    if (advice) error.message += `\n${advice}`;
    // The editor shows these lines already.
    if (error?.file === work.name) delete error.excerpt;
    return { ...answer, edition, identity: work.identity };
  }

  /** @param {SurfaceAnswer} answer */
  #markFault({ edition, file, error }) {
    if (edition === String(this.#edition))
      this.#editor.mark(error?.file === file ? error : undefined);
  }

  /** @param {File[]} files */
  async #receive(files) {
    const { source } = this.#desk.sketch;
    const { script, shelved, unused } = await sortArrivals(files, source, this.#asked);
    const warning = await this.#shelf.add(shelved);
    if (script) this.#desk.open(script);
    for (const name of unused) this.#use(name);
    if (warning) showNotice(warning);
    this.#run();
  }

  /** @param {string} name */
  #use(name) {
    if (!this.#editor.use(name)) showNotice(say("The script can read this file as “{}”", name));
  }
}
