// For WebGPURenderer: the surface as the colour and the channels of a node material. The renderer
// takes WGSL, or GLSL where it has fallen back to WebGL 2.
import * as THREE from "three/webgpu";
import { Library, snippet } from "./snippets.js";
/** @import { Feed } from "./feed.js" */
/** @import { Adapter, Lighting } from "./material.js" */
/** @import { Code, Named, ShaderNode } from "./snippets.js" */

/**
 * @typedef {object} NodeShader
 * @property {Code} vertex
 * @property {Code} fragment
 * @property {Code} frameCall sets the vectors in the vertex stage
 * @property {string[]} frameVectors
 * @property {boolean} linear the layers' colours are, and not sRGB
 * @property {Record<string, string>} calls of the entries, by name; empty for one that is absent
 * @property {Record<string, string>} channels the calls of those that lighting takes
 *
 * @typedef {(type: string, call: string, named?: Named) => ShaderNode} Caller
 */

const OLDEST_WEBGPU_RELEASE = 182;

/** @type {ShaderNode} */
const TSL = THREE.TSL;

/** @type {Record<string, (material: ShaderNode, value: ShaderNode) => void>} */
const CHANNEL_SETTERS = {
  metallic: (material, value) => (material.metalnessNode = TSL.materialMetalness.mul(value)),
  smoothness: (material, value) =>
    (material.roughnessNode = TSL.materialRoughness.mul(value.oneMinus())),
};

/** @param {ShaderNode} value */
const atCentroid = (value) => TSL.varying(value).setInterpolation("perspective", "centroid");

/**
 * Drivers put the centroid in different places, so it serves only where the pixel's centre is far
 * outside the triangle.
 * @param {ShaderNode} normal
 */
function steady(normal) {
  const [centre, centroid] = [TSL.varying(normal), atCentroid(normal)];
  return TSL.mix(centre, centroid, TSL.step(centroid.length().mul(0.1), centre.distance(centroid)));
}

/** In camera space, on the viewer's side. For BackSide, three.js swaps the front and the back. */
const facingNormal = () =>
  TSL.Fn((/** @type {ShaderNode} */ { material }) =>
    steady(TSL.transformNormalToView(TSL.normalLocal))
      .normalize()
      .mul(material.side === THREE.BackSide ? -1 : TSL.faceDirection),
  )();

const secondUv = () =>
  TSL.Fn((/** @type {ShaderNode} */ { geometry }) =>
    geometry.hasAttribute("uv1") ? TSL.uv(1) : TSL.uv(),
  )();

/** On a model, these are measured from its root. @param {Named} uniforms */
function placedInputs({ host_placement: placement, host_unplacement: back }) {
  if (!placement) return {};
  const root = TSL.modelWorldMatrix.mul(back);
  const lengthOf = (/** @type {number[]} */ ...axis) => root.mul(TSL.vec4(...axis, 0)).length();
  return {
    host_position: TSL.varying(placement.mul(TSL.vec4(TSL.positionGeometry, 1)).xyz),
    host_normal: steady(back.transpose().mul(TSL.vec4(TSL.normalGeometry, 0)).xyz.normalize()),
    host_scale: TSL.vec3(lengthOf(1, 0, 0), lengthOf(0, 1, 0), lengthOf(0, 0, 1)),
  };
}

/** The pattern follows the mesh at rest, and so sticks to one that is skinned or morphed. */
function meshInputs(/** @type {boolean} */ flipV) {
  /** @param {ShaderNode} own */
  const upright = (own) => (flipV ? TSL.vec2(own.x, own.y.oneMinus()) : own);
  const uv = upright(TSL.uv());
  return {
    host_map_uv: TSL.varying(TSL.vec4(uv, upright(secondUv()))),
    host_vertex_color: TSL.vertexColor(),
    host_uv: TSL.varying(uv),
    host_centroid_uv: atCentroid(uv),
    host_position: TSL.varying(TSL.positionGeometry),
    host_normal: steady(TSL.normalGeometry),
    host_world: TSL.positionWorld,
    host_scale: TSL.modelScale.abs(),
    host_view_normal: facingNormal(),
    host_view_position: TSL.positionView,
    host_clip_w: TSL.cameraProjectionMatrix.mul(TSL.vec4(TSL.positionView, 1)).w,
  };
}

/** The frame's vectors as flat varyings, each named "passed_" and its own name. */
function frameInputs(/** @type {NodeShader} */ shader, /** @type {Named} */ named) {
  const done = snippet("float", shader.frameCall, named, new Library(shader.vertex, named));
  const pass = (/** @type {string} */ vector) =>
    TSL.varying(snippet("vec4", vector, {}, done)).setInterpolation("flat", "either");
  return Object.fromEntries(shader.frameVectors.map((name) => [`passed_${name}`, pass(name)]));
}

