// A surface's parameters and textures as they are now, whichever renderer draws them.
import { LiveArray } from "./array.js";
import { brightestFor, decodeBytes, decodeColor, decodePicture, decodeTexels } from "./decode.js";
import { LiveTexture } from "./live.js";
import { LiveTexts } from "./texts.js";
/** @import { Items } from "./array.js" */
/** @import { Pace, Times } from "./clock.js" */
/** @import { Picture } from "./decode.js" */
/** @import { LiveDescription, Table } from "./live.js" */

/**
 * @typedef {object} Description
 * @property {number} aspect 0 if the surface takes the picture's
 * @property {number[]} scale the surface's own, which a flat picture has
 * @property {number} loop seconds, or 0
 * @property {Pace} timePace
 * @property {Pace} nowPace
 * @property {boolean} lit
 * @property {boolean} opaque
 * @property {boolean} animated
 * @property {Parameter[]} parameters
 * @property {TextureDescription[]} textures
 * @property {LiveDescription} [live] absent if no text or array is set here
 * @property {Model} [model] absent if the surface reads nothing of one
 *
 * @typedef {object} Parameter
 * @property {string} name
 * @property {string} kind as the Lua file names it: "number", "vec2", "color" and so on
 * @property {Value} value
 * @property {number} [min]
 * @property {number} [max]
 * @property {number} [step]
 * @property {string[]} [labels] a choice's, whose value is an index among them
 * @property {"numbers" | "image" | "text" | "array"} stores
 * @property {number} [width] how many numbers it has, or each of its items, from 1 to 4
 * @property {number} [maxLength] an array's
 * @property {number} [slot] an array's table in the live texture, if there is one
 * @property {boolean} [color] whether they are sRGB, with straight alpha
 * @property {string} [uniform] its name in the shader, if that reads the numbers
 *
 * @typedef {number | number[] | Picture | Items} Value
 *
 * @typedef {object} TextureDescription
 * @property {string} name of its uniform
 * @property {"table" | "raw" | "sampled"} kind floats; bytes; premultiplied bytes with mipmaps
 * @property {number} width
 * @property {number} height
 * @property {boolean} [isData] it holds numbers, which get no profile and no premultiplying
 * @property {boolean} filtered
 * @property {boolean} clamp
 * @property {string} data in base64: a table's floats, or a PNG file
 * @property {string} [parameter] the image that replaces it
 * @property {string} [slot] its name for users, if it has no data but shows each look's map
 * @property {boolean} [isMap] it is no uniform, but is shown by slots. These come last
 * @property {boolean} [srgb] it has straight alpha, and the GPU decodes its colours
 *
 * @typedef {object} Model
 * @property {boolean} flipV its file's v runs downwards
 * @property {Record<string, string>} slots by uniform, the users' name for each look's value
 * @property {Look[]} looks
 * @property {Section[]} sections
 *
 * @typedef {object} Look One distinct material and set of parts.
 * @property {string} name
 * @property {"opaque" | "mask" | "blend"} alpha
 * @property {boolean} doubleSided
 * @property {Record<string, number[]>} values by uniform
 * @property {Record<string, string>} maps by uniform, the name of a texture
 *
 * @typedef {object} Section A run of triangles with one material.
 * @property {number} first
 * @property {number} count
 * @property {number} look
 * @property {string} material
 * @property {string[]} names of its mesh, its node and the node's ancestors
 *
 * @typedef {(ImageBitmap | Table) & {version?: number}} Texels
 */

/**
 * The size in metres of the plate that a flat picture stands for, as relief measures it.
 * @type {(description: Description, pictureAspect: number) => number[]}
 */
export function plateOf({ aspect, scale: [, height] }, pictureAspect) {
  return [(aspect || pictureAspect) * height, height, height];
}

