// The camera of `sumi render`: it looks at the mesh's centre, with a vertical view of 40 degrees.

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
 */

const RADIANS = Math.PI / 180;
const VIEW_SLOPE = Math.tan(20 * RADIANS);
const FIT_MARGIN = 1.04;
const DEGREES_A_PIXEL = 0.4;

/** A flat picture is the quad, lit as if seen from where it just fills the view. */
export const FLAT_VIEW = {
  modelView: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -0.5 / VIEW_SLOPE, 1],
  projection: [2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1],
};

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @type {(mesh: Mesh, camera: Camera, aspect: number) => number} */
function distanceOf(mesh, camera, aspect) {
  const halfView = Math.atan(VIEW_SLOPE * Math.min(aspect, 1));
  return camera.distance || (FIT_MARGIN * mesh.radius) / Math.sin(halfView);
}

/**
 * Column-major matrices, from the object to the camera and from there to clip space.
 * @param {Mesh} mesh
 * @param {Camera} camera
 * @param {number} aspect
 */
export function viewOf(mesh, camera, aspect) {
  const distance = distanceOf(mesh, camera, aspect);
  const far = distance + 1.01 * mesh.radius;
  const near = Math.max(distance - 1.01 * mesh.radius, far / 1000);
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

/**
 * Makes a drag turn the camera, the wheel or a pinch zoom it, and a double click reset it.
 * @param {{canvas: HTMLCanvasElement, mesh: Mesh | null, camera: Camera | null}} player
 * @param {AbortSignal} signal Ends it.
 */
export function followPointer(player, signal) {
  const { canvas } = player;
  /** @type {Map<number, PointerEvent>} */
  const pressed = new Map();

  /** @type {(right: number, down: number, zoom: number) => void} */
  function move(right, down, zoom) {
    const { mesh } = player;
    if (!mesh) return;
    const camera = player.camera ?? { yaw: mesh.yaw, pitch: mesh.pitch, distance: 0 };
    const distance = zoom * distanceOf(mesh, camera, canvas.width / canvas.height);
    player.camera = {
      yaw: camera.yaw - right * DEGREES_A_PIXEL,
      pitch: clamp(camera.pitch + down * DEGREES_A_PIXEL, -90, 90),
      distance: zoom === 1 ? camera.distance : clamp(distance, mesh.radius / 10, mesh.radius * 50),
    };
  }

  /** @param {PointerEvent} event */
  function press(event) {
    if (!player.mesh || event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, event);
  }

  /** @param {PointerEvent} event */
  function drag(event) {
    const last = pressed.get(event.pointerId);
    if (!last) return;
    pressed.set(event.pointerId, event);
    const other = [...pressed.values()].find((finger) => finger !== event);
    if (!other) return move(event.x - last.x, event.y - last.y, 1);
    /** @param {PointerEvent} finger */
    const span = (finger) => Math.hypot(finger.x - other.x, finger.y - other.y) || 1;
    move(0, 0, span(last) / span(event));
  }

  /** @param {WheelEvent} event */
  function roll(event) {
    if (!player.mesh) return;
    event.preventDefault();
    move(0, 0, Math.exp(event.deltaY / 800));
  }

  canvas.addEventListener("pointerdown", press, { signal });
  canvas.addEventListener("pointermove", drag, { signal });
  canvas.addEventListener("lostpointercapture", (up) => pressed.delete(up.pointerId), { signal });
  canvas.addEventListener("wheel", roll, { signal, passive: false });
  canvas.addEventListener("dblclick", () => (player.camera = null), { signal });
}
