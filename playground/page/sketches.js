// The scripts that the user has changed. They are written at each keystroke, so a reload loses none.
/** @import { Script } from "./links.js" */

/** @typedef {Script & {id: string, changed: number}} Sketch */

const PREFIX = "sumi sketch ";

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** A browser that refuses storage has none. @type {(id: string) => Sketch | undefined} */
export function findSketch(id) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + id) ?? "");
  } catch {
    return undefined;
  }
}

/** The last to be changed comes first. @returns {Sketch[]} */
export function listSketches() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const sketches = keys.flatMap((key) => findSketch(key.slice(PREFIX.length)) ?? []);
    return sketches.sort((a, b) => b.changed - a.changed);
  } catch {
    return [];
  }
}

/** Throws if the browser will not keep it. @param {Sketch} sketch */
export const saveSketch = (sketch) =>
  localStorage.setItem(PREFIX + sketch.id, JSON.stringify(sketch));

/** @param {Sketch} sketch */
export const deleteSketch = ({ id }) => localStorage.removeItem(PREFIX + id);
