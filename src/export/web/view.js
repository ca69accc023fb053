// How a surface is seen: flat, or by the camera of `sumi render`, which looks at the mesh's centre
// with a vertical view of 40 degrees.
/** @import { Gesture } from "./gestures.js" */

/**
 * @typedef {object} Mesh
 * @property {number[]} centre
 * @property {number} radius
 * @property {number} yaw of the view that suits it
 * @property {number} pitch
 * @property {string} vertices in base64, floats: a position, a normal and a UV for each
 * @property {string} corners in base64, three 32-bit indices for each triangle
 *
 * @typedef {object} Camera
 * @property {number} yaw degrees
 * @property {number} pitch degrees
 * @property {number} distance 0 for one at which the mesh fits
 *
 * @typedef {object} Crop The part of a flat picture that is shown.
 * @property {number} x of its centre; the picture's edges are at -1 and 1
 * @property {number} y
 * @property {number} zoom 1 or more
 *
 * @typedef {object} View Column-major matrices.
 * @property {Float32List} modelView from the object to the camera
 * @property {Float32List} projection from there to clip space
 */

const RADIANS = Math.PI / 180;
const VIEW_SLOPE = Math.tan(20 * RADIANS);
const FIT_MARGIN = 1.04;
const DEGREES_A_PIXEL = 0.4;
const LARGEST_ZOOM = 64;
const WHOLE_PICTURE = { x: 0, y: 0, zoom: 1 };

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @type {(mesh: Mesh) => Camera} */
const cameraFor = ({ yaw, pitch }) => ({ yaw, pitch, distance: 0 });

/** @type {(mesh: Mesh, camera: Camera, aspect: number) => number} */
function distanceOf(mesh, camera, aspect) {
  const halfView = Math.atan(VIEW_SLOPE * Math.min(aspect, 1));
  return camera.distance || (FIT_MARGIN * mesh.radius) / Math.sin(halfView);
}

/**
 * A flat picture is the quad, lit as if seen from where it just fills the view.
 * @type {(crop: Crop | null) => View}
 */
export function flatView(crop) {
  const { x, y, zoom } = crop ?? WHOLE_PICTURE;
  return {
    modelView: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -0.5 / VIEW_SLOPE, 1],
    projection: [2 * zoom, 0, 0, 0, 0, 2 * zoom, 0, 0, 0, 0, 0, 0, -x * zoom, -y * zoom, 0, 1],
  };
}

/** @type {(mesh: Mesh, camera: Camera | null, aspect: number) => View} */
export function meshView(mesh, camera, aspect) {
  camera ??= cameraFor(mesh);
  const distance = distanceOf(mesh, camera, aspect);
  const far = distance + 1.01 * mesh.radius;
  const nearFromInside = Math.min(far / 1e3, Math.max(distance / 100, far / 1e6));
  const near = Math.max(distance - 1.01 * mesh.radius, nearFromInside);
  const modelView = new DOMMatrix()
    .translate(0, 0, -distance)
    .rotate(camera.pitch, 0, 0)
    .rotate(0, -camera.yaw, 0)
    .translate(...mesh.centre.map((coordinate) => -coordinate));
  const projection = new Float32Array(16);
  projection[0] = 1 / (aspect * VIEW_SLOPE);
  projection[5] = 1 / VIEW_SLOPE;
  projection[10] = (near + far) / (near - far);
  projection[11] = -1;
  projection[14] = (2 * near * far) / (near - far);
  return { modelView: modelView.toFloat32Array(), projection };
}

/** @type {(mesh: Mesh, camera: Camera | null, aspect: number, gesture: Gesture) => Camera} */
export function steerCamera(mesh, camera, aspect, { right = 0, down = 0, zoom = 1 }) {
  camera ??= cameraFor(mesh);
  const distance = distanceOf(mesh, camera, aspect) / zoom;
  return {
    yaw: camera.yaw - right * DEGREES_A_PIXEL,
    pitch: clamp(camera.pitch + down * DEGREES_A_PIXEL, -90, 90),
    distance: zoom === 1 ? camera.distance : clamp(distance, mesh.radius / 10, mesh.radius * 50),
  };
}

/** @type {(crop: Crop | null, box: DOMRect, gesture: Gesture) => Crop} */
export function steerCrop(crop, box, { right = 0, down = 0, zoom: factor = 1, at }) {
  const old = crop ?? WHOLE_PICTURE;
  const zoom = clamp(old.zoom * factor, 1, LARGEST_ZOOM);
  /** @type {(centre: number, pointer: number, shift: number) => number} */
  const follow = (centre, pointer, shift) =>
    clamp(centre + pointer / old.zoom - (pointer + shift) / zoom, 1 / zoom - 1, 1 - 1 / zoom);
  const [across, up] = [2 / box.width, -2 / box.height];
  return {
    x: follow(old.x, at ? (at.x - box.left) * across - 1 : 0, right * across),
    y: follow(old.y, at ? (at.y - box.bottom) * up - 1 : 0, down * up),
    zoom,
  };
}
