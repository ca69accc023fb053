// The edit that puts a dropped file into the picture.
import { closingOf, codeOf, quoted } from "./lua.js";

const MODEL = /\.(glb|gltf|vrm|obj|fbx)$/i;

/** For each kind of file, an entry of `surface` that shows it. @type {[RegExp, (path: string) => string][]} */
const ENTRIES = [
  [MODEL, (path) => `mesh = ${path}`],
  [/\.(png|jpe?g|webp|gif|bmp|tga|psd)$/i, (path) => `stamp { ${path}, size = 1 }`],
  [/\.svg$/i, (path) => `svg_layer { ${path}, size = 1 }`],
  [
    /\.([ot]t[fc]|woff2?|bdf|pcf(\.gz)?)$/i,
    (path) => `text { "Abc", font = font.file ${path}, size = 0.6 }:fill "tomato"`,
  ],
];

/** @param {string} name */
export const isModel = (name) => MODEL.test(name);
/** @param {string} name */
export const isUsable = (name) => ENTRIES.some(([pattern]) => pattern.test(name));

/** Whether a path in the script ends in that file's name. @type {(source: string, name: string) => boolean} */
export function namesFile(source, name) {
  const befores = source.split(name).slice(0, -1);
  return befores.some((before) => /["'[/\\]/.test(before.slice(-1)));
}

/**
 * None if it is no such kind of file, or the script has no `surface { ... }`.
 * @type {(source: string, name: string) => {from: number, to?: number, insert: string}[]}
 */
export function changesToUse(source, name) {
  const entry = ENTRIES.find(([pattern]) => pattern.test(name))?.[1](quoted(name));
  const code = codeOf(source);
  const call = [...code.matchAll(/\bsurface[\s(]*\{/g)].at(-1);
  const end = call && closingOf(code, call.index + call[0].length - 1);
  if (!entry || !call || !end) return [];

  const mesh = isModel(name) && /\bmesh\s*=\s*"+(?=\s*[,;}])/.exec(code.slice(call.index, end + 1));
  if (mesh) {
    const from = call.index + mesh.index;
    return [{ from, to: from + mesh[0].length, insert: entry }];
  }
  const written = code.slice(0, end).trimEnd();
  const comma = /[{,;]/.test(written.slice(-1)) ? [] : [{ from: written.length, insert: "," }];
  const from = source.slice(0, end).trimEnd().length;
  return [...comma, { from, to: end, insert: `\n  ${entry},\n` }];
}
