// All that a script can read: dropped files, and the examples and fonts that the catalog lists.
import { baseOf } from "../../cli/preview/page/paths.js";
import { Files, normalise } from "../../npm/lib/files.js";
import { fetchOwn } from "../catalog.js";
/** @import { Catalog, Face } from "../catalog.js" */
/** @import { Work } from "../messages.js" */

/** By address. @type {Map<string, ArrayBuffer>} */
const fetched = new Map();

/** As fontconfig compares them. @param {string} family */
const folded = (family) => family.toLowerCase().replaceAll(" ", "");

/** The nearest of the family's faces, or the one with that file's name. @type {(faces: Face[], path: string) => Face | undefined} */
function faceFor(faces, path) {
  const [, family, weight, italic] = /^font\.system\/(.*)\/(\d+)(\/italic)?$/s.exec(path) ?? [];
  if (!family) return faces.find(({ file }) => file === baseOf(path));
  /** @param {Face} face */
  const distance = (face) =>
    Math.abs(face.weight - Number(weight)) + (face.italic === Boolean(italic) ? 0 : 1000);
  return faces
    .filter(({ families }) => families.map(folded).includes(folded(family)))
    .sort((a, b) => distance(a) - distance(b))[0];
}

export class Reader {
  files = new Files({}, (path) => this.#find(path));
  /** @type {Set<string>} */
  asked = new Set();
  /** @type {Set<string>} */
  missing = new Set();
  /** @type {string[]} */
  #failed = [];
  #work;
  #catalog;
  #onwait;

  /**
   * @param {Work} work
   * @param {Catalog} catalog
   * @param {(font?: string) => void} onwait Hears that a fetch begins.
   */
  constructor(work, catalog, onwait) {
    this.#work = work;
    this.#catalog = catalog;
    this.#onwait = onwait;
  }

  /** So that the fetches which failed are tried again. */
  forgetFailures() {
    for (const path of this.#failed.splice(0)) this.files.forget(path);
  }

  /** A browser does not tell a dropped file's folder, so its name alone counts. @param {string} path */
  #find(path) {
    const { dropped, folder } = this.#work;
    const name = baseOf(path).normalize();
    this.asked.add(name);
    const own = dropped.find((file) => file.name === name);
    if (own) return own;
    const example = normalise(`./${folder}/${path}`);
    if (this.#catalog.files.includes(example)) return this.#fetch(path, `examples/${example}`);
    const face = faceFor(this.#catalog.faces, path);
    if (face) return this.#fetch(path, `fonts/${face.file}`, face.families[0]);
    this.missing.add(path);
  }

  /** @type {(path: string, address: string, font?: string) => ArrayBuffer | Promise<ArrayBuffer>} */
  #fetch(path, address, font) {
    const held = fetched.get(address);
    if (held) return held;
    this.#onwait(font);
    const arrival = fetchOwn(address).then((response) => response.arrayBuffer());
    arrival.then(
      (bytes) => fetched.set(address, bytes),
      () => this.#failed.push(path),
    );
    return arrival;
  }
}