/** @type {(shader: NodeShader, feed: Feed, uniforms: Named, flipV: boolean) => Caller} */
function callerFor(shader, feed, uniforms, flipV) {
  const inputs = { ...uniforms, ...meshInputs(flipV), ...placedInputs(uniforms) };
  const library = new Library(shader.fragment, uniforms);
  feed.limitImages(8192); // what a WebGPU device has, unless it was asked for more
  library.onRenderUpdate(() => void feed.follow());
  const globals = shader.frameVectors.map((name) => `${name} = passed_${name};`).join("");
  const setUp = `host_nearness = 1.0 / host_clip_w; ${globals}`;
  const named = { ...inputs, ...frameInputs(shader, inputs) };
  // An entry may be built first in any of three.js's branches or passes, so each sets the globals.
  return (type, call, values) =>
    snippet(type, values ? call : setUp + call, values ?? named, library);
}

/**
 * three.js works in linear light, with straight alpha.
 * @type {(call: Caller, entry: string, linear: boolean) => ShaderNode}
 */
function straightColor(call, entry, linear) {
  const color = call("vec4", "sumi_unpremultiply(color)", { color: call("vec4", entry) });
  if (linear) return color;
  const rgb = call("vec3", "sumi_to_linear(rgb)", { rgb: color.rgb.saturate() });
  return TSL.vec4(rgb, color.a.saturate());
}

/**
 * The two shares of the sum stay apart, since three.js lights only one of them.
 * @type {(call: Caller, shader: NodeShader) => {color: ShaderNode, emissive?: ShaderNode}}
 */
function colorAndEmission(call, { calls, linear }) {
  const color = straightColor(call, calls.layers, linear);
  if (!calls.emitted) return { color };
  const glow = call("vec4", calls.emitted);
  /** @type {(below: ShaderNode, above: ShaderNode) => ShaderNode} */
  const add = (below, above) => call("vec4", "sumi_add_emission(below, above)", { below, above });
  return {
    color: add(color, TSL.vec4(0, 0, 0, glow.a)),
    emissive: add(TSL.vec4(0, 0, 0, color.a), glow).rgb,
  };
}

/** @type {(call: Caller, shader: NodeShader) => THREE.Material} */
function litMaterial(call, shader) {
  const material = new THREE.MeshStandardNodeMaterial({ roughness: 1, metalness: 1 });
  const { color, emissive } = colorAndEmission(call, shader);
  material.colorNode = TSL.vec4(TSL.materialColor).mul(color);
  if (emissive) material.emissiveNode = TSL.materialEmissive.add(emissive);
  const { material: both, relief_normal: tilt } = shader.calls;
  const named = both ? { host_material: call("vec2", both) } : undefined;
  for (const [channel, entry] of Object.entries(shader.channels))
    CHANNEL_SETTERS[channel](material, call("float", entry, named));
  if (tilt) material.normalNode = call("vec3", tilt);
  return material;
}

/** @type {(call: Caller, shader: NodeShader, lighting: Lighting) => ShaderNode} */
function finishedColor(call, shader, lighting) {
  if (lighting === "studio" && shader.calls.surface)
    return straightColor(call, shader.calls.surface, false);
  const { color, emissive } = colorAndEmission(call, shader);
  return emissive ? TSL.vec4(color.rgb.add(emissive).saturate(), color.a) : color;
}

/** @type {(call: Caller, shader: NodeShader, lighting: Lighting) => THREE.Material} */
function unlitMaterial(call, shader, lighting) {
  const material = new THREE.MeshBasicNodeMaterial();
  material.colorNode = TSL.vec4(TSL.materialColor).mul(finishedColor(call, shader, lighting));
  return material;
}

/** Only WebGLRenderer calls a material's `onBeforeRender`. */
function refuseWebglRenderer() {
  throw new Error("this material is for WebGPURenderer; export it with --to three");
}

/** @type {(shader: NodeShader) => Adapter} */
export const webgpuAdapter = (shader) => ({
  objection: (revision) =>
    revision < OLDEST_WEBGPU_RELEASE &&
    `the surface needs the node materials of r${OLDEST_WEBGPU_RELEASE} or later`,
  // A texture that is given no coordinates would ask the mesh for UVs.
  hold: (value) =>
    value instanceof THREE.Texture ? TSL.texture(value, TSL.vec2(0)) : TSL.uniform(value),
  material(feed, uniforms, lighting, flipV) {
    const call = callerFor(shader, feed, uniforms, flipV);
    const material =
      lighting === "scene" ? litMaterial(call, shader) : unlitMaterial(call, shader, lighting);
    return Object.assign(material, { onBeforeRender: refuseWebglRenderer });
  },
  target: (width, height, options) => new THREE.RenderTarget(width, height, options),
  flipsTargets: true,
});
