// What the page asks of the library, over HTTP or in a worker. The answers are written in answers.c.
import { hexOf } from "./editors.js";
/** @import { Shaders } from "./web/renderer.js" */
/** @import { Description, Parameter } from "./web/state.js" */
/** @import { Camera, Mesh } from "./web/view.js" */

/**
 * @typedef {(question: string, values: Record<string, string>) => Promise<any>} Ask
 *
 * @typedef {object} Fault
 * @property {string} message
 * @property {string} [file]
 * @property {number} [line]
 * @property {number} [opening] the line of a bracket that is never closed, or 0
 * @property {[number, string][]} [excerpt] the lines round those, with their numbers
 *
 * @typedef {{description: Description, shaders: Shaders, mesh: Mesh | null}} Picture
 * @typedef {{width: number, height: number, time: number, now: number} & Partial<Camera>} Moment
 *
 * @typedef {object} SurfaceAnswer
 * @property {string} edition changes whenever the file is loaded again
 * @property {string} file
 * @property {string} identity the same however the file is named
 * @property {string[]} options the words that make a command load it in the same way
 * @property {string[]} targets
 * @property {Parameter[]} [defaults]
 * @property {string} [ownMesh] the surface's `mesh`
 * @property {Picture} [picture]
 * @property {Fault} [error]
 *
 * @typedef {{name: string, text?: string, data?: string}} ExportedFile `data` is in base64
 * @typedef {{files?: ExportedFile[], notes?: string[], error?: Fault}} ExportAnswer
 */

/** Thrown by an Ask that will have no answer, for a reason that the page shows in another way. */
export class Unanswered extends Error {}

/** A value as --set takes it. @param {Parameter} parameter */
export function spell({ color, value }) {
  if (value instanceof File) return value.name;
  return color ? hexOf(/** @type {number[]} */ (value)) : String(value);
}

/** @type {(file: Blob) => Promise<string>} */
const base64Of = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/.*,/, ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });

/** @param {Parameter[]} parameters */
async function valuesOf(parameters) {
  const values = /** @type {Record<string, string>} */ ({});
  for (const parameter of parameters) {
    const { kind, name, value } = parameter;
    values[`${kind}.${name}`] = value instanceof File ? await base64Of(value) : spell(parameter);
  }
  return values;
}

export class Questions {
  #ask;
  /** The textures and the mesh of the last picture, which are not sent twice. @type {Map<string, any>} */
  #held = new Map();

  /** @param {Ask} ask */
  constructor(ask) {
    this.#ask = ask;
  }

  /**
   * @param {string} view A built-in mesh, "none", or "" for the surface's own.
   * @param {Parameter[]} edited
   * @returns {Promise<SurfaceAnswer>}
   */
  async surface(view, edited) {
    const answer = await this.#ask("surface", {
      mesh: view,
      held: [...this.#held.keys()].join(" "),
      ...(await valuesOf(edited.filter(({ stores }) => stores === "text"))),
    });
    const { picture } = answer;
    if (picture) {
      /** @param {any} part */
      const complete = (part) => part && { ...this.#held.get(part.key), ...part };
      const { textures } = picture.description;
      for (const texture of textures) texture.data = complete(texture).data;
      picture.mesh = complete(picture.mesh);
      const parts = [...textures, picture.mesh].filter(Boolean);
      this.#held = new Map(parts.map((part) => [part.key, part]));
    }
    return answer;
  }

  /**
   * The CPU's picture of that edition as a PNG file, in base64, if there can be one.
   * @param {string} edition
   * @param {string} view As for `surface`.
   * @param {Parameter[]} edited
   * @param {Moment} moment
   * @returns {Promise<string | undefined>}
   */
  async draft(edition, view, edited, moment) {
    if (edited.some(({ stores }) => stores === "image")) return undefined;
    const numbers = Object.fromEntries(Object.entries(moment).map(([key, n]) => [key, String(n)]));
    const answer = await this.#ask("draft", {
      mesh: view,
      ...numbers,
      ...(await valuesOf(edited)),
    });
    return answer.edition === edition ? answer.png : undefined;
  }

  /**
   * @param {string} target
   * @param {Parameter[]} edited
   * @param {boolean} [whole] Gives every file's `data`, in place of the text files' `text`.
   * @returns {Promise<ExportAnswer>}
   */
  async export(target, edited, whole) {
    const values = await valuesOf(edited);
    return this.#ask("export", { to: target, whole: whole ? "yes" : "", ...values });
  }

  /** An image file as a PNG, in base64. @type {(file: Blob) => Promise<string>} */
  async png(file) {
    const { png, error } = await this.#ask("image", { file: await base64Of(file) });
    if (error) throw new Error(error.message);
    return png;
  }
}
