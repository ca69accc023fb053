// The commands that do what the page shows, to copy.
import { fillList, fillTabs, find, make, offerCopy } from "./dom.js";
import { baseOf } from "./paths.js";
import { spell } from "./questions.js";
import { SHELLS } from "./shell.js";
import { say } from "./words.js";
/** @import { Stage } from "./stage.js" */
/** @import { Parameter } from "./web/state.js" */

/**
 * @typedef {{file: string, options: string[], edited: Parameter[]}} Subject What a command works on.
 * @typedef {Stage["shot"] & {view: string}} Shot
 */

let shell = navigator.userAgent.includes("Windows") ? 1 : 0;

/** @type {(command: string, subject: Subject, flags: string[]) => string[]} */
export function wordsFor(command, { file, options, edited }, flags) {
  const values = edited.flatMap((parameter) => ["--set", `${parameter.name}=${spell(parameter)}`]);
  return ["sumi", command, file.replace(/^-/, "./-"), ...flags, ...options, ...values];
}

/** A browser does not tell where a chosen file lies. @param {Subject} subject */
export const notesFor = ({ edited }) =>
  edited.flatMap(({ value }) =>
    value instanceof File ? say("The command looks for {} in the current folder", value.name) : [],
  );

/** Fills a bar with a command, a choice of shell and a button. @type {(bar: HTMLElement, words: string[]) => void} */
export function showCommand(bar, words) {
  const shells = make("div", { className: "tabs", role: "group", ariaLabel: say("Shell") });
  const [code, copy] = [make("code", {}), make("button", {})];
  const names = SHELLS.map(({ name }) => name);
  bar.replaceChildren(code, shells, copy);
  (function choose(/** @type {number} */ chosen) {
    shell = chosen;
    fillTabs(shells, names, shell, choose);
    code.textContent = SHELLS[shell].spell(words);
    offerCopy(copy, say("Copy command"), code.textContent);
  })(shell);
}

/** As --now takes it. @param {number} seconds */
function spellNow(seconds) {
  const [whole, fraction] = seconds.toFixed(5).split(".");
  return `${new Date(1000 * Number(whole)).toISOString().slice(11, 19)}.${fraction}`;
}

/** @type {(file: string, shot: Shot) => string[]} */
function renderFlags(file, { size, time, now, view, camera, background }) {
  const flags = {
    "-o": baseOf(file).replace(/(\.lua)?$/i, ".png"),
    "--size": size.join("x"),
    "--time": time ? String(Number(time.toFixed(4))) : "",
    "--now": now === undefined ? "" : spellNow(now),
    "--mesh": view,
    "--camera": camera,
    "--background": background,
  };
  return Object.entries(flags).flatMap((pair) => (pair[1] ? pair : []));
}

/** @type {(subjectNow: () => Subject, shotNow: () => Shot) => void} */
export function connectRenderDialog(subjectNow, shotNow) {
  find("show-render", HTMLButtonElement).onclick = () => {
    const [subject, shot] = [subjectNow(), shotNow()];
    const words = wordsFor("render", subject, renderFlags(subject.file, shot));
    const zoom = shot.zoomed ? [say("The command draws all of a flat picture, not zoomed")] : [];
    showCommand(find("render-command", HTMLElement), words);
    fillList(find("render-notes", HTMLElement), [...notesFor(subject), ...zoom]);
    find("render", HTMLDialogElement).showModal();
  };
}
