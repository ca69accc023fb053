// The CPU's picture, which covers the canvas while the browser compiles a new shader.
import { find } from "./dom.js";
import { decodeBytes } from "./web/decode.js";
/** @import { Shaders } from "./web/renderer.js" */

/** Where a shader is on the screen this soon, a draft would only flicker. */
const QUICK_MILLISECONDS = 120;
/** A shader waits no longer than this for its draft. */
const PATIENCE_MILLISECONDS = 300;

const canvas = find("draft", HTMLCanvasElement);

/** @param {number} [milliseconds] */
const sleep = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));
const nextFrame = () => new Promise((resume) => requestAnimationFrame(resume));

/** Settles once the GPU has drawn the next frame. @param {WebGL2RenderingContext} gl */
async function frameDrawn(gl) {
  await nextFrame();
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  while (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) await sleep(10);
  gl.deleteSync(fence);
}

export class Draft {
  #gl;
  /** Of the last shaders. */
  #source = "";
  #wereSlow = false;

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
  }

  /**
   * Shows a draft during `load`, if these shaders are new and the last new ones were slow.
   * @param {Shaders} shaders
   * @param {() => Promise<string | undefined>} draw Gives a PNG file in base64, if it can.
   * @param {() => Promise<void>} load
   */
  async cover({ vertex, fragment }, draw, load) {
    if (this.#source === vertex + fragment) return load();
    this.#source = vertex + fragment;
    const loading = new AbortController();
    if (this.#wereSlow) {
      // A draft that fails is not missed: the shader follows, or an error of its own.
      const shown = this.#show(draw, loading.signal).catch(() => {});
      // It goes first, since many drivers hold up the whole page while they compile.
      await Promise.race([shown, sleep(PATIENCE_MILLISECONDS)]);
    }
    const started = performance.now();
    try {
      await load();
    } finally {
      loading.abort();
      canvas.hidden = true;
    }
    frameDrawn(this.#gl).then(() => {
      this.#wereSlow = performance.now() - started > QUICK_MILLISECONDS;
    });
  }

  /** @type {(draw: () => Promise<string | undefined>, signal: AbortSignal) => Promise<void>} */
  async #show(draw, signal) {
    const png = await draw();
    if (!png) return;
    const bitmap = await createImageBitmap(new Blob([decodeBytes(png)]));
    if (signal.aborted) return bitmap.close();
    Object.assign(canvas, { width: bitmap.width, height: bitmap.height, hidden: false });
    canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(bitmap);
    // The first frame paints it, and the second begins once that is on its way to the screen.
    await nextFrame();
    await nextFrame();
  }
}
