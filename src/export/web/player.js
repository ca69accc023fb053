// A surface playing on a canvas. It draws only when the picture may have changed.
import { pictureBox, SharedCanvas } from "./canvas.js";
import { Clock } from "./clock.js";
import { followGestures } from "./gestures.js";
import { Renderer } from "./renderer.js";
import { SurfaceState } from "./state.js";
import { flatView, meshView, steerCamera, steerCrop } from "./view.js";
import { escapeTags } from "./texts.js";
/** @import { Gesture } from "./gestures.js" */
/** @import { Shaders } from "./renderer.js" */
/** @import { Description, Value } from "./state.js" */
/** @import { Camera, Crop, Mesh } from "./view.js" */

/**
 * @typedef {object} PlayerOptions
 * @property {boolean} [flat] Ignore the surface's mesh.
 * @property {boolean} [orbit] Let the user zoom, and turn the mesh or move the flat picture.
 * @property {boolean} [resize] False keeps the canvas's own width and height.
 */

export class Player {
  clock = new Clock();
  /** Null draws a flat picture. @type {Mesh | null} */
  mesh = null;
  /** Null is the view that suits the mesh. @type {Camera | null} */
  camera = null;
  /** Null is the whole flat picture. @type {Crop | null} */
  crop = null;
  /**
   * The flat picture's width over its height, for a canvas that grows with its CSS variable
   * `--zoom` until it fills its room. With 0, the picture has the canvas's shape.
   */
  flatAspect = 0;
  /** @type {{state: SurfaceState, shaders: Shaders} | undefined} */
  #shown;
  #shared;
  /** Made for each life of the context. @type {Renderer | undefined} */
  #renderer;
  #resize;
  /** The screen pixels that the canvas covers, if known. @type {ResizeObserverSize | undefined} */
  #covered;
  #lifetime = new AbortController();
  /** All that the last picture depended on. @type {unknown[]} */
  #drawn = [];

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {PlayerOptions} options
   */
  constructor(canvas, { orbit = false, resize = true }) {
    this.canvas = canvas;
    this.#shared = SharedCanvas.of(canvas);
    this.#shared.join(this);
    this.#resize = resize;

    const { signal } = this.#lifetime;
    canvas.addEventListener("webglcontextlost", () => (this.#renderer = undefined), { signal });
    canvas.addEventListener("webglcontextrestored", () => this.#restore(), { signal });
    if (orbit) followGestures(canvas, (gesture) => this.#steer(gesture), signal);
    if (resize) this.#measure(signal);
    requestAnimationFrame(() => this.#tick());
  }

  /**
   * Shows a surface. If it fails, the last one stays.
   * @param {Description} description
   * @param {Shaders} shaders
   * @param {(state: SurfaceState) => unknown} [adjust] Sets its parameters before it is seen.
   */
  async load(description, shaders, adjust) {
    const state = await SurfaceState.load(description, this.#shown?.state);
    const { gl } = this.#shared;
    await this.ready;
    state.largestSide = gl.getParameter(gl.MAX_TEXTURE_SIZE) ?? state.largestSide;
    if (!gl.isContextLost()) await (this.#renderer ??= new Renderer(gl)).compile(shaders);
    await adjust?.(state);
    this.show(state, shaders);
  }

  /** Settles once `show` can be called, for the canvas may have given up its context. */
  get ready() {
    return this.#shared.ready;
  }

  /** @type {(state: SurfaceState, shaders: Shaders) => void} */
  show(state, shaders) {
    const { gl } = this.#shared;
    if (!gl.isContextLost()) (this.#renderer ??= new Renderer(gl)).prepare(shaders, state);
    this.#shown = { state, shaders };
  }

  /** The parameters, with their defaults. */
  get parameters() {
    return this.#shown?.state.description.parameters ?? [];
  }

  /** @param {string} name */
  get(name) {
    return this.#shown?.state.get(name);
  }

  /** @type {(name: string, value: Value, count?: number) => Promise<void> | void} */
  set(name, value, count) {
    return this.#shown?.state.set(name, value, count);
  }

  /** How many characters a text parameter shows, once all are revealed. @param {string} name */
  textCount(name) {
    return this.#shown?.state.textCount(name) ?? 0;
  }

  escape = escapeTags;

  /** How the picture is seen now. */
  get view() {
    const { canvas, mesh, camera, crop, flatAspect } = this;
    const aspect = canvas.width / canvas.height;
    return mesh ? meshView(mesh, camera, aspect) : flatView(crop, aspect, flatAspect || aspect);
  }

  /** Draws at once. The canvas can be read until the browser next shows it. */
  draw() {
    if (!this.#shown || this.#shared.gl.isContextLost()) return;
    const { clock, mesh, view } = this;
    this.#renderer?.draw(this.#shown.state, { clock, mesh, view });
  }

  /** Stops drawing, and frees what the GPU holds. */
  dispose() {
    if (this.#lifetime.signal.aborted) return;
    this.#lifetime.abort();
    this.#renderer?.dispose();
    this.#shared.leave(this);
    this.#shown = undefined;
  }

  /** @param {Gesture | null} gesture */
  #steer(gesture) {
    const { canvas, mesh, camera, crop, flatAspect } = this;
    const box = pictureBox(canvas);
    const aspect = box.width / box.height;
    if (mesh) this.camera = gesture && steerCamera(mesh, camera, aspect, gesture);
    else this.crop = gesture && steerCrop(crop, box, flatAspect || aspect, gesture);
  }

  #restore() {
    this.#renderer = new Renderer(this.#shared.gl);
    this.#drawn = [];
    if (this.#shown) this.#renderer.prepare(this.#shown.shaders, this.#shown.state);
  }

  #tick() {
    if (this.#lifetime.signal.aborted) return;
    requestAnimationFrame(() => this.#tick());
    if (!this.#shown || this.#shared.owner !== this) return void (this.#drawn = []);
    const { canvas, clock, mesh, camera, crop } = this;
    if (this.flatAspect) canvas.style.setProperty("--zoom", String(crop?.zoom ?? 1));
    if (this.#resize) this.#shared.fit(this.#covered);
    const { state } = this.#shown;
    const moment = state.description.animated && `${clock.time} ${clock.now}`;
    const view = JSON.stringify([canvas.width, canvas.height, camera, crop]);
    const causes = [state, state.version, moment, mesh, view];
    if (causes.some((cause, i) => cause !== this.#drawn[i])) this.draw();
    this.#drawn = causes;
  }

  /**
   * On a screen scaled by 125%, say, only the browser knows how it rounds the canvas's edges.
   * @param {AbortSignal} signal
   */
  #measure(signal) {
    if (!("devicePixelContentBoxSize" in ResizeObserverEntry.prototype)) return;
    const observer = new ResizeObserver(([entry]) => {
      [this.#covered] = entry.devicePixelContentBoxSize;
    });
    observer.observe(this.canvas, { box: "device-pixel-content-box" });
    signal.addEventListener("abort", () => observer.disconnect());
  }
}
