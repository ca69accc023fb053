// Node.js as a system: its disk, its standard streams and its clocks.
import fs from "node:fs";
import { isatty } from "node:tty";
import { fileURLToPath } from "node:url";
import { fontFolders, isWindows, withForwardSlashes } from "./os/habits.js";
/** @import { System } from "./system.js" */

/** @param {number} seconds */
function sleep(seconds) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1000 * seconds);
}

/** @type {(file: number, bytes: Uint8Array, position: number | null) => void} */
function write(file, bytes, position) {
  for (let done = 0; done < bytes.length;) {
    try {
      const at = position === null ? null : position + done;
      done += fs.writeSync(file, bytes, done, bytes.length - done, at);
    } catch (error) {
      // A pipe may have been left in a mode in which it does not wait for room.
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EAGAIN") throw error;
      sleep(0.001);
    }
  }
}

const used = { process: 0, real: 0, thread: 0 };

/** Node.js 18 and 20 count all threads together, but no one of them can outrun the real clock. */
function threadSeconds() {
  const { user, system } = process.cpuUsage();
  const now = { process: (user + system) / 1e6, real: performance.now() / 1000 };
  used.thread += Math.min(now.process - used.process, now.real - used.real);
  return Object.assign(used, now).thread;
}

/** @type {System} */
export const NODE_SYSTEM = {
  status(path) {
    const found = fs.statSync(path, { bigint: true });
    const kind = found.isFile() ? "ordinary" : found.isDirectory() ? "folder" : "other";
    const { size, mode, dev: device, ino: number, ctimeNs: changed } = found;
    return { kind, size, mode, device, number, changed };
  },
  realPath: (path) => withForwardSlashes(fs.realpathSync.native(path)),
  makeFolder: (path) => fs.mkdirSync(path),
  removeFolder: fs.rmdirSync,
  removeFile: fs.unlinkSync,
  rename: fs.renameSync,
  setMode: fs.chmodSync,
  open: fs.openSync,
  read: (file, bytes, position) => fs.readSync(file, bytes, 0, bytes.length, position),
  write,
  measure: (file) => fs.fstatSync(file).size,
  close: fs.closeSync,
  isTerminal: isatty,
  isWindows,
  programId: process.pid,
  findBeside(name) {
    const path = fileURLToPath(new URL(name, import.meta.url));
    return fs.existsSync(path) ? path : undefined;
  },
  fontFolders: fontFolders(),
  threadSeconds,
  sleep,
};

export const compileWhole = () =>
  WebAssembly.compile(fs.readFileSync(new URL("./whole.wasm", import.meta.url)));
