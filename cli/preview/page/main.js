// The preview page: it follows the file, and joins the picture to its controls.
import { CodeDialog } from "./code.js";
import { Controls } from "./controls.js";
import { fillTabs, find, make } from "./dom.js";
import { askEdition, askSurface } from "./server.js";
import { connectTransport } from "./transport.js";
import { Player } from "./web/player.js";
/** @import { Fault, SurfaceAnswer } from "./server.js" */
/** @import { Parameter, SurfaceState, Value } from "./web/state.js" */

const MESHES = ["none", "quad", "plane", "cube", "sphere", "cylinder", "torus"];
const RETRY_MILLISECONDS = 400;

const canvas = find("picture", HTMLCanvasElement);
const player = createPlayer();
const controls = new Controls(find("controls", HTMLElement), parameterChanged);
const code = new CodeDialog(() => controls.edited);

/** What the page shows. */
const shown = { edition: "", file: "", mesh: "", aspect: 1, loop: 0 };
/** The mesh that the user chose; "" follows the file. */
let view = "";
/** Refreshes run one at a time, and one that is waiting covers all who ask meanwhile. */
let refreshes = Promise.resolve();
let refreshWaiting = false;

function createPlayer() {
  try {
    return new Player(canvas, { orbit: true });
  } catch (error) {
    showFault(/** @type {Error} */ (error));
    throw error;
  }
}

/** @type {(text: string, well: boolean) => void} */
function showStatus(text, well) {
  Object.assign(find("status", HTMLElement), { textContent: text, className: well ? "well" : "" });
}

/** @param {Fault} [fault] */
function showFault(fault) {
  showStatus(fault ? "Error" : "Live", !fault);
  find("error", HTMLElement).hidden = !fault;
  find("error-message", HTMLElement).textContent = fault?.message ?? "";
  const lines = (fault?.excerpt ?? []).map(([value, text]) =>
    make("li", { value, className: value === fault?.line ? "faulty" : "" }, text || " "),
  );
  find("error-lines", HTMLElement).replaceChildren(...lines);
}

/** @param {string} ownMesh */
function showViews(ownMesh) {
  const meshes = MESHES.includes(ownMesh) ? MESHES : [...MESHES, ownMesh];
  const labels = meshes.map((mesh) => (mesh === "none" ? "flat" : mesh.replace(/.*\//, "")));
  fillTabs(find("views", HTMLElement), labels, meshes.indexOf(view || ownMesh), (i) => {
    view = meshes[i] === ownMesh ? "" : meshes[i];
    refresh();
  });
}

/** Text is set already, by the library. @param {SurfaceState} state */
async function applyEdits(state) {
  const pictures = controls.edited.filter(({ kind }) => kind === "image");
  // A file that is no image was reported when it was chosen.
  await Promise.allSettled(pictures.map(({ name, value }) => state.set(name, value)));
  for (const { name, kind, value } of controls.edited)
    if (kind !== "image" && kind !== "text") state.set(name, value);
}

/** @type {(picture: NonNullable<SurfaceAnswer["picture"]>, meshName: string) => Promise<void>} */
async function showPicture({ description, shaders, mesh }, meshName) {
  await player.load(description, shaders, applyEdits);
  player.mesh = mesh;
  if (meshName !== shown.mesh) player.camera = null;
  Object.assign(shown, { mesh: meshName, aspect: description.aspect || 1, loop: description.loop });
  find("stage", HTMLElement).classList.toggle("on-mesh", mesh !== null);
  canvas.style.setProperty("--aspect", String(shown.aspect));
}

async function load() {
  const [asked, texts] = [view, editedTexts()];
  const answer = await askSurface(asked, controls.edited);
  const { edition, file, ownMesh = "none" } = answer;
  if (edition !== shown.edition) code.update(file, answer.targets);
  Object.assign(shown, { edition, file });
  document.title = `${file} · sumi`;
  find("file", HTMLElement).textContent = file;
  showViews(ownMesh);
  if (answer.defaults) controls.show(answer.defaults);
  // A parameter has come back, with the text that the user gave it before.
  if (editedTexts() !== texts) refresh();
  if (answer.picture) await showPicture(answer.picture, asked || ownMesh);
  showFault(answer.error);
}

function editedTexts() {
  return JSON.stringify(controls.edited.filter(({ kind }) => kind === "text"));
}

function refresh() {
  if (refreshWaiting) return refreshes;
  refreshWaiting = true;
  refreshes = refreshes.then(() => {
    refreshWaiting = false;
    return load().catch(showFault);
  });
  return refreshes;
}

/** @type {(parameter: Parameter, value?: Value) => Promise<void>} */
async function parameterChanged({ name, kind, value: initial }, value) {
  if (kind === "text" || (kind === "image" && value === undefined)) return refresh();
  try {
    await player.set(name, value ?? initial);
    if (kind === "image") await refresh();
  } catch (error) {
    if (kind === "image")
      showFault({ message: `${name}: ${/** @type {Error} */ (error).message}` });
  }
}

function savePng() {
  const { width, height } = canvas;
  canvas.height = Number(find("png-size", HTMLSelectElement).value);
  canvas.width = Math.round(canvas.height * (player.mesh ? width / height : shown.aspect));
  player.draw();
  canvas.toBlob((blob) => {
    if (!blob) return showFault({ message: "the browser cannot make a PNG of that size" });
    const href = URL.createObjectURL(blob);
    make("a", { href, download: shown.file.replace(/^.*\/|\.lua$/g, "") + ".png" }).click();
    URL.revokeObjectURL(href);
  });
  Object.assign(canvas, { width, height });
  player.draw();
}

/** Browsers allow few connections to one server, so a hidden tab lets go of its own. */
async function followFile() {
  for (;;) {
    const visible = new AbortController();
    const { signal } = visible;
    document.addEventListener("visibilitychange", () => visible.abort(), { signal });
    if (document.hidden) await new Promise((resume) => (signal.onabort = resume));
    try {
      const latest = await askEdition(shown.edition, signal);
      if (latest !== shown.edition) await refresh();
      shown.edition = latest;
    } catch {
      if (signal.aborted) continue;
      showStatus("Stopped: run sumi preview again", false);
      await new Promise((resume) => setTimeout(resume, RETRY_MILLISECONDS));
      shown.edition = "";
    } finally {
      visible.abort();
    }
  }
}

find("png", HTMLButtonElement).onclick = savePng;
connectTransport(player.clock, () => shown.loop);
followFile();
