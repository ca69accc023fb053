// Runs in the browser: the exports for WebGPU, used as their users would use them.
import * as THREE from "three/webgpu";
import { modelHosts } from "./dressed.js";
import { sceneHosts } from "./scenes.js";

export * from "./wgsl_host.js";

/** By whether they are made to fall back to WebGL. */
const renderers = new Map();

async function rendererFor({ width, height, forceWebGL = false }) {
  if (!renderers.has(forceWebGL)) {
    const made = new THREE.WebGPURenderer({ alpha: true, antialias: true, forceWebGL });
    renderers.set(forceWebGL, await made.init());
  }
  const renderer = renderers.get(forceWebGL);
  if (!forceWebGL && !renderer.backend.isWebGPUBackend) throw new Error("there is no WebGPU");
  renderer.setSize(width, height, false);
  return renderer;
}

function readPicture(canvas) {
  const { width, height } = canvas;
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  context.drawImage(canvas, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  const bytes = Uint8Array.from(data, (byte, i) =>
    i % 4 === 3 ? byte : Math.round((byte * data[i | 3]) / 255),
  );
  return { width, height, base64: bytes.toBase64() };
}

export const { renderScene, three, threeLit, threeTexture, countDraws } = sceneHosts(
  THREE,
  rendererFor,
  readPicture,
);
export const { threeModel, describeModel, threeChannels } = modelHosts(THREE, renderScene);