/** What a parameter takes, for a message. @param {Parameter} parameter */
function wantedBy({ stores, width, color, labels }) {
  if (labels) return `one of ${JSON.stringify(labels)}, or its index`;
  if (stores === "text") return "a string";
  if (stores === "image") return "a URL, a Blob, an image or a canvas";
  if (color) return "a CSS colour in sRGB, or [r, g, b, a] from 0 to 1";
  return width === 1 ? "a finite number" : `[${[..."xyzw"].slice(0, width).join(", ")}]`;
}

/** @type {(value: unknown, count: number) => value is number[]} */
const isVector = (value, count) =>
  Array.isArray(value) && value.length === count && value.every(Number.isFinite);

/** @type {(value: Value, brightest: number) => number[] | null} */
function convertColor(value, brightest) {
  if (typeof value === "string") return decodeColor(value);
  const isColor = isVector(value, 3) || isVector(value, 4);
  return isColor && value.every((part) => Math.abs(part) <= brightest) ? value : null;
}

/**
 * The value as the parameter takes it, or null if it does not suit.
 * @type {(parameter: Parameter, value: Value) => Value | null}
 */
function convert({ stores, width = 0, color, labels, value: initial }, value) {
  if (labels) {
    const index = typeof value === "string" ? labels.indexOf(value) : value;
    return typeof index === "number" && index in labels ? index : null;
  }
  if (stores === "text") return typeof value === "string" ? value : null;
  if (stores === "image")
    return typeof value === "number" || Array.isArray(value) ? null : (value ?? null);
  if (color) return convertColor(value, brightestFor(/** @type {number[]} */ (initial)));
  if (width === 1) return Number.isFinite(value) ? value : null;
  return isVector(value, width) ? value : null;
}

/** @type {(texture: TextureDescription) => Promise<Texels>} */
async function decodeTexture({ kind, data, width, height }) {
  if (kind !== "table") return decodeTexels(data);
  return { floats: new Float32Array(decodeBytes(data).buffer), width, height };
}

/** What holds a parameter's value, to be written over. @param {Parameter} parameter */
function holderOf({ stores, value, width = 1, maxLength = 0 }) {
  if (stores !== "array") return Array.isArray(value) ? value.slice() : value;
  const largest = width === 4 ? brightestFor(/** @type {number[]} */ (value)) : undefined;
  const array = new LiveArray(width, maxLength, largest);
  array.set(/** @type {Items} */ (value));
  return array;
}

export class SurfaceState {
  /** Goes up with each change. */
  version = 0;
  /** Of a texture on this GPU. An image that is set is shrunk to it. Until a renderer says, a desktop's. */
  largestSide = 16384;
  /** By uniform, as the description has them. @type {Map<string, Texels>} */
  #decoded;
  /** By uniform, the images that have been set. @type {Map<string, Texels>} */
  #pictures = new Map();
  /** @type {LiveTexture | undefined} */
  #live;
  /** @type {LiveTexts | undefined} */
  #texts;
  /** By name. @type {Map<string, {parameter: Parameter, value: Value | LiveArray}>} */
  #settings;
  /** Requests for images are numbered, since they may finish in any order. */
  #requests = 0;
  /** For each image parameter, the request that it shows. @type {Map<string, number>} */
  #shownRequests = new Map();

