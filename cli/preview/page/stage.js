// The picture, and how it is seen: the camera, the time, and the spot that was clicked.
import { find, offerCopy, saveFile } from "./dom.js";
import { Draft } from "./draft.js";
import { baseOf } from "./paths.js";
import { connectSpot } from "./spot.js";
import { showFault } from "./status.js";
import { connectTransport } from "./transport.js";
import { Player } from "./web/player.js";
import { cameraFor } from "./web/view.js";
import { say } from "./words.js";
/** @import { DrawDraft } from "./draft.js" */
/** @import { Moment, Picture } from "./questions.js" */
/** @import { SurfaceState } from "./web/state.js" */
/** @import { Camera, Crop } from "./web/view.js" */

/**
 * @typedef {object} Pose
 * @property {string} meshName
 * @property {Camera | null} camera
 * @property {Crop | null} crop
 * @property {number} time
 * @property {boolean} playing
 */

const canvas = find("picture", HTMLCanvasElement);
const stage = find("stage", HTMLElement);

function createPlayer() {
  try {
    return new Player(canvas, { orbit: true });
  } catch (error) {
    showFault(/** @type {Error} */ (error));
    throw error;
  }
}

/** As --camera takes it. @param {Camera} camera */
function spellCamera({ yaw, pitch, distance }) {
  const angles = [yaw - 360 * Math.round(yaw / 360), pitch].map((angle) => angle.toFixed(2));
  return [...angles, ...(distance ? [distance.toPrecision(5)] : [])].map(Number).join();
}

/** @param {boolean} shown */
function enablePicture(shown) {
  stage.classList.toggle("empty", !shown);
  for (const id of ["png", "show-render"]) find(id, HTMLButtonElement).disabled = !shown;
}

export class Stage {
  player = createPlayer();
  #draft = new Draft(/** @type {WebGL2RenderingContext} */ (canvas.getContext("webgl2")));
  #meshName = "";
  #loop = 0;
  #readsNow = false;

  constructor() {
    connectTransport(this.player.clock, () => this.#loop);
    connectSpot(this.player);
    this.#showCamera("");
  }

  /** @returns {Pose} */
  get pose() {
    const { camera, crop, clock } = this.player;
    const time = clock.timeIn(this.#loop);
    return { meshName: this.#meshName, camera, crop, time, playing: clock.playing };
  }

  /** What `sumi render` must be told to draw the same. */
  get shot() {
    const { clock, mesh, crop, flatAspect } = this.player;
    const backdrop = /** @type {HTMLInputElement} */ (
      document.querySelector("#backdrops :checked")
    );
    return {
      size: this.#sizeFor(mesh ? canvas.width / canvas.height : flatAspect),
      time: clock.timeIn(this.#loop),
      now: this.#readsNow ? Math.fround(clock.now) : undefined, // as the shader has it
      camera: this.#camera,
      background: backdrop.value === "checks" ? "" : backdrop.value,
      zoomed: !mesh && crop !== null && crop.zoom > 1,
    };
  }

  /** Makes ready for another file's picture. @param {Pose} [pose] */
  reset(pose) {
    const { meshName = "", camera = null, crop = null, time = 0, playing = true } = pose ?? {};
    const { clock } = Object.assign(this.player, { camera, crop, mesh: null });
    this.#meshName = meshName;
    this.#loop = 0;
    if (playing) clock.play();
    else clock.pause();
    clock.seek(time);
    this.#draft.hide();
    enablePicture(false);
  }

  /**
   * Returns false if it skipped the picture.
   * @param {Picture} picture
   * @param {string} meshName
   * @param {object} viewer
   * @param {(state: SurfaceState) => unknown} viewer.adjust Sets the parameters.
   * @param {(moment: Moment) => Promise<string | undefined>} viewer.draft
   * @param {AbortSignal} viewer.outdated Says that another picture will follow.
   */
  async show({ description, shaders, mesh }, meshName, { adjust, draft, outdated }) {
    const { player } = this;
    // A new camera in the file is meant to be seen.
    const [before, after] = [player.mesh, mesh].map((own) => own && spellCamera(cameraFor(own)));
    const resetsView = meshName !== this.#meshName || (before && before !== after);
    const keepsFrame =
      mesh || (!this.shot.zoomed && player.flatAspect === (description.aspect || 1));
    const canDraft = !resetsView && keepsFrame && !stage.classList.contains("empty");
    /** @type {DrawDraft | undefined} */
    const drawDraft = canDraft ? (side) => draft(this.#moment(side)) : undefined;
    const load = () => player.load(description, shaders, adjust);
    if (!(await this.#draft.cover(shaders, drawDraft, load, outdated))) return false;

    if (resetsView) player.camera = player.crop = null;
    // The time that the user sees is the one within the loop.
    if (description.loop !== this.#loop) player.clock.seek(player.clock.timeIn(this.#loop));
    Object.assign(player, { mesh, flatAspect: description.aspect || 1 });
    this.#meshName = meshName;
    this.#loop = description.loop;
    this.#readsNow = /\bsumi_now\b/.test(shaders.vertex + shaders.fragment);

    stage.classList.toggle("on-mesh", mesh !== null);
    find("hint", HTMLElement).textContent = mesh
      ? say("Drag to orbit · Scroll to zoom · Click to place a decal")
      : say("Scroll to zoom · Drag to move · Double-click to reset");
    stage.style.setProperty("--aspect", String(player.flatAspect));
    enablePicture(true);
    return true;
  }

  /** @param {string} file The surface's. */
  savePng(file) {
    const { width, height } = canvas;
    const { size, zoomed } = this.shot;
    [canvas.width, canvas.height] = zoomed ? this.#sizeFor(width / height) : size;
    this.player.draw();
    canvas.toBlob((blob) => {
      if (blob) saveFile(blob, baseOf(file).replace(/(\.lua)?$/i, ".png"));
      else showFault({ message: say("The browser cannot make a PNG of that size") });
    });
    Object.assign(canvas, { width, height });
    this.player.draw();
  }

  /** What a draft must show to pass for the canvas. @type {(longestSide: number) => Moment} */
  #moment(longestSide) {
    const { clock, mesh, camera } = this.player;
    const shrink = longestSide / Math.max(canvas.width, canvas.height);
    const [width, height] = [canvas.width, canvas.height].map(
      (side) => Math.round(side * shrink) || 1,
    );
    const times = { time: clock.timeIn(this.#loop), now: clock.now };
    return { width, height, ...times, ...(mesh && (camera ?? cameraFor(mesh))) };
  }

  /** Empty for a flat picture. */
  get #camera() {
    const { mesh, camera } = this.player;
    return mesh ? spellCamera(camera ?? cameraFor(mesh)) : "";
  }

  /** @param {number} aspect */
  #sizeFor(aspect) {
    const longer = Number(find("png-size", HTMLSelectElement).value);
    const sides = [longer * Math.min(aspect, 1), longer / Math.max(aspect, 1)];
    return sides.map((side) => Math.round(side) || 1);
  }

  /** @param {string} shown */
  #showCamera(shown) {
    const camera = this.#camera;
    requestAnimationFrame(() => this.#showCamera(camera));
    if (camera === shown) return;
    const button = find("camera", HTMLButtonElement);
    button.hidden = !camera;
    offerCopy(button, `--camera ${camera}`, `--camera ${camera}`);
  }
}
