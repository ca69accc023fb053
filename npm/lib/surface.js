// A loaded surface: its parameters, its pictures and its exports.
import { SumiError } from "./errors.js";
import {
  BOOLEAN,
  check,
  checkOptions,
  integer,
  isVector,
  NUMBER,
  POSITIVE,
  STRING,
} from "./options.js";
import { Playback } from "./playback.js";
import { sendValue } from "./values.js";
import { Clock } from "./web/clock.js";
import { decodeBytes } from "./web/decode.js";
/** @import { Files } from "./files.js" */
/** @import { Library } from "./library.js" */
/** @import { Rule } from "./options.js" */
/** @import { Playing, PlayOptions } from "./playback.js" */
/** @import { Parameter, Pixels, Value } from "./values.js" */

/**
 * @typedef {object} RenderOptions
 * @property {number} [width] Default: as the surface's aspect says.
 * @property {number} [height] Default: likewise, or 512 if there is no width either.
 * @property {number} [time] Seconds. Default: 0.
 * @property {number} [now] Seconds since local midnight. Default: the real clock.
 * @property {string} [background] A colour. Default: none.
 * @property {boolean} [flat] Ignore the mesh.
 * @property {{yaw: number, pitch: number, distance?: number}} [camera] Degrees round the mesh.
 * @property {number} [spin] Turns of the mesh about its upright axis.
 * @property {[number, number, number]} [scale] Of the mesh in the world.
 * @property {boolean} [bake] Draw the unlit colour in the mesh's UV space.
 *
 * @typedef {object} PictureOptions
 * @property {"png" | "jpeg"} [format] Default: "png".
 * @property {number} [dpi] Pixels an inch, which the file records.
 * @property {number} [quality] Of a JPEG, from 1 to 100. Default: 95.
 *
 * @typedef {object} ExportedFile
 * @property {string} name
 * @property {Uint8Array<ArrayBuffer>} bytes
 * @property {string} [text] The same as a string, if it is a text file.
 *
 * @typedef {{surface: number, mesh?: number}} Addresses
 */

const DEFAULT_HEIGHT = 512;
const LONGEST_SIDE = 16384;

/** @type {Record<keyof RenderOptions, Rule>} */
const RENDER_RULES = {
  width: integer(1, LONGEST_SIDE),
  height: integer(1, LONGEST_SIDE),
  time: NUMBER,
  now: NUMBER,
  background: STRING,
  flat: BOOLEAN,
  camera: [
    "{yaw, pitch, distance?}",
    (view) => isVector([view?.yaw, view?.pitch, view?.distance ?? 0], 3),
  ],
  spin: NUMBER,
  scale: ["[x, y, z]", (factors) => isVector(factors, 3)],
  bake: BOOLEAN,
};

/** @type {Record<keyof PictureOptions, Rule>} */
const PICTURE_RULES = {
  format: ["'png' or 'jpeg'", (format) => format === "png" || format === "jpeg"],
  dpi: POSITIVE,
  quality: integer(1, 100),
};

/** @type {(library: Library, addresses: Addresses) => void} */
export function destroy(library, { surface, mesh }) {
  if (library.fault) return;
  library.call("destroyMesh", { mesh });
  library.call("destroy", { surface });
}

/** Frees a surface that was dropped without `dispose`. @type {FinalizationRegistry<[Library, Addresses]>} */
const dropped = new FinalizationRegistry((held) => destroy(...held));

/** `load` makes one. */
export class Surface {
  #library;
  /** @type {Addresses | undefined} */
  #addresses;
  #origin;
  #files;
  /** @type {Set<Playback>} */
  #playbacks = new Set();
  /** By parameter, the latest call of `set`. @type {Map<string, object>} */
  #requests = new Map();

