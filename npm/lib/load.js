// Running a script to get its surface, in Node.js and in browsers alike.
import { SumiError } from "./errors.js";
import { Files } from "./files.js";
import { Library } from "./library.js";
import { check, checkOptions, FUNCTION, OBJECT, POSITIVE, STRING, whole } from "./options.js";
import { destroy, Surface } from "./surface.js";
/** @import { Contents, Reader } from "./files.js" */
/** @import { Rule } from "./options.js" */
/** @import { System } from "./system.js" */
/** @import { Value } from "./values.js" */

/**
 * @typedef {object} LoadOptions
 * @property {string} [source] The script itself. The path then only names it, and its folder.
 * @property {Record<string, Contents>} [files] By path: all that may be read, unless there is `read`.
 * @property {Reader} [read] Gives each file that is not in `files`, in place of the disk or the site.
 * @property {string[]} [allow] More folders of the disk or the site that the script may read.
 * @property {Record<string, Value | boolean>} [values] For parameters, plain ones too, as `--set` gives.
 * @property {string} [mesh] A built-in mesh, a model's path or "none". Default: the surface's.
 * @property {number} [scriptSeconds] The time that the script may take. Default: 7.
 * @property {number} [scriptBytes] The memory that it may take. Default: 512 MiB.
 * @property {(line: string) => void} [print] Gets what it prints. Default: `console.log`.
 */

/** @type {Record<keyof LoadOptions, Rule>} */
const RULES = {
  source: STRING,
  files: OBJECT,
  read: FUNCTION,
  allow: ["a list of folders", (list) => Array.isArray(list) && list.every(STRING[1])],
  values: OBJECT,
  mesh: STRING,
  scriptSeconds: POSITIVE,
  scriptBytes: whole(1, 2 ** 31 - 1),
  print: FUNCTION,
};

/** @type {(path: unknown, options: LoadOptions) => void} */
export function checkLoad(path, options) {
  checkOptions("load", options, RULES);
  const isPath = (/** @type {unknown} */ given) => STRING[1](given) || given instanceof URL;
  check("load: path", path, ["a string or a URL", isPath]);
  if (options.allow && (options.files || options.read))
    throw new SumiError(
      "argument",
      "load: `allow` is for the disk or the site, not for `files` or `read`",
    );
}

/**
 * Returns what gives one running copy of a module. It starts another only if that one has stopped.
 * @type {(compile: () => Promise<WebAssembly.Module>, system: System) => () => Promise<Library>}
 */
export function librarySource(compile, system) {
  /** @type {Promise<Library> | undefined} */
  let started;
  const start = () => compile().then((module) => Library.start(module, system));
  return () =>
    (started = started?.then((library) => (library.fault ? start() : library), start) ?? start());
}

/**
 * Only the last run's lines are printed, since a script is run again after each wait for a file.
 * @type {(library: Library, path: string, options: LoadOptions, files: Files, reads: boolean) => Promise<{surface: number}>}
 */
async function runScript(library, path, options, files, reads) {
  const { source, allow, values = {}, print = console.log } = options;
  const plain = Object.entries(values).filter(([, value]) => typeof value !== "object");
  const request = {
    ...{ path, source, reads, allow: reads ? [] : allow },
    ...{ seconds: options.scriptSeconds, memory: options.scriptBytes },
    plain: Object.fromEntries(plain.map(([name, value]) => [name, String(value)])),
  };
  /** @type {string[]} */
  let lines = [];
  const host = {
    read: files.read.bind(files),
    print: (/** @type {string} */ line) => lines.push(line),
  };
  const attempt = () => {
    lines = [];
    return { surface: library.call("load", request, host) };
  };
  try {
    return await files.complete(attempt, (made) => destroy(library, made));
  } finally {
    for (const line of lines) print(line);
  }
}

/** @type {(library: Library, surface: number, name: string, files: Files) => number | Promise<number>} */
function loadMesh(library, surface, name, files) {
  return files.complete(
    () => library.call("loadMesh", { surface, name }, files),
    (mesh) => library.call("destroyMesh", { mesh }),
  );
}

/** @type {(surface: Surface, values: Record<string, Value | boolean>) => Promise<void>} */
async function setValues(surface, values) {
  for (const [name, value] of Object.entries(values)) {
    if (!Object.hasOwn(surface.plain, name)) await surface.set(name, /** @type {Value} */ (value));
    else
      check(`'${name}'`, value, [
        "a string, a number or a boolean",
        (given) => typeof given !== "object",
      ]);
  }
}

/**
 * @param {(() => Promise<Library>)[]} sources The next is tried if one cannot read the model.
 * @param {string} path
 * @param {LoadOptions} options
 * @param {Files} [own] Without them, the library reads the disk.
 * @returns {Promise<Surface>}
 */
export async function loadSurface([source, ...others], path, options, own) {
  const library = await source();
  const files = own ?? new Files({});
  /** @type {import("./surface.js").Addresses} */
  const addresses = await runScript(library, path, options, files, own !== undefined);
  const surface = new Surface(library, addresses, path, files);
  try {
    const name = options.mesh ?? library.call("describe", addresses).mesh;
    if (name !== "none") addresses.mesh = await loadMesh(library, addresses.surface, name, files);
    await setValues(surface, options.values ?? {});
    return surface;
  } catch (error) {
    surface.dispose();
    if (!others.length || !(error instanceof SumiError && error.code === "unsupported"))
      throw error;
    return loadSurface(others, path, { ...options, print() {} }, own);
  }
}
