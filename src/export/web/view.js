// How a surface is seen: flat, or by the camera of `sumi render`, which looks at the mesh's centre
// with a vertical view of 40 degrees.
/** @import { Gesture } from "./gestures.js" */

/**
 * @typedef {object} Mesh
 * @property {number[]} scale from the object to the world
 * @property {number[]} centre of a sphere that holds it, in the world
 * @property {number} radius
 * @property {number} yaw of the surface's own camera, or else of the view that suits the mesh
 * @property {number} pitch
 * @property {number} distance
 * @property {string} vertices in base64, floats: a position, a normal and a UV for each
 * @property {string} [secondUvs] in base64, two floats for each vertex
 * @property {string} [colors] in base64, four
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
 * @typedef {object} View
 * @property {Float32List} modelView from the object to the camera, column by column
 * @property {Float32List} projection from there to clip space
 * @property {number[]} scale of the object
 * @property {number} aspect of the UV square, for a surface that has none of its own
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
export const cameraFor = ({ yaw, pitch, distance }) => ({ yaw, pitch, distance });

/** @type {(mesh: Mesh, camera: Camera, aspect: number) => number} */
function distanceOf(mesh, camera, aspect) {
  const halfView = Math.atan(VIEW_SLOPE * Math.min(aspect, 1));
  return camera.distance || (FIT_MARGIN * mesh.radius) / Math.sin(halfView);
}

/**
 * The crop along x and along y, kept inside the picture. Zoom is counted from the size at which the
 * whole picture fits, so it is less along an axis on which the canvas has room to spare.
 * @type {(crop: Crop, canvasAspect: number, aspect: number) => {centre: number, zoom: number}[]}
 */
function axesOf({ x, y, zoom }, canvasAspect, aspect) {
  const along = (/** @type {number} */ centre, /** @type {number} */ share) => {
    const own = Math.max(zoom * Math.min(share, 1), 1);
    return { centre: clamp(centre, 1 / own - 1, 1 - 1 / own), zoom: own };
  };
  return [along(x, aspect / canvasAspect), along(y, canvasAspect / aspect)];
}

/**
 * A flat picture is the quad, lit as if seen from where it just fills the view.
 * @type {(crop: Crop | null, canvasAspect: number, aspect: number) => View}
 */
export function flatView(crop, canvasAspect, aspect) {
  const [x, y] = axesOf(crop ?? WHOLE_PICTURE, canvasAspect, aspect);
  const shift = [-x.centre * x.zoom, -y.centre * y.zoom];
  return {
    modelView: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -0.5 / VIEW_SLOPE, 1],
    projection: [2 * x.zoom, 0, 0, 0, 0, 2 * y.zoom, 0, 0, 0, 0, 0, 0, ...shift, 0, 1],
    scale: [1, 1, 1],
    aspect,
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
    .translate(...mesh.centre.map((coordinate) => -coordinate))
    .scale(...mesh.scale);
  const projection = new Float32Array(16);
  projection[0] = 1 / (aspect * VIEW_SLOPE);
  projection[5] = 1 / VIEW_SLOPE;
  projection[10] = (near + far) / (near - far);
  projection[11] = -1;
  projection[14] = (2 * near * far) / (near - far);
  return { modelView: modelView.toFloat32Array(), projection, scale: mesh.scale, aspect: 1 };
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

/** @type {(crop: Crop | null, box: DOMRect, aspect: number, gesture: Gesture) => Crop} */
export function steerCrop(crop, box, aspect, { right = 0, down = 0, zoom: factor = 1, at }) {
  const old = crop ?? WHOLE_PICTURE;
  const zoom = clamp(old.zoom * factor, 1, LARGEST_ZOOM);
  const [x, y] = axesOf(old, box.width / box.height, aspect);
  /** @type {(axis: typeof x, pointer: number, shift: number) => number} */
  const follow = (axis, pointer, shift) => {
    const centre = axis.centre + (pointer - ((pointer + shift) * old.zoom) / zoom) / axis.zoom;
    return clamp(centre, 1 / zoom - 1, 1 - 1 / zoom);
  };
  const [across, up] = [2 / box.width, -2 / box.height];
  return {
    x: follow(x, at ? (at.x - box.left) * across - 1 : 0, right * across),
    y: follow(y, at ? (at.y - box.bottom) * up - 1 : 0, down * up),
    zoom,
  };
}
