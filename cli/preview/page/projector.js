// From a point of the screen to the spot of the mesh under it, and the projector that hits that spot.
import { decodeBytes } from "./web/decode.js";
/** @import { Mesh, View } from "./web/view.js" */

/** @typedef {{position: number[], normal: number[]}} Spot In object space. */

const VERTEX_FLOATS = 8;
/** Of the mesh's radius. */
const DECAL_SHARE = 0.4;

/** @type {(a: number[], b: number[]) => number} */
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
/** @type {(a: number[], b: number[]) => number[]} */
const cross = ([x, y, z], b) => [y * b[2] - z * b[1], z * b[0] - x * b[2], x * b[1] - y * b[0]];
/** @param {number[]} a */
const unit = (a) => a.map((part) => part / Math.hypot(...a));

/** From object space to clip space. @param {View} view */
export const clipMatrix = ({ projection, modelView }) =>
  new DOMMatrix([...projection]).multiply(new DOMMatrix([...modelView]));

/**
 * The nearest spot that is drawn at a point of the picture, whose edges are at -1 and 1.
 * @type {(mesh: Mesh, view: View, x: number, y: number) => Spot | undefined}
 */
export function spotAt(mesh, view, x, y) {
  const floats = new Float32Array(decodeBytes(mesh.vertices).buffer);
  const corners = new Uint32Array(decodeBytes(mesh.corners).buffer);
  const m = clipMatrix(view).toFloat64Array();
  /** @type {(row: number, at: number) => number} */
  const clip = (row, at) =>
    m[row] * floats[at] + m[4 + row] * floats[at + 1] + m[8 + row] * floats[at + 2] + m[12 + row];
  let nearest = { depth: Infinity, starts: [0], weights: [0] };
  for (let i = 0; i < corners.length; i += 3) {
    const starts = [0, 1, 2].map((k) => corners[i + k] * VERTEX_FLOATS);
    const w = starts.map((at) => clip(3, at));
    // The corners' weights that leave no offset from the point, across or up.
    const areas = cross(
      starts.map((at, k) => clip(0, at) - x * w[k]),
      starts.map((at, k) => clip(1, at) - y * w[k]),
    );
    const weights = areas.map((area) => area / (areas[0] + areas[1] + areas[2]));
    if (!weights.every((weight) => weight >= -1e-9)) continue;
    const depth = dot(weights, w);
    const z = starts.map((at) => clip(2, at));
    if (depth < nearest.depth && dot(weights, z) >= -depth) nearest = { depth, starts, weights };
  }
  const { depth, starts, weights } = nearest;
  /** @param {number} offset */
  const mix = (offset) => starts.reduce((sum, at, k) => sum + weights[k] * floats[at + offset], 0);
  if (depth < Infinity) return { position: [0, 1, 2].map(mix), normal: unit([3, 4, 5].map(mix)) };
}

/**
 * The Lua that throws a square decal squarely onto the spot.
 * @type {(spot: Spot, mesh: Mesh, view: View) => string}
 */
export function projectLine({ position, normal }, { radius, scale }, { modelView }) {
  const direction = normal.map((part) => -part);
  // On a floor or a ceiling, up is where it seems to be from the camera.
  const isLevel = Math.abs(normal[1]) > 0.9;
  const seenUp = unit([0, 1, 2].map((i) => modelView[4 * i + 1] / scale[i] ** 2));
  const level = Math.abs(seenUp[0]) > Math.abs(seenUp[2]) ? [1, 0, 0] : [0, 0, 1];
  const up = isLevel ? level.map((part, i) => (seenUp[i] < 0 ? -part : part)) : [0, 1, 0];
  const right = unit(cross(direction, up));

  /** A length in the world, as one along that axis of the object. @param {number[]} axis */
  const lengthAlong = (axis) =>
    Number(
      ((DECAL_SHARE * radius) / Math.hypot(...axis.map((v, i) => v * scale[i]))).toPrecision(2),
    );
  const [width, height, depth] = [right, cross(right, direction), direction].map(lengthAlong);
  const from = position.map((part, i) => part + (normal[i] * depth) / 2);

  const decimals = Math.max(3 - Math.floor(Math.log10(Math.min(width, height, depth) * 3)), 0);
  /** @type {(parts: number[], digits: number) => string} */
  const list = (parts, digits) =>
    `{ ${parts.map((part) => Number(part.toFixed(digits))).join(", ")} }`;
  const fields = [
    `from = ${list(from, decimals)}`,
    `direction = ${list(direction, 3)}`,
    ...(isLevel ? [`up = ${list(up, 0)}`] : []),
    `size = ${width === height ? width : `{ ${width}, ${height} }`}`,
    `depth = ${depth}`,
  ];
  return `:project { ${fields.join(", ")} }`;
}
