// A surface's parameters, textures and times as three.js's objects, for either of its renderers.
import * as THREE from "three";
/** @import { Times } from "../web/clock.js" */
/** @import { SurfaceState, Texels, TextureDescription } from "../web/state.js" */

/** @typedef {number | THREE.Vector2 | THREE.Vector3 | THREE.Vector4 | THREE.Matrix4 | THREE.Texture} Fed */
/** @typedef {Record<string, {value: any}>} Uniforms By their names in the shader. */

/** @type {(description: TextureDescription, texels: Texels) => THREE.Texture} */
function textureOf({ filtered, clamp, srgb }, texels) {
  const texture =
    "floats" in texels
      ? new THREE.DataTexture(
          texels.floats,
          texels.width,
          texels.height,
          undefined,
          THREE.FloatType,
        )
      : new THREE.Texture(texels);
  texture.flipY = false;
  if (srgb) texture.colorSpace = THREE.SRGBColorSpace;
  texture.generateMipmaps = filtered;
  texture.magFilter = filtered ? THREE.LinearFilter : THREE.NearestFilter;
  texture.minFilter = filtered ? THREE.LinearMipmapLinearFilter : THREE.NearestFilter;
  texture.wrapS = texture.wrapT = clamp ? THREE.ClampToEdgeWrapping : THREE.RepeatWrapping;
  texture.needsUpdate = true;
  return texture;
}

/** @param {number} width */
const zeroOf = (width) =>
  width > 1 ? new [THREE.Vector2, THREE.Vector3, THREE.Vector4][width - 2]() : 0;

/** @param {number[]} numbers */
export const valueOf = (numbers) =>
  /** @type {any} */ (zeroOf(numbers.length)).fromArray?.(numbers) ?? numbers[0];

/** The uniforms that follow a state and its times, which the materials of a model share. */
export class Feed {
  /** @type {Uniforms} */
  uniforms = {};
  #state;
  #times;
  #hold;
  /** @type {Map<string, {texels: Texels, version?: number, texture: THREE.Texture}>} */
  #textures = new Map();

  /**
   * @param {SurfaceState} state
   * @param {Times} times
   * @param {(value: Fed) => {value: any}} hold Makes one of the renderer's uniforms.
   */
  constructor(state, times, hold) {
    this.#state = state;
    this.#times = times;
    this.#hold = hold;
    this.follow();
  }

  /** Images that are set from now on are shrunk to this. @param {number} side */
  limitImages(side) {
    this.#state.largestSide = side;
  }

  /** Brings them up to date, and says whether any has changed. */
  follow() {
    let changed = false;
    for (const [name, numbers] of this.#state.uniforms(this.#times))
      changed = this.putNumbers(name, numbers) || changed;
    for (const description of this.#state.description.textures)
      changed = this.#followTexture(description) || changed;
    return changed;
  }

  /** @type {(name: string, numbers: number[]) => boolean} */
  putNumbers(name, numbers) {
    const uniform = (this.uniforms[name] ??= this.#hold(zeroOf(numbers.length)));
    const old = uniform.value;
    const changed = numbers.some((number, i) => number !== (old.getComponent?.(i) ?? old));
    uniform.value = old.fromArray?.(numbers) ?? numbers[0];
    return changed;
  }

  dispose() {
    this.#textures.forEach(({ texture }) => texture.dispose());
  }

  /** @param {TextureDescription} description */
  #followTexture(description) {
    const { name, kind, isData } = description;
    const texels = this.#state.texels(name);
    const held = this.#textures.get(name);
    if (!texels || (texels === held?.texels && texels.version === held.version)) return false;
    if (texels === held?.texels) {
      held.version = texels.version;
      held.texture.needsUpdate = true;
      return true;
    }
    held?.texture.dispose();
    const texture = textureOf(description, texels);
    // The browser must leave the bytes alone. It knows that an image which was set is premultiplied,
    // and takes the exported one for straight.
    texture.premultiplyAlpha = Boolean(held) && kind === "sampled" && !isData;
    this.#textures.set(name, { texels, version: texels.version, texture });
    (this.uniforms[name] ??= this.#hold(texture)).value = texture;
    return true;
  }
}
