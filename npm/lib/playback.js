// A surface on a canvas: the web export's player draws a shader that the library keeps up to date.
import { Player } from "./web/player.js";
/** @import { Library } from "./library.js" */
/** @import { Clock } from "./web/clock.js" */
/** @import { PlayerOptions } from "./web/player.js" */
/** @import { Description, Texels } from "./web/state.js" */

/**
 * As sumi_texels.
 * @typedef {{texture: number, x: number, y: number, width: number, height: number, whole: boolean,
 *   address: number, stride: number}} Change
 */

/** The player's renderer sets these from its view. */
const VIEW_UNIFORMS = ["sumi_aspect", "sumi_scale"];

/** What the player reads of a surface, in place of the web export's own state. */
class ShaderState {
  version = 0;
  /** By uniform. @type {Map<string, {bytes: Uint8ClampedArray, width: number, texels: Texels}>} */
  #textures = new Map();
  /** @type {[string, number[]][]} */
  #uniforms = [];
  #library;
  #shader;

  /**
   * @param {Library} library
   * @param {number} shader
   * @param {Description} description
   */
  constructor(library, shader, description) {
    this.#library = library;
    this.#shader = shader;
    this.description = description;
  }

  /** Reads every texture, and the maps of each look. @param {Clock} clock */
  readAll(clock) {
    const count = this.description.model?.looks.length ?? 1;
    for (let look = 0; look < count; look++) this.update(clock, look, look === 0);
  }

  /** @param {{time: number, now: number}} moment */
  update({ time, now }, look = 0, all = false) {
    const request = { shader: this.#shader, time, now, look, all };
    const { uniforms, changes } = this.#library.call("updateShader", request);
    this.#uniforms = uniforms;
    for (const change of changes) this.#copy(change, look);
  }

  /** @param {Clock} clock */
  uniforms(clock) {
    this.update(clock);
    return this.#uniforms.filter(([name]) => !VIEW_UNIFORMS.includes(name));
  }

  /** @param {string} uniform */
  texels(uniform) {
    return this.#textures.get(uniform)?.texels;
  }

  dispose() {
    if (!this.#library.fault) this.#library.call("destroyShader", { shader: this.#shader });
  }

  /** @type {(change: Change, look: number) => void} */
  #copy({ texture, x, y, width, height, whole, address, stride }, look) {
    const { name: uniform, kind } = this.description.textures[texture];
    const name = this.description.model?.looks[look].maps[uniform] ?? uniform;
    const texelSize = kind === "table" ? 16 : 4;
    if (whole) {
      const bytes = new Uint8ClampedArray(texelSize * width * height);
      const floats = new Float32Array(bytes.buffer);
      const texels = kind === "table" ? { floats, width, height } : new ImageData(bytes, width);
      this.#textures.set(name, { bytes, width, texels: /** @type {Texels} */ (texels) });
    }
    const held = this.#textures.get(name);
    if (!held) return;
    for (let line = 0; line < height; line++) {
      const part = this.#library.memory.bytes(address + line * stride, texelSize * width);
      held.bytes.set(part, texelSize * ((y + line) * held.width + x));
    }
    held.texels.version = (held.texels.version ?? 0) + 1;
  }
}

export class Playback extends Player {
  /** @type {ShaderState | undefined} */
  #state;
  /** Is called once, when it is disposed of. @type {(() => void) | undefined} */
  onDispose;

  /**
   * @param {Library} library
   * @param {{surface: number, mesh?: number}} subject
   */
  start(library, subject) {
    const { shader, picture } = library.call("createShader", subject);
    this.#state = new ShaderState(library, shader, picture.description);
    this.#state.readAll(this.clock);
    this.mesh = picture.mesh;
    this.show(/** @type {any} */ (this.#state), picture.shaders);
  }

  /**
   * Takes note that a parameter was set.
   * @param {boolean} atOnce Lays text out now, so that an error is thrown to whoever set it.
   */
  follow(atOnce) {
    if (!this.#state) return;
    if (atOnce) this.#state.update(this.clock);
    this.#state.version++;
  }

  dispose() {
    super.dispose();
    this.#state?.dispose();
    this.onDispose?.();
    this.#state = this.onDispose = undefined;
  }
}

/**
 * `clock` can be paused and set. `camera` and `crop` are the view, and null for the default one.
 * @typedef {Pick<Player, "canvas" | "clock" | "camera" | "crop" | "draw" | "dispose">} Playing
 * @typedef {PlayerOptions} PlayOptions
 */