  /**
   * @internal
   * @param {Library} library
   * @param {Addresses} addresses
   * @param {{path: string, mesh?: string}} origin As `load` was given them.
   * @param {Files} files
   */
  constructor(library, addresses, origin, files) {
    this.#library = library;
    this.#addresses = addresses;
    this.#origin = origin;
    this.#files = files;
    dropped.register(this, [library, addresses], this);
    const facts = this.#call("describe");
    /** Width over height, or 0 if it takes the picture's. @readonly @type {number} */
    this.aspect = facts.aspect;
    /** Seconds after which its time wraps, or 0. @readonly @type {number} */
    this.loop = facts.loop;
    /** Those that `set` takes. @readonly @type {readonly Parameter[]} */
    this.parameters = facts.parameters.map(
      (/** @type {Parameter} */ { name, kind, min, max, step, labels }) =>
        JSON.parse(JSON.stringify({ name, kind, min, max, step, labels })),
    );
    /** Each `param.plain` as text, by name. Only `load` sets them. @readonly @type {Record<string, string>} */
    this.plain = Object.fromEntries(
      facts.plain.map((/** @type {any} */ { name, value }) => [name, value]),
    );
  }

  /** What its author should know, though it is no error. Drawing may add more. @type {string[]} */
  get notes() {
    return this.#call("describe").notes;
  }

  /**
   * A parameter's value. An array gives its components end to end, and an image its path.
   * @param {string} name
   * @returns {number | number[] | string}
   */
  get(name) {
    return this.#call("get", { index: this.#indexOf(name) });
  }

