// The package in a page or a worker.
import { BROWSER_SYSTEM, compileModule } from "./browser-system.js";
import { Files } from "./files.js";
import { allowedFolders, checkLoad, librarySource, loadSurface } from "./load.js";
import { siteOf } from "./site.js";
/** @import { LoadOptions, Surface } from "./interface.js" */

export * from "./interface.js";

const small = librarySource(
  () => compileModule(new URL("./small.wasm", import.meta.url)),
  BROWSER_SYSTEM,
);
const whole = librarySource(
  () => compileModule(new URL("./whole.wasm", import.meta.url)),
  BROWSER_SYSTEM,
);

/** Spares a WOFF2 font a request that blocks. @param {Uint8Array} bytes */
function awaitDictionary(bytes) {
  if (String.fromCharCode(...bytes.subarray(0, 4)) !== "wOF2") return bytes;
  return Promise.resolve(BROWSER_SYSTEM.fetchBeside?.("brotli.bin")).then(() => bytes);
}

/**
 * Runs a Lua file and returns its surface.
 * @param {string | URL} path Its address, or its name in `files`.
 * @param {LoadOptions} [options]
 * @returns {Promise<Surface>}
 */
export async function load(path, options = {}) {
  checkLoad(path, options);
  const { files, read } = options;
  const from = files || read ? { path: String(path), read } : siteOf(path, allowedFolders(options));
  const own = new Files(files ?? {}, from.read, awaitDictionary);
  // What few surfaces need, such as the reader of FBX, is only in the second.
  return loadSurface([small, whole], from.path, options, own);
}
