// What the material for one of a model's looks has of its own: its slots, its place and its blending.
import * as THREE from "three";
import { valueOf } from "./feed.js";
/** @import { Description, Look } from "../web/state.js" */
/** @import { Fed, Feed, Uniforms } from "./feed.js" */

/** @type {(description: Description, name?: string) => Look | undefined} The first, by default. */
export function lookNamed({ model }, name) {
  const looks = model?.looks ?? [];
  const found = name === undefined ? looks[0] : looks.find((look) => look.name === name);
  if (found || name === undefined) return found;
  const names = JSON.stringify(looks.map((look) => look.name));
  throw new RangeError(`there is no look "${name}"; the surface has ${names}`);
}

/**
 * @param {Look} look
 * @param {THREE.Matrix4} placement From the mesh to its model's root.
 * @param {Feed} feed
 * @param {(value: Fed) => {value: any}} hold
 * @returns {Uniforms}
 */
export function lookUniforms({ values, maps }, placement, feed, hold) {
  const numbers = Object.entries(values).map(([uniform, value]) => [uniform, valueOf(value)]);
  // WebGPURenderer makes one binding of slots that start with one texture, so they get copies.
  const textures = Object.entries(maps).map(([uniform, name], i, all) => {
    const { value } = feed.uniforms[name];
    return [uniform, all.findIndex(([, other]) => other === name) < i ? value.clone() : value];
  });
  const places = [
    ["host_placement", placement],
    ["host_unplacement", placement.clone().invert()],
  ];
  return Object.fromEntries(
    [...numbers, ...textures, ...places].map(([uniform, value]) => [uniform, hold(value)]),
  );
}

/** The uniforms that users may change, by their own names. @type {(description: Description, own: Uniforms) => Uniforms} */
export function slotsOf({ model, textures }, own) {
  const maps = textures.filter(({ slot }) => slot).map(({ name, slot }) => [name, slot]);
  const names = [...Object.entries(model?.slots ?? {}), ...maps];
  return Object.fromEntries(names.map(([uniform = "", slot]) => [slot, own[uniform]]));
}

/** A mask's holes are cut out, and what remains may still be translucent. @param {Look} look */
export const lookSettings = ({ name, alpha, doubleSided }) => ({
  name,
  transparent: alpha !== "opaque",
  depthWrite: alpha !== "blend",
  alphaTest: alpha === "mask" ? 1 / 255 : 0,
  side: doubleSided ? THREE.DoubleSide : THREE.FrontSide,
});
