// The CPU's picture, which covers the canvas while the browser compiles a new shader.
import { find } from "./dom.js";
import { decodeBytes } from "./web/decode.js";
/** @import { Shaders } from "./web/renderer.js" */

/** @typedef {(longestSide: number) => Promise<string | undefined>} DrawDraft Gives a PNG in base64, if it can. */

/** A shader that takes longer than this to reach the screen is slow. Otherwise a draft would only flicker. */
const SLOW_MILLISECONDS = 120;
/** So many shaders after a slow one get a draft, since an undo finds its shader in the browser's cache. */
const DRAFTS_AFTER_A_SLOW_ONE = 3;
/** Drafts are sized to take about this long, and a shader waits twice as long for one. */
const DRAFT_MILLISECONDS = 150;
const [LEAST_SIDE, MOST_SIDE] = [128, 1024];
/** A key that follows a draft this soon saves compiling its shader. */
const TYPING_MILLISECONDS = 150;

const canvas = find("draft", HTMLCanvasElement);

/** @type {(milliseconds: number, wake?: AbortSignal) => Promise<unknown>} */
const sleep = (milliseconds, wake) =>
  new Promise((resume) => {
    setTimeout(resume, wake?.aborted ? 0 : milliseconds);
    wake?.addEventListener("abort", resume);
  });

/** Settles once the GPU has drawn the next frame. @param {WebGL2RenderingContext} gl */
async function frameDrawn(gl) {
  await new Promise((resume) => requestAnimationFrame(resume));
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  while (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) await sleep(10);
  gl.deleteSync(fence);
}

export class Draft {
  #gl;
  /** The source of the shaders that were last loaded. */
  #loaded = "";
  #draftsToCome = 0;
  #longestSide = MOST_SIDE;
  /** Goes up when the draft is hidden, so that one which is still being drawn is not shown. */
  #hidings = 0;

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
    // A draft is a still, so it gives way to whatever would move the picture.
    for (const id of ["stage", "controls", "transport"])
      find(id, HTMLElement).addEventListener("pointerdown", () => this.hide());
    for (const type of ["wheel", "keydown"])
      find("picture", HTMLElement).addEventListener(type, () => this.hide(), { passive: true });
  }

  /**
   * Runs `load`, under a draft if these shaders are new and shaders have been slow. If they are
   * outdated by then, it leaves the draft up for the next ones, and returns false.
   * @type {(shaders: Shaders, draw: DrawDraft | undefined, load: () => Promise<void>, outdated: AbortSignal) => Promise<boolean>}
   */
  async cover({ vertex, fragment }, draw, load, outdated) {
    const isNew = this.#loaded !== vertex + fragment;
    if (isNew && draw && this.#draftsToCome > 0) {
      // The draft goes first, since many drivers hold up the whole page while they compile.
      if (!outdated.aborted) await Promise.race([this.#show(draw), sleep(2 * DRAFT_MILLISECONDS)]);
      if (!canvas.hidden) await sleep(TYPING_MILLISECONDS, outdated);
      if (outdated.aborted) return false;
    }
    const started = performance.now();
    await load().finally(() => this.hide());
    this.#loaded = vertex + fragment;
    if (isNew) frameDrawn(this.#gl).then(() => this.#noteShader(performance.now() - started));
    return true;
  }

  hide() {
    this.#hidings++;
    canvas.hidden = true;
  }

  /** @param {number} milliseconds */
  #noteShader(milliseconds) {
    const isSlow = milliseconds > SLOW_MILLISECONDS;
    this.#draftsToCome = isSlow ? DRAFTS_AFTER_A_SLOW_ONE : this.#draftsToCome - 1;
  }

  /** @param {DrawDraft} draw */
  async #show(draw) {
    const [started, hidings] = [performance.now(), this.#hidings];
    const { drawingBufferWidth, drawingBufferHeight } = this.#gl;
    const side = Math.min(this.#longestSide, Math.max(drawingBufferWidth, drawingBufferHeight));
    // Whatever makes a draft fail is reported with the surface's own answer.
    const png = await draw(side).catch(() => undefined);
    const fitting = side * Math.sqrt(DRAFT_MILLISECONDS / (performance.now() - started));
    this.#longestSide = Math.min(Math.max(fitting, LEAST_SIDE), MOST_SIDE);
    if (!png) return;
    const bitmap = await createImageBitmap(new Blob([decodeBytes(png)]));
    if (hidings !== this.#hidings) return bitmap.close();
    Object.assign(canvas, { width: bitmap.width, height: bitmap.height, hidden: false });
    canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(bitmap);
  }
}