  /**
   * @param {Description} description
   * @param {Map<string, Texels>} decoded
   */
  constructor(description, decoded) {
    const { parameters, live } = description;
    this.description = description;
    this.#decoded = decoded;
    this.#settings = new Map(
      parameters.map((parameter) => [parameter.name, { parameter, value: holderOf(parameter) }]),
    );
    if (!live) return;
    this.#live = new LiveTexture(live, /** @type {Table} */ (decoded.get(live.texture)));
    this.#texts = new LiveTexts(live, this.#live);
  }

  /**
   * @param {Description} description
   * @param {SurfaceState} [earlier] Lends the textures that have not changed.
   */
  static async load(description, earlier) {
    const decoded = new Map();
    const loads = description.textures.map(async (texture) => {
      if (texture.slot) return;
      const lent = earlier && earlier.#lend(texture);
      decoded.set(texture.name, lent ?? (await decodeTexture(texture)));
    });
    await Promise.all(loads);
    return new SurfaceState(description, decoded);
  }

  /** @param {string} name */
  get(name) {
    const { value } = this.#setting(name);
    if (value instanceof LiveArray) return value.get();
    return Array.isArray(value) ? value.slice() : value;
  }

  /**
   * How many characters a text parameter shows, once all are revealed.
   * @param {string} name
   */
  textCount(name) {
    if (this.#setting(name).parameter.stores !== "text")
      throw new TypeError(`parameter "${name}" is not a text`);
    return this.#texts?.count(name) ?? 0;
  }

  /**
   * Throws, and changes nothing, if the name or the value is wrong.
   * @param {string} name
   * @param {Value} value
   * @param {number} [count] For an array: how many of the items to take. By default, all.
   * @returns {Promise<void> | void} For an image, a promise that it has loaded.
   */
  set(name, value, count) {
    const { parameter, value: old } = this.#setting(name);
    if (old instanceof LiveArray)
      return this.#setItems(parameter, old, /** @type {Items} */ (value), count);
    const converted = convert(parameter, value);
    if (converted === null) throw new TypeError(`parameter "${name}" needs ${wantedBy(parameter)}`);
    if (parameter.stores === "image")
      return this.#setPicture(name, /** @type {Picture} */ (converted));
    if (converted === old) return;
    if (typeof converted === "string") this.#texts?.set(name, converted);
    if (Array.isArray(old) && Array.isArray(converted))
      for (let i = 0; i < old.length; i++) old[i] = converted[i] ?? 1;
    this.#store(name, Array.isArray(old) ? old : converted);
  }

  /**
   * The components of each uniform that follows the clock or a parameter, by its name.
   * @param {Times} clock
   */
  uniforms(clock) {
    const time = clock.timeIn(this.description.loop);
    /** @type {[string, number[]][]} */
    const all = [
      ["sumi_time", [time]],
      // What a float cannot hold, without which motion would jerk after some hours.
      ["sumi_time_rest", [time - Math.fround(time)]],
      ["sumi_now", [clock.now]],
    ];
    for (const { parameter, value } of this.#settings.values())
      if (parameter.uniform)
        all.push([parameter.uniform, /** @type {number[]} */ ([value].flat())]);
    return all;
  }

  /** A texture as it is now: another object or version if it has changed. @param {string} uniform */
  texels(uniform) {
    if (uniform === this.description.live?.texture) return this.#live?.texels;
    return this.#pictures.get(uniform) ?? this.#decoded.get(uniform);
  }

  /** @param {TextureDescription} texture */
  #lend({ name, data }) {
    const same = this.description.textures.some((own) => own.name === name && own.data === data);
    return same ? this.#decoded.get(name) : undefined;
  }

  /** @param {string} name */
  #setting(name) {
    const found = this.#settings.get(name);
    if (found) return found;
    const names = JSON.stringify([...this.#settings.keys()]);
    throw new RangeError(`there is no parameter "${name}"; the surface has ${names}`);
  }

  /** @type {(name: string, value: Value) => void} */
  #store(name, value) {
    this.#setting(name).value = value;
    this.version++;
  }

  /** @type {(parameter: Parameter, array: LiveArray, items: Items, count?: number) => void} */
  #setItems({ name, slot }, array, items, count) {
    const fault = array.set(items, count);
    if (fault) throw new TypeError(`parameter "${name}" ${fault}`);
    if (slot !== undefined) this.#live?.replace(slot, array.rows);
    this.version++;
  }

  /** @type {(name: string, picture: Picture) => Promise<void>} */
  async #setPicture(name, picture) {
    const textures = this.description.textures.filter(({ parameter }) => parameter === name);
    const request = ++this.#requests;
    const bitmaps = await Promise.all(
      textures.map((texture) => decodePicture(picture, texture, this.largestSide)),
    );
    if (request < (this.#shownRequests.get(name) ?? 0)) return;
    this.#shownRequests.set(name, request);
    textures.forEach((texture, i) => this.#pictures.set(texture.name, bitmaps[i]));
    this.#store(name, picture);
  }
}
