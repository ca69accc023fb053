// A surface as a three.js material that can be set and played, for either of the renderers.
import * as THREE from "three";
import { Clock } from "../web/clock.js";
import { plateOf, SurfaceState } from "../web/state.js";
import { escapeTags } from "../web/texts.js";
import { Feed } from "./feed.js";
import { lookNamed, lookSettings, lookUniforms, slotsOf } from "./looks.js";
/** @import { Times } from "../web/clock.js" */
/** @import { Description, Look, Value } from "../web/state.js" */
/** @import { Fed, Uniforms } from "./feed.js" */

/**
 * @typedef {"scene" | "studio" | "none"} Lighting
 *
 * @typedef {object} MaterialOptions
 * @property {Lighting} [lighting] Default: "scene" if the surface is lit.
 * @property {number} [aspect] Width over height of the UV square, unless the surface has its own.
 * @property {boolean} [flipV] For glTF models, whose v runs downwards.
 * @property {string} [look] Which of a model's materials it stands for. Default: the first.
 * @property {boolean} [flat] The mesh is a square of side 1 that stands for the flat picture, so
 *   relief is measured as if it had the picture's proportions and the surface's scale.
 *
 * @typedef {object} Adapter All that differs between the renderers.
 * @property {(revision: number) => string | false} objection Why a release of three.js will not do.
 * @property {(value: Fed) => {value: any}} hold Makes a uniform.
 * @property {(feed: Feed, uniforms: Uniforms, lighting: Lighting, flipV: boolean) => THREE.Material} material
 *   It reads the uniforms, and has the feed follow its state whenever it is drawn.
 * @property {(width: number, height: number, options: object) => THREE.RenderTarget} target
 * @property {boolean} flipsTargets The top of what is drawn into one lies at v = 0.
 *
 * @typedef {Value | THREE.Color | THREE.Vector2 | THREE.Vector3 | THREE.Vector4} ThreeValue
 */

const LIGHTINGS = ["scene", "studio", "none"];

/** @type {(value: ThreeValue) => Value} */
function plainValue(value) {
  const { Vector2, Vector3, Vector4 } = THREE;
  if (value instanceof Vector2 || value instanceof Vector3 || value instanceof Vector4)
    return [...value];
  if (!(value instanceof THREE.Color)) return value;
  const { r, g, b } = value.getRGB(new THREE.Color(), THREE.SRGBColorSpace);
  return [r, g, b];
}

/** @type {(value: any) => Value} */
function plainItems(value) {
  const ofThree = value?.[0] instanceof THREE.Vector2 || value?.[0] instanceof THREE.Color;
  return ofThree ? value.map(plainValue) : plainValue(value);
}

/** @type {(state: SurfaceState, clock: Clock) => object} */
const membersOf = (state, clock) => ({
  clock,
  parameters: state.description.parameters,
  get: state.get.bind(state),
  textCount: state.textCount.bind(state),
  escape: escapeTags,
  /** @type {(name: string, value: ThreeValue | ThreeValue[], count?: number) => unknown} */
  set: (name, value, count) => state.set(name, plainItems(value), count),
});

/**
 * @param {Description} description
 * @param {Adapter} adapter
 * @param {MaterialOptions} options
 * @param {(clock: Clock) => Times} [timesOf] What the shader is given of the clock.
 */
export async function loadSurface(description, adapter, options, timesOf = (clock) => clock) {
  const objection = adapter.objection(parseInt(THREE.REVISION));
  if (objection) throw new Error(`this is three.js r${THREE.REVISION}, and ${objection}`);
  const { lighting = description.lit ? "scene" : "none", aspect = 1, flipV = false } = options;
  if (!LIGHTINGS.includes(lighting))
    throw new RangeError(`lighting must be one of ${JSON.stringify(LIGHTINGS)}`);

  const state = await SurfaceState.load(description);
  const clock = new Clock();
  const feed = new Feed(state, timesOf(clock), adapter.hold);
  feed.putNumbers("sumi_aspect", [aspect]);
  feed.putNumbers("host_stretch", options.flat ? plateOf(description, aspect) : [1, 1, 1]);

  /** @type {(look?: Look, placement?: THREE.Matrix4) => THREE.Material} */
  function material(look = lookNamed(description, options.look), placement = new THREE.Matrix4()) {
    const own = look ? lookUniforms(look, placement, feed, adapter.hold) : {};
    const made = adapter.material(feed, { ...feed.uniforms, ...own }, lighting, flipV);
    made.transparent = !description.opaque;
    // A slot may start with a copy of a texture, which the feed does not know of.
    const maps = Object.keys(look?.maps ?? {}).map((uniform) => own[uniform].value);
    made.addEventListener("dispose", () => [feed, ...maps].forEach((held) => held.dispose()));
    return Object.assign(made, look && { ...lookSettings(look), slots: slotsOf(description, own) });
  }
  return { material, feed, members: membersOf(state, clock) };
}

/** @type {(description: Description, adapter: Adapter, options: MaterialOptions) => Promise<object>} */
export async function makeMaterial(description, adapter, options) {
  const { material, members } = await loadSurface(description, adapter, options);
  return Object.assign(material(), members);
}
