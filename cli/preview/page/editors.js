// The fields that edit each kind of parameter.
import { fill, make, stepByKeys } from "./dom.js";
import { decodeBytes, decodeColor } from "./web/decode.js";
import { say } from "./words.js";
/** @import { Parameter, Value } from "./web/state.js" */

/**
 * @typedef {object} Services
 * @property {(message: string) => void} complain Shows it under the fields, until the next change.
 * @property {(message: string) => void} refuse Also takes back all changes since they got the focus.
 * @property {(file: Blob) => Promise<string>} toPng
 *
 * @typedef {{fields: HTMLElement[], show: (value: any) => void}} Editor
 * @typedef {(parameter: Parameter, change: (value: Value) => void, services: Services) => Editor} MakeEditor
 */

const IMAGE_FILES = ".png,.jpg,.jpeg,.webp,.gif,.bmp,.tga,.psd";

/** A slider's ends: the author's, or round numbers that hold the default. @param {Parameter} p */
function endsOf({ value, min, max, step = 0 }) {
  if (min !== undefined && max !== undefined) return [min, max];
  const parts = /** @type {number[]} */ ([value].flat());
  const largest = Math.max(...parts.map(Math.abs), 2 * step);
  const bound = largest <= 1 ? 1 : 10 ** Math.ceil(Math.log10(largest * 1.01));
  return [parts.length > 1 || parts[0] < 0 ? -bound : 0, bound];
}

/** Rounds to about a thousandth of the span. @type {(value: number, span: number) => number} */
const tidy = (value, span) =>
  Number(value.toFixed(Math.min(Math.max(2 - Math.floor(Math.log10(span / 1.01)), 0), 20)));

/** The nearest step from `min`. @type {(value: number, min: number, step: number) => number} */
const stepped = (value, min, step) =>
  Number((min + Math.round((value - min) / step) * step).toPrecision(12));

/** @param {number[]} color */
export function hexOf(color) {
  const bytes = color.map((part) => Math.round(255 * Math.min(Math.max(part, 0), 1)));
  const hex = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return `#${hex.replace(/ff$/, "")}`;
}

/**
 * Also takes bare hexadecimal, as design tools copy it, and an input method's full-width letters.
 * @param {string} typed
 */
function colorOf(typed) {
  const text = typed.normalize("NFKC").trim();
  return decodeColor(text) ?? decodeColor(`#${text}`);
}

/** What an arrow key adds: its step, or about a hundredth of its slider. @param {Parameter} parameter */
function nudgeOf(parameter) {
  const [min, max] = endsOf(parameter);
  return parameter.step ?? 10 ** Math.round(Math.log10((max - min) / 100));
}

/** @type {(label: string, nudge: number, change: (value: number) => void) => HTMLInputElement} */
function numberField(label, nudge, change) {
  const field = make("input", { type: "number", step: "any", ariaLabel: label });
  field.oninput = () => Number.isFinite(field.valueAsNumber) && change(field.valueAsNumber);
  stepByKeys(field, nudge);
  return field;
}

/**
 * @param {string} label
 * @param {number[]} ends
 * @param {(value: number) => void} change
 * @param {number} [step]
 */
function slider(label, [min, max], change, step) {
  const field = make("input", { type: "range", min: `${min}`, max: `${max}`, ariaLabel: label });
  field.step = `${step ?? "any"}`;
  field.oninput = () => change(step ? field.valueAsNumber : tidy(field.valueAsNumber, max - min));
  return field;
}

/** @type {MakeEditor} */
function numberEditor(parameter, change) {
  const fields = [
    slider(parameter.name, endsOf(parameter), change, parameter.step),
    numberField(parameter.name, nudgeOf(parameter), change),
  ];
  fields[1].step = fields[0].step;
  return { fields, show: (value) => fields.forEach((field) => fill(field, value)) };
}

/** Its value is the label, which outlasts a change to their order. @type {MakeEditor} */
function choiceEditor({ name, labels = [] }, change) {
  const options = labels.map((label) => make("option", {}, label));
  const menu = make("select", { ariaLabel: name }, ...options);
  menu.onchange = () => change(labels[menu.selectedIndex]);
  return {
    fields: [menu],
    show: (value) =>
      (menu.selectedIndex = typeof value === "string" ? labels.indexOf(value) : value),
  };
}

