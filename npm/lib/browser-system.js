// A browser as a system. Its console takes the standard streams, and its only files are those that
// lie beside the module and are fetched when they are first needed.
import { SumiError } from "./errors.js";
import { isPage } from "./site.js";
/** @import { System } from "./system.js" */

/** Each is written out, so that a bundler finds it. @type {Record<string, () => URL>} */
const BESIDE = {
  "thbrk.tri": () => new URL("./thbrk.tri", import.meta.url), // breaks Thai into words
  "templates.bin": () => new URL("./templates.bin", import.meta.url), // for exports
  "brotli.bin": () => new URL("./brotli.bin", import.meta.url), // for WOFF2 fonts
};
const NAMES = Object.keys(BESIDE);
const FIRST_FILE = 3; // after the standard streams

/** By name. @type {Map<string, Uint8Array>} */
const fetched = new Map();
const contentsOf = (/** @type {number} */ file) =>
  fetched.get(NAMES[file - FIRST_FILE]) ?? new Uint8Array();

/** The library cannot wait. A synchronous request can take bytes only as text. @param {URL} url */
function fetchAtOnce(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  if (request.status !== 200) throw new Error(`the server answered ${request.status}`);
  return Uint8Array.from(request.responseText, (letter) => letter.charCodeAt(0));
}

/** @param {URL} url */
export async function compileModule(url) {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    if (isPage(response)) throw new Error("the server answered with a web page");
    // Not every server knows the type.
    const headers = { "content-type": "application/wasm" };
    return await WebAssembly.compileStreaming(new Response(response.body, { headers }));
  } catch (cause) {
    const code = cause instanceof WebAssembly.CompileError ? "unsupported" : "file";
    const { message } = /** @type {Error} */ (cause);
    throw new SumiError(code, `cannot load ${url}: ${message}`, { cause });
  }
}

const decoder = new TextDecoder();
let unfinishedLine = "";

/** @type {System} */
export const BROWSER_SYSTEM = {
  async fetchBeside(name) {
    const response = !fetched.has(name) && (await fetch(BESIDE[name]()).catch(() => undefined));
    if (response && response.ok) fetched.set(name, new Uint8Array(await response.arrayBuffer()));
  },
  findBeside(name) {
    try {
      if (!fetched.has(name)) fetched.set(name, fetchAtOnce(BESIDE[name]()));
      return name;
    } catch (error) {
      console.warn(`sumi: cannot fetch ${name}: ${error}`);
    }
  },
  open(path) {
    if (fetched.has(path)) return FIRST_FILE + NAMES.indexOf(path);
    throw Object.assign(new Error("a page has no disk"), { code: "ENOENT" });
  },
  read(file, bytes, position) {
    const part = contentsOf(file).subarray(position, position + bytes.length);
    bytes.set(part);
    return part.length;
  },
  measure: (file) => contentsOf(file).length,
  close() {},
  write(file, bytes) {
    const lines = (unfinishedLine + decoder.decode(bytes, { stream: true })).split("\n");
    unfinishedLine = lines.pop() ?? "";
    for (const line of lines) console.warn(line);
  },
};