  /**
   * Throws, and changes nothing, if the name or the value is wrong.
   * @param {string} name
   * @param {Value} value
   * @returns {Promise<void> | void} A promise if a file must arrive first, as an image's may.
   */
  set(name, value) {
    const index = this.#indexOf(name);
    const isPath = this.parameters[index].kind === "image" && typeof value === "string";
    const request = {};
    this.#requests.set(name, request);
    return this.#files.complete(() => {
      try {
        if (this.#requests.get(name) === request) this.#assign(index, value);
      } finally {
        if (isPath) this.#files.forget(value);
      }
    });
  }

  /** Returns a parameter to the script's default. @param {string} name */
  reset(name) {
    this.#indexOf(name);
    this.#requests.delete(name);
    this.#call("reset", { name });
    for (const playback of this.#playbacks) playback.follow(false);
  }

  /**
   * Draws one frame on the CPU.
   * @param {RenderOptions & {borrow?: boolean}} [options] With `borrow`, the pixels are not copied
   *   out of the library, and last only until the next call on any surface.
   * @returns {Pixels}
   */
  render(options = {}) {
    checkOptions("render", options, { ...RENDER_RULES, borrow: BOOLEAN });
    const { rgba, width, height } = this.#draw(options);
    const { buffer } = this.#library.memory.view;
    const data = new Uint8ClampedArray(buffer, rgba, 4 * width * height);
    return { width, height, data: options.borrow ? data : data.slice() };
  }

  /**
   * Draws one frame on the CPU, and returns it as a PNG or JPEG file.
   * @param {RenderOptions & PictureOptions} [options]
   * @returns {Uint8Array<ArrayBuffer>}
   */
  picture(options = {}) {
    checkOptions("picture", options, { ...RENDER_RULES, ...PICTURE_RULES });
    const {
      format = "png",
      dpi,
      quality,
      background = format === "jpeg" ? "black" : undefined,
    } = options;
    const pixels = this.#draw({ ...options, background });
    const { address, size } = this.#call("encode", { ...pixels, format, dpi, quality });
    return this.#library.memory.bytes(address, size).slice();
  }

  /**
   * The files that `sumi export` writes. The parameters' present values become their defaults.
   * @param {string} target As `--to` takes it: "unity", "godot", "web" and so on.
   * @param {{name?: string}} [options] What the files are named after. Default: the script.
   * @returns {Promise<{files: ExportedFile[], notes: string[]}>}
   */
  async export(target, options = {}) {
    check("export: target", target, STRING);
    checkOptions("export", options, { name: STRING });
    await this.#library.system.fetchBeside?.("templates.bin");
    const request = { ...options, ...this.#origin, target };
    const { files, notes } = await this.#files.complete(() => this.#call("export", request));
    const decode = (/** @type {{name: string, bytes: string, isText: boolean}} */ file) => {
      const bytes = decodeBytes(file.bytes);
      return {
        name: file.name,
        bytes,
        ...(file.isText && { text: new TextDecoder().decode(bytes) }),
      };
    };
    return { files: files.map(decode), notes };
  }

  /**
   * Plays it on a canvas with WebGL 2, until either is disposed of. The picture follows `set`.
   * @param {HTMLCanvasElement} canvas
   * @param {PlayOptions} [options]
   * @returns {Promise<Playing>}
   */
  async play(canvas, options = {}) {
    check("play: canvas", canvas, ["a <canvas>", (given) => given?.getContext]);
    checkOptions("play", options, { flat: BOOLEAN, orbit: BOOLEAN, resize: BOOLEAN });
    const playback = new Playback(canvas, options);
    try {
      await playback.ready;
      const { surface, mesh } = this.#open;
      playback.start(this.#library, { surface, mesh: options.flat ? undefined : mesh });
    } catch (error) {
      playback.dispose();
      throw error;
    }
    this.#playbacks.add(playback);
    playback.onDispose = () => this.#playbacks.delete(playback);
    return playback;
  }

  /** Frees it at once, and stops all that plays it. */
  dispose() {
    for (const playback of this.#playbacks) playback.dispose();
    if (this.#addresses) destroy(this.#library, this.#addresses);
    this.#addresses = undefined;
    this.#requests.clear();
    dropped.unregister(this);
  }

  get #open() {
    if (!this.#addresses) throw new SumiError("argument", "this surface has been disposed of");
    return this.#addresses;
  }

  /** @type {(call: string, request?: object) => any} */
  #call(call, request) {
    return this.#library.call(call, { ...request, surface: this.#open.surface }, this.#files);
  }

  /** @param {string} name */
  #indexOf(name) {
    const index = this.parameters.findIndex((parameter) => parameter.name === name);
    if (index >= 0) return index;
    if (Object.hasOwn(this.plain, name))
      throw new SumiError("argument", `'${name}' is a param.plain: give it to load, in \`values\``);
    const names = this.parameters.map((parameter) => parameter.name).join(", ") || "none";
    throw new SumiError("argument", `there is no parameter '${name}'; the surface has ${names}`);
  }

  /** @type {(index: number, value: Value) => void} */
  #assign(index, value) {
    const parameter = this.parameters[index];
    const { name, kind } = parameter;
    const send = (/** @type {object} */ fields) => this.#call("set", { ...fields, name, index });
    const isLaidOut = kind === "text" && this.#playbacks.size > 0;
    const text = isLaidOut && this.get(name);
    sendValue(this.#library, parameter, value, send);
    try {
      for (const playback of this.#playbacks) playback.follow(isLaidOut);
    } catch (error) {
      send({ text });
      throw error;
    }
  }

  /** @param {RenderOptions} options */
  #draw(options) {
    const aspect = this.aspect || 1;
    const side = (/** @type {number} */ length) => Math.min(Math.round(length) || 1, LONGEST_SIDE);
    const { height = options.width ? side(options.width / aspect) : DEFAULT_HEIGHT } = options;
    const { width = side(height * aspect), now = new Clock().now } = options;
    const mesh = options.flat ? undefined : this.#open.mesh;
    if (options.bake && !mesh)
      throw new SumiError("argument", "`bake` does nothing to a flat picture; give load a `mesh`");
    const pixels = { rgba: this.#library.scratch(4 * width * height), width, height };
    this.#call("render", { ...options, ...pixels, now, mesh });
    return pixels;
  }
}
