// Checking what a viewer shows of a baked model, one channel at a time, against the direct render.
import assert from "node:assert/strict";
import { bake } from "./glb.js";
import { compare, keep, render, sumi } from "./sumi.js";

export const SIZE = { width: 480, height: 360 };

/** Bakes one of the SCENES. Returns its `path` and the point that the camera looks at. */
export async function bakeScene({ file, mesh, maps = "1024x1024", scale = [1, 1, 1] }, ...flags) {
  const { path } = await bake(file, mesh, maps, ...flags);
  const { bounds } = JSON.parse(sumi("info", mesh, "--json"));
  return { path, centre: scale.map((by, i) => (by * (bounds.min[i] + bounds.max[i])) / 2) };
}

/** Rounding two pictures to bytes can alone part their normals by 0.8 degrees. So they are dithered. */
export const DITHERS = [-3, -1, 1, 3].map((eighths) => eighths / 8 / 255);

/** The mean of pictures, in fractions of a byte. */
export function meanOf(pictures) {
  const sum = (i) => pictures.reduce((total, { bytes }) => total + bytes[i], 0);
  return {
    ...SIZE,
    bytes: Float32Array.from(pictures[0].bytes, (_, i) => sum(i) / pictures.length),
  };
}

const pixelsOf = ({ bytes }) =>
  Array.from({ length: bytes.length / 4 }, (_, i) => [...bytes.subarray(4 * i, 4 * i + 4)]);

function degreesBetween(first, second) {
  const [a, b] = [first, second].map((pixel) => pixel.slice(0, 3).map((byte) => byte - 127.5));
  const dot = a.reduce((sum, part, i) => sum + part * b[i], 0);
  return (Math.acos(Math.min(dot / Math.hypot(...a) / Math.hypot(...b), 1)) * 180) / Math.PI;
}

// Pixels beside a silhouette or a crease are left out, since they mix normals.
function checkNormals(pictures) {
  const [actual, expected] = pictures.map(pixelsOf);
  const isSmooth = (at) =>
    [1, -1, SIZE.width, -SIZE.width].every(
      (step) =>
        expected[at + step]?.[3] === 255 && degreesBetween(expected[at], expected[at + step]) < 8,
    );
  const errors = expected.flatMap((pixel, at) =>
    isSmooth(at) ? degreesBetween(pixel, actual[at]) : [],
  );
  const worst = errors.reduce((most, error) => Math.max(most, error), 0);
  assert.ok(errors.length > 20000, "the model fills too little of the picture");
  assert.ok(worst <= 2, `one is ${worst.toFixed(1)} degrees off`);
  return `within ${worst.toFixed(2)} degrees`;
}

/** At half the size. */
function shrunk({ width, height, bytes }) {
  const half = new Uint8Array(bytes.length / 4).map((_, i) => {
    const [x, y] = [(i >> 2) % (width / 2), Math.floor((i >> 2) / (width / 2))];
    const at = 8 * (y * width + x) + (i & 3);
    return (bytes[at] + bytes[at + 4] + bytes[at + 4 * width] + bytes[at + 4 * width + 4]) / 4;
  });
  return { width: width / 2, height: height / 2, bytes: half };
}

// A viewer's filter spreads the ink of a thin stroke, which the direct render draws exactly. So
// blocks are compared at half the size.
function checkLevels([shown, expected]) {
  const covered = pixelsOf(expected).filter(([, , , alpha]) => alpha).length;
  const total = shown.bytes.reduce((sum, byte, i) => sum + Math.abs(byte - expected.bytes[i]), 0);
  const mean = total / (4 * covered);
  assert.ok(mean <= 3, `it is off by ${mean.toFixed(2)}/255 on the mean`);
  assert.ok(!compare(shrunk(shown), shrunk(expected)).block, "a block is wholly off");
  return `within ${mean.toFixed(2)}/255 on the mean`;
}

/** Fails, or says how near a viewer's picture is. Its normals are in the world, from 0 to 1. */
export function checkChannel(shown, scene, channel, name) {
  const flags = channel === "picture" ? [] : ["--channel", channel];
  const view = ["--mesh", scene.mesh, "--camera", scene.camera.join()];
  const expected = scene.normals
    ? meanOf(DITHERS.map((by) => render(scene.normals, SIZE, ...view, "--set", `dither=${by}`)))
    : render(scene.file, SIZE, ...view, ...flags);
  try {
    return `${channel} ${(scene.normals ? checkNormals : checkLevels)([shown, expected])}`;
  } catch (error) {
    assert.fail(`${channel}: ${error.message}; ${keep(shown, expected, `${name} ${channel}`)}`);
  }
}
