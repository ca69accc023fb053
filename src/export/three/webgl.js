// For WebGLRenderer: the surface spliced into one of three.js's own materials, so that lights, fog,
// shadows and skinning work.
import * as THREE from "three";
/** @import { Feed, Uniforms } from "./feed.js" */
/** @import { Adapter, Lighting } from "./material.js" */

/**
 * @typedef {object} Chunks GLSL to go before three.js's own.
 * @property {string} vertex
 * @property {string} fragment
 * @property {string[][]} steps the names of its fragment chunks, each with a statement to follow it
 */

/** @type {(source: string, chunk: string, code: string) => string} */
const after = (source, chunk, code) =>
  source.replace(`#include <${chunk}>`, (include) => `${include}\n${code}`);

/** @type {(shader: THREE.WebGLProgramParametersWithUniforms, chunks: Chunks) => void} */
function splice(shader, { vertex, fragment, steps }) {
  shader.vertexShader =
    vertex +
    after(shader.vertexShader, "project_vertex", "host_vertex(transformed, mvPosition.xyz);");
  let source = shader.fragmentShader;
  for (const [chunk, code] of steps) source = after(source, chunk, code);
  // Ours goes first, where three.js's macros cannot touch the author's names.
  shader.fragmentShader = fragment + source;
}

/** WebGPURenderer copies a material's members to a node material, and then calls its `setup`. */
function refuseNodes() {
  throw new Error("this material is for WebGLRenderer; export it with --to three-webgpu");
}

/** @type {(chunks: Chunks, feed: Feed, uniforms: Uniforms, lighting: Lighting, flipV: boolean) => THREE.Material} */
function splicedMaterial(chunks, feed, uniforms, lighting, flipV) {
  const material =
    lighting === "scene"
      ? new THREE.MeshStandardMaterial({ roughness: 1, metalness: 1 })
      : new THREE.MeshBasicMaterial({ toneMapped: false });
  material.defines = { ...material.defines, [`HOST_LIGHTING_${lighting.toUpperCase()}`]: "" };
  Object.assign(material, { defaultAttributeValues: { color: [1, 1, 1, 1], uv1: [0, 0] } });
  material.customProgramCacheKey = () => chunks.vertex + chunks.fragment;
  material.onBeforeRender = (renderer) => {
    feed.limitImages(renderer.capabilities.maxTextureSize);
    feed.follow();
  };
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, uniforms, { host_flip_v: { value: flipV } });
    splice(shader, chunks);
  };
  return Object.assign(material, { setup: refuseNodes });
}

/** @param {number} revision */
function objectionToWebgl(revision) {
  if (revision < 152) return "the surface needs the colour management of r152 or later";
  return (
    (revision === 166 || revision === 167) &&
    "r166 and r167 never call a material's onBeforeRender, which the surface needs; use r168 or later"
  );
}

/** @type {(chunks: Chunks) => Adapter} */
export const webglAdapter = (chunks) => ({
  objection: objectionToWebgl,
  hold: (value) => ({ value }),
  material: (...given) => splicedMaterial(chunks, ...given),
  target: (width, height, options) => new THREE.WebGLRenderTarget(width, height, options),
  flipsTargets: false,
});
