// A surface kept in a texture, which is drawn again only when something that it shows has changed.
import * as THREE from "three";
import { pacedTimes } from "../web/clock.js";
import { loadSurface } from "./material.js";
/** @import { Description } from "../web/state.js" */
/** @import { Adapter } from "./material.js" */

/**
 * @typedef {object} TextureOptions
 * @property {number} [width] In texels. A missing side follows from the other and the aspect.
 * @property {number} [height]
 * @property {"studio" | "none"} [lighting]
 * @property {boolean} [flipV] For glTF models, whose v runs downwards.
 * @property {boolean} [premultipliedAlpha]
 */

const DEFAULT_TEXTURE_SIDE = 1024;

/** @type {(aspect: number, options: TextureOptions) => number[]} */
function textureSize(aspect, { width, height }) {
  for (const [name, side] of Object.entries({ width, height }))
    if (side !== undefined && !(Number.isInteger(side) && side > 0))
      throw new RangeError(`the texture's ${name} must be a whole number above 0, not ${side}`);
  const across = width ?? (height ? height * aspect : DEFAULT_TEXTURE_SIDE * Math.min(aspect, 1));
  return [across, height ?? across / aspect].map((side) => Math.round(side) || 1);
}

/**
 * A flat picture as sumi draws it: the quad of side 1, just filling a view of 40 degrees.
 * @param {THREE.Material} material
 * @param {number[]} scale The quad has it in the world, and the view undoes it.
 * @param {boolean} upsideDown
 */
function flatStage(material, scale, upsideDown) {
  const quad = new THREE.Mesh(new THREE.PlaneGeometry(), material);
  const camera = new THREE.PerspectiveCamera(40).translateZ(0.5 / Math.tan(Math.PI / 9));
  quad.scale.fromArray(scale);
  camera.matrixWorldAutoUpdate = false;
  camera.matrixWorld.compose(camera.position.multiply(quad.scale), camera.quaternion, quad.scale);
  camera.matrixWorldInverse.copy(camera.matrixWorld).invert();
  if (upsideDown) {
    // The frustum is mirrored, and not the quad, so that `position` and the light stay as they are.
    const mirror = new THREE.Matrix4().makeScale(1, -1, 1);
    camera.updateProjectionMatrix = () => {
      THREE.PerspectiveCamera.prototype.updateProjectionMatrix.call(camera);
      camera.projectionMatrix.premultiply(mirror);
    };
    camera.updateProjectionMatrix();
    quad.geometry.index?.array.reverse();
  }
  return { quad, camera };
}

/** @type {(renderer: any, target: THREE.RenderTarget, stage: ReturnType<flatStage>) => void} */
function drawInto(renderer, target, { quad, camera }) {
  const before = [
    renderer.getRenderTarget(),
    renderer.getActiveCubeFace(),
    renderer.getActiveMipmapLevel(),
  ];
  const inHeadset = renderer.xr.enabled;
  renderer.xr.enabled = false; // or the headset's camera would replace ours
  renderer.setRenderTarget(target);
  try {
    renderer.render(quad, camera);
  } finally {
    renderer.setRenderTarget(...before);
    renderer.xr.enabled = inHeadset;
  }
}

/**
 * @param {Description} description
 * @param {Adapter} adapter
 * @param {THREE.WebGLRenderer | import("three/webgpu").WebGPURenderer} renderer
 * @param {TextureOptions} options
 */
export async function makeTexture(description, adapter, renderer, options) {
  if (!renderer?.setRenderTarget) throw new TypeError("createTexture takes the renderer first");
  const { lighting = "none", flipV = false, premultipliedAlpha = false } = options;
  if (lighting !== "none" && lighting !== "studio")
    throw new RangeError(`a texture's lighting must be "none" or "studio"`);
  const [width, height] = textureSize(description.aspect || 1, options);
  const surface = await loadSurface(
    description,
    adapter,
    { lighting, aspect: width / height, flat: true },
    (clock) => pacedTimes(clock, description),
  );
  const { feed, members } = surface;
  const material = surface.material();
  if ("init" in renderer && !renderer.hasInitialized()) await renderer.init();
  Object.assign(material, { blending: THREE.NoBlending, premultipliedAlpha });
  const stage = flatStage(material, description.scale, flipV !== adapter.flipsTargets);
  const target = adapter.target(width, height, {
    colorSpace: THREE.SRGBColorSpace,
    generateMipmaps: true,
    minFilter: THREE.LinearMipmapLinearFilter,
    depthBuffer: false,
  });

  let blank = true;
  const lifetime = new AbortController();
  const { signal } = lifetime;
  renderer.domElement.addEventListener("webglcontextrestored", () => (blank = true), { signal });
  return {
    ...members,
    texture: target.texture,
    /** Draws it if it would look different, and says whether it did. */
    update() {
      if (signal.aborted || (!feed.follow() && !blank)) return false;
      drawInto(renderer, target, stage);
      blank = false;
      return true;
    },
    dispose() {
      lifetime.abort();
      for (const owned of [target, material, stage.quad.geometry]) owned.dispose();
    },
  };
}