/** @type {MakeEditor} */
function pointEditor(parameter, change) {
  const [min, max] = endsOf(parameter);
  let point = [0, 0];
  const numbers = [
    numberField(`${parameter.name} x`, nudgeOf(parameter), (x) => change([x, point[1]])),
    numberField(`${parameter.name} y`, nudgeOf(parameter), (y) => change([point[0], y])),
  ];
  const pad = make("div", { className: "pad" });
  pad.onpointerdown = pad.onpointermove = (event) => {
    if (event.type === "pointerdown") pad.setPointerCapture(event.pointerId);
    if (!pad.hasPointerCapture(event.pointerId)) return;
    const { left, bottom, width, height } = pad.getBoundingClientRect();
    const shares = [(event.x - left) / width, (bottom - event.y) / height];
    const exact = shares.map((t) => min + Math.min(Math.max(t, 0), 1) * (max - min));
    const { step } = parameter;
    change(exact.map((part) => (step ? stepped(part, min, step) : tidy(part, max - min))));
  };
  /** @param {number[]} value */
  function show(value) {
    point = value;
    ["--x", "--y"].forEach((axis, i) => {
      fill(numbers[i], point[i]);
      pad.style.setProperty(axis, `${(100 * (point[i] - min)) / (max - min)}%`);
    });
  }
  return { fields: [pad, ...numbers], show };
}

/** @type {MakeEditor} */
function vectorEditor(parameter, change) {
  const { name, width } = parameter;
  let vector = [0];
  const fields = [..."xyzw"]
    .slice(0, width)
    .map((axis, i) =>
      numberField(`${name} ${axis}`, nudgeOf(parameter), (part) =>
        change(vector.map((old, k) => (k === i ? part : old))),
      ),
    );
  /** @param {number[]} value */
  function show(value) {
    vector = value;
    fields.forEach((field, i) => fill(field, vector[i]));
  }
  return { fields, show };
}

/** @type {MakeEditor} */
function colorEditor({ name }, change, { refuse }) {
  let color = [0, 0, 0, 1];
  const swatch = make("input", { type: "color", ariaLabel: name });
  const text = make("input", {
    type: "text",
    spellcheck: false,
    ariaLabel: say("{} as text", name),
  });
  const alpha = slider(say("{} opacity", name), [0, 1], (a) => change([...color.slice(0, 3), a]));
  Object.assign(alpha, { title: say("Opacity"), className: "opacity" });
  swatch.oninput = () => change([...(decodeColor(swatch.value) ?? color).slice(0, 3), color[3]]);
  text.oninput = () => {
    const typed = colorOf(text.value);
    if (typed) change(typed);
    else refuse(say("“{}” is not a colour", text.value));
  };
  /** @param {number[]} value */
  function show(value) {
    color = value;
    swatch.value = hexOf(color).slice(0, 7);
    alpha.style.setProperty("--color", swatch.value);
    fill(text, hexOf(color));
    fill(alpha, color[3]);
  }
  return { fields: [swatch, text, alpha], show };
}

/** @type {MakeEditor} */
function textEditor({ name }, change) {
  const field = make("textarea", { rows: 2, spellcheck: false, dir: "auto", ariaLabel: name });
  field.oninput = () => change(field.value);
  field.addEventListener("compositionend", () => change(field.value));
  return { fields: [field], show: (value) => fill(field, value) };
}

/** A plain parameter's value is text, as for --set. @type {MakeEditor} */
function plainNumberEditor({ name, value: initial }, change) {
  const nudge = 10 ** -(String(initial).split(".")[1]?.length ?? 0);
  const field = numberField(name, nudge, (value) => change(String(value)));
  return { fields: [field], show: (value) => fill(field, Number(value)) };
}

/** @type {MakeEditor} */
function plainBooleanEditor({ name }, change) {
  const box = make("input", { type: "checkbox", ariaLabel: name });
  box.onchange = () => change(String(box.checked));
  return { fields: [box], show: (value) => (box.checked = value === "true") };
}

/** @type {MakeEditor} */
function imageEditor({ name }, change, { complain, toPng }) {
  const chooser = make("input", {
    type: "file",
    accept: IMAGE_FILES,
    hidden: true,
    ariaLabel: name,
  });
  const button = make("button", { onclick: () => chooser.click() }, say("Choose…"));
  const label = make("span", {});
  chooser.onchange = async () => {
    const [file] = chooser.files ?? [];
    if (!file) return;
    chooser.value = "";
    try {
      // A copy, since the browser will not read a chosen file again once it is saved over.
      const copy = new File([await file.arrayBuffer()], file.name);
      const bitmap = await createImageBitmap(copy).catch(() => null);
      bitmap?.close();
      change(bitmap ? copy : new File([decodeBytes(await toPng(copy))], file.name));
    } catch (error) {
      complain(say("Cannot read {}: {}", file.name, /** @type {Error} */ (error).message));
    }
  };
  return {
    fields: [chooser, button, label],
    show: (value) => (label.textContent = value instanceof File ? value.name : value),
  };
}

/** @type {(parameter: Parameter) => MakeEditor} */
export function editorFor({ kind, stores, width, color, labels }) {
  if (labels) return choiceEditor;
  if (kind === "plain-number") return plainNumberEditor;
  if (kind === "plain-boolean") return plainBooleanEditor;
  if (stores === "text") return textEditor;
  if (stores === "image") return imageEditor;
  if (color) return colorEditor;
  if (width === 1) return numberEditor;
  return width === 2 ? pointEditor : vectorEditor;
}
