// Turns a parameter's value into the request that sets it.
import { SumiError } from "./errors.js";
import { bytesOf } from "./files.js";
import { isVector } from "./options.js";
/** @import { Library } from "./library.js" */

/**
 * sRGB bytes in RGBA order with straight alpha, top row first, as ImageData has them.
 * @typedef {object} Pixels
 * @property {number} width
 * @property {number} height
 * @property {Uint8ClampedArray<ArrayBuffer>} data
 */

/**
 * A string sets any parameter, as `--set` does. Otherwise a number or a choice takes a number; a
 * vec2 or a colour, its components; an array, its items or all their components; and an image,
 * pixels or a file's bytes.
 * @typedef {string | number | ArrayLike<number> | (number[] | string)[] | ArrayBuffer | Pixels} Value
 */

/**
 * @typedef {object} Parameter
 * @property {string} name
 * @property {"number" | "vec2" | "color" | "image" | "text" | "choice" | "array"} kind
 * @property {number} [min] A slider's ends and step, which clamp nothing.
 * @property {number} [max]
 * @property {number} [step]
 * @property {string[]} [labels] A choice's, whose value is an index among them.
 */

/** @typedef {{fields: object, data?: [field: string, bytes: Uint8Array]}} Setting */

/** @type {(value: any) => Setting | undefined} */
function imageSetting(value) {
  if (value instanceof ArrayBuffer || ArrayBuffer.isView(value))
    return { fields: { size: value.byteLength }, data: ["file", bytesOf(value)] };
  const { width, height, data } = value ?? {};
  const isSized = [width, height].every((side) => Number.isInteger(side) && side > 0);
  if (isSized && ArrayBuffer.isView(data) && data.byteLength === 4 * width * height)
    return { fields: { width, height }, data: ["rgba", bytesOf(data)] };
}

/** @type {(value: any) => Setting | undefined} */
function arraySetting(value) {
  if (!Array.isArray(value) && !ArrayBuffer.isView(value)) return;
  const parts = Array.from(/** @type {any[]} */ (value)).flat();
  if (parts.some((part) => typeof part === "string")) return { fields: { text: parts.join(" ") } };
  if (!parts.every((part) => typeof part === "number")) return;
  return { fields: { count: parts.length }, data: ["floats", bytesOf(new Float32Array(parts))] };
}

/** @type {(value: any) => Setting | undefined} */
const numberSetting = (value) =>
  Number.isFinite(value) ? { fields: { number: value } } : undefined;

/** @type {Record<Parameter["kind"], [wanted: string, setting: (value: any) => Setting | false | undefined]>} */
const KINDS = {
  number: ["a finite number", numberSetting],
  choice: ["one of its labels, or an index", numberSetting],
  vec2: ["[x, y]", (value) => isVector(value, 2) && { fields: { text: value.join() } }],
  color: [
    "a colour's name, '#rrggbb', or [r, g, b, a] from 0 to 1",
    (color) => (isVector(color, 3) || isVector(color, 4)) && { fields: { color } },
  ],
  text: ["a string", () => undefined],
  array: ["an array of its items", arraySetting],
  image: ["a path, a file's bytes, or {width, height, data}", imageSetting],
};

/**
 * @param {Library} library
 * @param {Parameter} parameter
 * @param {Value} value
 * @param {(fields: object) => void} send
 */
export function sendValue(library, { name, kind }, value, send) {
  const [wanted, settingOf] = KINDS[kind];
  const setting = typeof value === "string" ? { fields: { text: value } } : settingOf(value);
  if (!setting) throw new SumiError("argument", `'${name}' needs ${wanted}`);
  const { fields, data } = /** @type {Setting} */ (setting);
  if (data) library.lend(data[1], (address) => send({ ...fields, [data[0]]: address }));
  else send(fields);
}
