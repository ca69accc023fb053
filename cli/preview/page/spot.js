// A click on the mesh: it marks the spot, and offers the :project line that puts a decal there.
import { find, offerCopy } from "./dom.js";
import { clipMatrix, projectLine, spotAt } from "./projector.js";
import { say } from "./words.js";
/** @import { Player } from "./web/player.js" */

/** A press that moves further than this many pixels is a drag. */
const CLICK_SLACK = 4;

/** @param {Player} player */
export function connectSpot(player) {
  const { canvas } = player;
  const [bar, marker] = ["spot", "marker"].map((id) => find(id, HTMLElement));
  /** @type {{position: number[], vertices: string} | undefined} */
  let marked;

  /** @type {(x: number, y: number) => void} */
  function mark(x, y) {
    const { mesh, view } = player;
    const spot = mesh && spotAt(mesh, view, x, y);
    marked = spot ? { position: spot.position, vertices: mesh.vertices } : undefined;
    if (!spot) return;
    const line = projectLine(spot, mesh, view);
    find("project", HTMLElement).textContent = line;
    offerCopy(find("copy-project", HTMLButtonElement), say("Copy"), line);
  }

  let travel = 0;
  let pressed = { x: 0, y: 0 };
  canvas.addEventListener("pointerdown", (event) => ([pressed, travel] = [event, 0]));
  canvas.addEventListener("pointermove", ({ x, y }) => {
    travel = Math.max(travel, Math.hypot(x - pressed.x, y - pressed.y));
  });
  canvas.addEventListener("click", () => {
    const { left, bottom, width, height } = canvas.getBoundingClientRect();
    if (travel <= CLICK_SLACK)
      mark((2 * (pressed.x - left)) / width - 1, (2 * (bottom - pressed.y)) / height - 1);
  });
  canvas.addEventListener("dblclick", () => (marked = undefined));
  canvas.addEventListener("keydown", ({ key }) => {
    if (key === "Enter") mark(0, 0);
    if (key === "Escape") marked = undefined;
  });

  (function follow() {
    requestAnimationFrame(follow);
    if (marked?.vertices !== player.mesh?.vertices) marked = undefined;
    bar.hidden = marker.hidden = !marked;
    if (!marked) return;
    const { x, y, w } = clipMatrix(player.view).transformPoint(new DOMPoint(...marked.position));
    marker.hidden = Math.max(Math.abs(x), Math.abs(y)) > w;
    Object.assign(marker.style, { left: `${50 + (50 * x) / w}%`, top: `${50 - (50 * y) / w}%` });
  })();
}
