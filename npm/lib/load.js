// Running a script to get its surface, in Node.js and in browsers alike.
import { SumiError } from "./errors.js";
import { Files } from "./files.js";
import { Library } from "./library.js";
import { check, checkOptions, FUNCTION, integer, OBJECT, POSITIVE, STRING } from "./options.js";
import { destroy, Surface } from "./surface.js";
/** @import { Contents, Reader } from "./files.js" */
/** @import { Rule } from "./options.js" */
/** @import { Addresses } from "./surface.js" */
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

/** In characters. They are held until the load ends, outside the script's limit on memory. */
const MOST_PRINTED = 1 << 22;

/** @type {Record<keyof LoadOptions, Rule>} */
const RULES = {
  source: STRING,
  files: OBJECT,
  read: FUNCTION,
  allow: ["a list of folders", (list) => Array.isArray(list) && list.every(STRING[1])],
  values: OBJECT,
  mesh: STRING,
  scriptSeconds: POSITIVE,
  scriptBytes: integer(1, 2 ** 31 - 1),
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

/** Those of `allow`, and the model's own. @param {LoadOptions} options */
export const allowedFolders = ({ allow = [], mesh = "" }) => [
  ...allow,
  ...(/^.*[/\\]/s.exec(mesh) ?? []),
];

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

/** One load, in one module. */
class Loading {
  /** Of the script's last run, since it is run again after each wait. @type {string[]} */
  printed = [];
  /** Whether the module has missed a part that a larger one has. */
  lacked = false;
  #printedLength = 0;

  /**
   * @param {Library} library
   * @param {Files} [own] Without them, the library reads the disk.
   */
  constructor(library, own) {
    this.library = library;
    this.reads = own !== undefined;
    this.files = own ?? new Files({});
  }

  /** @type {(path: string, options: LoadOptions) => Promise<Surface>} */
  async run(path, options) {
    const { library, files } = this;
    /** @type {Addresses} */
    const addresses = { surface: await this.#runScript(path, options) };
    const surface = new Surface(library, addresses, { path, mesh: options.mesh }, files);
    try {
      const name = options.mesh ?? library.call("describe", addresses).mesh;
      if (name !== "none")
        addresses.mesh = await files.complete(
          () => this.#call("loadMesh", { ...addresses, name }),
          (mesh) => library.call("destroyMesh", { mesh }),
        );
      await setValues(surface, options.values ?? {});
      return surface;
    } catch (error) {
      surface.dispose();
      throw error;
    }
  }

  /** @type {(path: string, options: LoadOptions) => number | Promise<number>} */
  #runScript(path, options) {
    const { source, values = {}, scriptSeconds: seconds, scriptBytes: memory } = options;
    const { reads } = this;
    const simple = Object.entries(values).filter(([, value]) => typeof value !== "object");
    const plain = Object.fromEntries(simple.map(([name, value]) => [name, String(value)]));
    const allow = reads ? [] : allowedFolders(options);
    const request = { path, source, reads, allow, seconds, memory, plain };
    const attempt = () => {
      this.printed = [];
      this.#printedLength = 0;
      return this.#call("load", request);
    };
    return this.files.complete(attempt, (surface) => destroy(this.library, { surface }));
  }

  /** @type {(call: string, request: object) => number} */
  #call(call, request) {
    this.library.lacked = false;
    try {
      return this.library.call(call, request, {
        read: (path) => this.files.read(path),
        print: (line) => this.#holdLine(line),
      });
    } finally {
      this.lacked ||= this.library.lacked;
    }
  }

  /** @param {string} line */
  #holdLine(line) {
    if (this.#printedLength > MOST_PRINTED) return;
    this.#printedLength += line.length + 1;
    const fits = this.#printedLength <= MOST_PRINTED;
    this.printed.push(fits ? line : "sumi: the rest of what the script printed is left out");
  }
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
 * @param {(() => Promise<Library>)[]} sources The next is tried if one lacks a part.
 * @param {string} path
 * @param {LoadOptions} options
 * @param {Files} [own] Without them, the library reads the disk.
 * @returns {Promise<Surface>}
 */
export async function loadSurface([source, ...others], path, options, own) {
  const loading = new Loading(await source(), own);
  const outcome = loading.run(path, options);
  const surface = await outcome.catch(() => undefined);
  if (loading.lacked && others.length) {
    surface?.dispose();
    return loadSurface(others, path, options, own);
  }
  for (const line of loading.printed) (options.print ?? console.log)(line);
  return outcome;
}
