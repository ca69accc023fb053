// The package in Node.js.
import { fileURLToPath } from "node:url";
import { Files } from "./files.js";
import { checkLoad, librarySource, loadSurface } from "./load.js";
import { compileWhole, NODE_SYSTEM } from "./node-system.js";
import { check } from "./options.js";
/** @import { LoadOptions, Surface } from "./interface.js" */

export * from "./interface.js";

const whole = librarySource(compileWhole, NODE_SYSTEM);

/**
 * Runs a Lua file and returns its surface.
 * @param {string | URL} path On the disk, or its name in `files`.
 * @param {LoadOptions} [options]
 * @returns {Promise<Surface>}
 */
export async function load(path, options = {}) {
  checkLoad(path, options);
  const { files, read } = options;
  if (files || read)
    return loadSurface([whole], String(path), options, new Files(files ?? {}, read));
  check("load: path", path, [
    "a file: URL in Node.js",
    ({ protocol = "file:" }) => protocol === "file:",
  ]);
  return loadSurface([whole], path instanceof URL ? fileURLToPath(path) : path, options);
}
