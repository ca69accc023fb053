// The sketch that this tab has open. The address holds its source, and the history's state says which
// of the user's it is. So a link opens as a sketch of its own, and never takes another's place.
import { say } from "../../cli/preview/page/words.js";
import { fetchOwn } from "../catalog.js";
import { fragmentFor, scriptAt, scriptIn } from "./links.js";
import { showNotice } from "./notice.js";
import { findSketch, listSketches, newId, saveSketch } from "./sketches.js";
/** @import { Catalog } from "../catalog.js" */
/** @import { Script } from "./links.js" */
/** @import { Sketch } from "./sketches.js" */

const FIRST_EXAMPLE = "clock.lua";
/** Browsers limit how often the address may change. */
const ADDRESS_MILLISECONDS = 500;

/** @type {(path: string, catalog: Catalog) => Promise<Script>} */
async function exampleAt(path, { examples }) {
  if (!examples.some((example) => example.path === path))
    throw new Error(say("There is no example “{}”", path));
  return scriptAt(path, await (await fetchOwn(`examples/${path}`)).text());
}

/** @type {(catalog: Catalog) => Promise<Script | undefined>} */
async function scriptOfAddress(catalog) {
  const fields = new URLSearchParams(location.hash.slice(1));
  const example = fields.get("example");
  if (example !== null) return exampleAt(example, catalog);
  if (!fields.has("code")) return undefined;
  return scriptIn(fields).catch(() => {
    throw new Error(say("This link is damaged, cut short or too long"));
  });
}

export class Desk {
  /** @type {Sketch} */
  sketch = { id: "", changed: 0, name: "", folder: "", source: "" };
  /** The sketch's first id, which its parameters' values are kept under. */
  identity = "";
  onopen = () => {};
  #catalog;
  #openings = 0;
  #addressTimer = 0;

  /** @param {Catalog} catalog */
  constructor(catalog) {
    this.#catalog = catalog;
    addEventListener("popstate", () => this.followAddress());
  }

  /** An address that opens a copy of the sketch, in its reader's language. */
  get link() {
    return location.origin + location.pathname + fragmentFor(this.sketch);
  }

  /** With no script in the address, it is the last that the user changed. */
  async followAddress() {
    const opening = this.#beginOpening();
    const { id = newId(), identity } = history.state ?? {};
    const found =
      findSketch(id) ??
      (await scriptOfAddress(this.#catalog).catch(({ message }) => showNotice(message))) ??
      listSketches()[0] ??
      (await exampleAt(FIRST_EXAMPLE, this.#catalog));
    if (opening === this.#openings) this.#show({ id, changed: 0, ...found }, identity);
  }

  /** Back returns to the one before. @param {Script | Sketch} script */
  open(script) {
    this.#beginOpening();
    history.pushState(null, "");
    this.#show({ id: newId(), changed: 0, ...script });
  }

  /** @param {Partial<Script>} changes */
  change(changes) {
    const { id, changed } = this.sketch;
    // If another tab has changed it meanwhile, each keeps its own.
    const isShared = (findSketch(id)?.changed ?? changed) !== changed;
    this.sketch = { ...this.sketch, ...changes, id: isShared ? newId() : id, changed: Date.now() };
    try {
      saveSketch(this.sketch);
    } catch {
      showNotice(say("The browser will not keep this work. Save it, or copy its link."));
    }
    clearTimeout(this.#addressTimer);
    if (isShared) this.#writeAddress();
    else this.#addressTimer = setTimeout(() => this.#writeAddress(), ADDRESS_MILLISECONDS);
  }

  #beginOpening() {
    clearTimeout(this.#addressTimer);
    showNotice("");
    return ++this.#openings;
  }

  /** @type {(sketch: Sketch, identity?: string) => void} */
  #show(sketch, identity = sketch.id) {
    this.sketch = sketch;
    this.identity = identity;
    this.#writeAddress();
    this.onopen();
  }

  #writeAddress() {
    const { sketch, identity } = this;
    history.replaceState({ id: sketch.id, identity }, "", fragmentFor(sketch));
  }
}
