// What the players on one canvas share: its WebGL context, and its size.

/** Each export has its own copy of this code, so they meet on the element. */
const SHARED_CANVAS = Symbol.for("sumi.canvas");

/**
 * A measure comes a frame late, and is wrong on an emulated screen, so it counts only if it is near.
 * @type {(cssPixels: number, measured?: number) => number}
 */
function screenPixels(cssPixels, measured = NaN) {
  const estimate = cssPixels * devicePixelRatio;
  return Math.abs(measured - estimate) < 1 + devicePixelRatio / 2 ? measured : Math.round(estimate);
}

/**
 * Where the picture lies in the window: inside the border and the padding.
 * @param {HTMLCanvasElement} canvas
 */
export function pictureBox(canvas) {
  const { x, y } = canvas.getBoundingClientRect();
  const style = getComputedStyle(canvas);
  const sides = [style.paddingLeft, style.paddingRight, style.paddingTop, style.paddingBottom];
  const [left, right, top, bottom] = sides.map((side) => parseFloat(side) || 0);
  return new DOMRect(
    x + canvas.clientLeft + left,
    y + canvas.clientTop + top,
    Math.max(canvas.clientWidth - left - right, 0),
    Math.max(canvas.clientHeight - top - bottom, 0),
  );
}

export class SharedCanvas {
  /** Settles once the context can be used. @type {Promise<unknown>} */
  ready = Promise.resolve();
  /** @type {object[]} */
  #users = [];
  #canvas;
  #loser;
  /** While the context is given up; it settles once it may be asked back. @type {Promise<unknown> | null} */
  #givenUp = null;
  /** The page's own width and height, while `fit` has replaced them. @type {number[] | null} */
  #pageSize = null;

  /** @type {(canvas: HTMLCanvasElement & {[SHARED_CANVAS]?: SharedCanvas}) => SharedCanvas} */
  static of = (canvas) => (canvas[SHARED_CANVAS] ??= new SharedCanvas(canvas));

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    const gl = canvas.getContext("webgl2");
    if (!gl) throw new Error("this browser, or this canvas, has no WebGL 2");
    this.gl = gl;
    this.#canvas = canvas;
    this.#loser = gl.getExtension("WEBGL_lose_context");
    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
  }

  /** The one that draws: the last to join. */
  get owner() {
    return this.#users.at(-1);
  }

  /** @param {object} user */
  join(user) {
    this.#users.push(user);
    if (!this.#givenUp) return;
    this.ready = this.#givenUp.then(() => {
      this.#loser?.restoreContext();
      return this.#after("webglcontextrestored");
    });
    this.#givenUp = null;
  }

  /**
   * The last to leave gives the context up. A page may have about 16, and to make room for another
   * the browser takes away the oldest, even one that is in use.
   * @param {object} user
   */
  leave(user) {
    this.#users = this.#users.filter((other) => other !== user);
    if (this.owner) return;
    this.#unfit();
    if (!this.#loser || this.gl.isContextLost()) return;
    this.#givenUp = this.#after("webglcontextlost");
    this.#loser.loseContext();
  }

  /**
   * Gives the canvas one pixel for each of the screen's.
   * @param {ResizeObserverSize} [covered] The screen pixels that it covers, if they are known.
   */
  fit(covered) {
    const canvas = this.#canvas;
    const box = pictureBox(canvas);
    const width = screenPixels(box.width, covered?.inlineSize);
    const height = screenPixels(box.height, covered?.blockSize);
    if (!width || !height || (width === canvas.width && height === canvas.height)) return;
    this.#pageSize ??= [canvas.width, canvas.height];
    this.#layOutAs(this.#pageSize);
    Object.assign(canvas, { width, height });
  }

  /**
   * Layout takes a canvas's pixels for its natural size and shape, so each fitting would feed the
   * next. This keeps the ones that the page gave it.
   * @param {number[]} size
   */
  #layOutAs([width, height]) {
    const { style } = this.#canvas;
    Object.assign(style, { contain: "size", containIntrinsicSize: `${width}px ${height}px` });
    this.#dropRatio();
    const hasOwnRatio = !getComputedStyle(this.#canvas).aspectRatio.startsWith("auto");
    if (!hasOwnRatio) style.aspectRatio = `auto ${width} / ${height}`;
  }

  #dropRatio() {
    const { style } = this.#canvas;
    if (style.aspectRatio.startsWith("auto")) style.aspectRatio = "";
  }

  #unfit() {
    if (!this.#pageSize) return;
    [this.#canvas.width, this.#canvas.height] = this.#pageSize;
    Object.assign(this.#canvas.style, { contain: "", containIntrinsicSize: "" });
    this.#dropRatio();
    this.#pageSize = null;
  }

  /** Settles once the browser has finished with the next such event. @param {string} type */
  #after(type) {
    return new Promise((done) =>
      this.#canvas.addEventListener(type, () => setTimeout(done), { once: true }),
    );
  }
}
