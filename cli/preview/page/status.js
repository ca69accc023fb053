// The word beside the file's name, and the error over the picture.
import { find, make } from "./dom.js";
import { say } from "./words.js";
/** @import { Fault } from "./questions.js" */

/** Anything quicker than this passes without a word. */
const PATIENCE_MILLISECONDS = 400;

let runningTimer = 0;

/** @type {(text: string, className: "well" | "busy" | "failed") => void} */
export function showStatus(textContent, className) {
  clearTimeout(runningTimer);
  runningTimer = 0;
  Object.assign(find("status", HTMLElement), { textContent, className });
}

/** Says so after a moment, unless another status comes first. */
export function showRunning() {
  runningTimer ||= setTimeout(() => showStatus(say("Running…"), "busy"), PATIENCE_MILLISECONDS);
}

/** Goes back to the status that the last showFault gave. */
export function showSettled() {
  const failed = !find("error", HTMLElement).hidden;
  showStatus(failed ? say("Error") : say("Live"), failed ? "failed" : "well");
}

/** Leaves the status as it is. */
export function hideFault() {
  find("error", HTMLElement).hidden = true;
}

/** @param {Fault} [fault] */
export function showFault(fault) {
  find("error", HTMLElement).hidden = !fault;
  find("error-message", HTMLElement).textContent = fault?.message ?? "";
  const faulty = [fault?.line, fault?.opening];
  const lines = (fault?.excerpt ?? []).map(([value, text]) =>
    make("li", { value, className: faulty.includes(value) ? "faulty" : "" }, text || " "),
  );
  find("error-lines", HTMLElement).replaceChildren(...lines);
  showSettled();
}
