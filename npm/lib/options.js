// Checking the options that a call is given, so that a mistake is named and not ignored.
import { SumiError } from "./errors.js";

/** @typedef {[wanted: string, suits: (value: any) => boolean]} Rule */

/** @type {Rule} */
export const NUMBER = ["a finite number", Number.isFinite];
/** @type {Rule} */
export const POSITIVE = ["a number above zero", (value) => Number.isFinite(value) && value > 0];
/** @type {Rule} */
export const STRING = ["a string", (value) => typeof value === "string"];
/** @type {Rule} */
export const BOOLEAN = ["true or false", (value) => typeof value === "boolean"];
/** @type {Rule} */
export const FUNCTION = ["a function", (value) => typeof value === "function"];
/** @type {Rule} */
export const OBJECT = [
  "a plain object",
  (value) => Object.prototype.toString.call(value) === "[object Object]",
];

/** @type {(least: number, most: number) => Rule} */
export const integer = (least, most) => [
  `a whole number from ${least} to ${most}`,
  (value) => Number.isInteger(value) && value >= least && value <= most,
];

/** @type {(value: unknown, count: number) => value is number[]} */
export const isVector = (value, count) =>
  Array.isArray(value) && value.length === count && value.every(Number.isFinite);

/** @type {(name: string, value: unknown, rule: Rule) => void} */
export function check(name, value, [wanted, suits]) {
  if (!suits(value)) throw new SumiError("argument", `${name} needs ${wanted}`);
}

/** @type {(call: string, options: object, rules: Record<string, Rule>) => void} */
export function checkOptions(call, options, rules) {
  check(`${call}: options`, options, OBJECT);
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(rules, name)) {
      const known = Object.keys(rules).join(", ");
      throw new SumiError("argument", `${call} has no option '${name}'; it has ${known}`);
    }
    if (value !== undefined) check(`${call}: ${name}`, value, rules[name]);
  }
}
