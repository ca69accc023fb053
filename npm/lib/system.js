// What src/os/wasm/system.h and the C library ask of JavaScript, in terms of a `System`.
import { Clock } from "./web/clock.js";
/** @import { Memory } from "./memory.js" */

/**
 * @typedef {object} FileStatus
 * @property {"ordinary" | "folder" | "other"} kind
 * @property {bigint} size
 * @property {bigint} mode
 * @property {bigint} device
 * @property {bigint} number
 * @property {bigint} changed
 */

/**
 * A call that fails throws an error with a `code` as Node.js's have. One that is missing fails.
 * @typedef {object} Calls
 * @property {(path: string) => FileStatus} status
 * @property {(path: string) => string} realPath
 * @property {(path: string) => void} makeFolder
 * @property {(path: string) => void} removeFolder
 * @property {(path: string) => void} removeFile
 * @property {(from: string, to: string) => void} rename
 * @property {(path: string, mode: number) => void} setMode
 * @property {(path: string, flags: string) => number} open
 * @property {(file: number, bytes: Uint8Array, position: number) => number} read
 * @property {(file: number, bytes: Uint8Array, position: number | null) => void} write All of them.
 * @property {(file: number) => number} measure
 * @property {(file: number) => void} close
 * @property {(file: number) => boolean} isTerminal
 * @property {boolean} isWindows
 * @property {number} programId
 * @property {(name: string) => string | undefined} findBeside
 * @property {(name: string) => Promise<void>} fetchBeside Spares `findBeside` a wait.
 * @property {string[]} fontFolders
 * @property {() => number} threadSeconds
 * @property {(seconds: number) => void} sleep
 * @property {() => void} deferInterruption
 * @property {() => boolean} interrupted
 * @property {(words: string[]) => number} startChild
 * @property {(id: number, bytes: Uint8Array) => void} feedChild
 * @property {(id: number) => void} killChild
 * @property {(id: number) => {status: number, complaints: string}} finishChild
 *
 * @typedef {Partial<Calls>} System
 */

/** WASI's numbers, which the C library has too. @type {Record<string, number>} */
const ERRNO = {
  ...{ EACCES: 2, EBADF: 8, EBUSY: 10, EDQUOT: 19, EEXIST: 20, EFBIG: 22, EINVAL: 28, EIO: 29 },
  ...{ EISDIR: 31, ELOOP: 32, EMFILE: 33, ENAMETOOLONG: 37, ENOENT: 44, ENOMEM: 48, ENOSPC: 51 },
  ...{ ENOSYS: 52, ENOTDIR: 54, ENOTEMPTY: 55, EPERM: 63, EPIPE: 64, EROFS: 69, EXDEV: 75 },
};

const KINDS = ["ordinary", "folder", "other"];

const seconds = () => performance.now() / 1000;

/**
 * Makes a call return minus an errno value, in place of throwing.
 * @type {(call: (...values: number[]) => number | void) => (...values: number[]) => number}
 */
const withErrno =
  (call) =>
  (...values) => {
    try {
      return call(...values) ?? 0;
    } catch (error) {
      if (error instanceof RangeError && !("code" in error)) throw error; // the stack is full
      const { code = "ENOSYS" } = /** @type {{code?: string}} */ (error);
      return -(ERRNO[code === "memory" ? "ENOMEM" : code] ?? ERRNO.EIO);
    }
  };

/** @type {(system: Calls, memory: () => Memory) => Record<string, (...values: number[]) => number | void>} */
function fallibleCalls(system, memory) {
  const text = (/** @type {number} */ address) => memory().text(address);
  return {
    status(path, out) {
      const { kind, size, mode, device, number, changed } = system.status(text(path));
      const fields = [BigInt(KINDS.indexOf(kind)), size, mode, device, number, changed];
      fields.forEach((field, i) => memory().view.setBigUint64(out + 8 * i, field, true));
    },
    realPath(path, out) {
      const real = memory().copyIn(system.realPath(text(path)));
      memory().view.setUint32(out, real, true);
    },
    makeFolder: (path) => system.makeFolder(text(path)),
    removeFolder: (path) => system.removeFolder(text(path)),
    removeFile: (path) => system.removeFile(text(path)),
    rename: (from, to) => system.rename(text(from), text(to)),
    setMode: (path, mode) => system.setMode(text(path), mode),
    open: (path, flags) => system.open(text(path), text(flags)),
    read: (file, bytes, size, position) => system.read(file, memory().bytes(bytes, size), position),
    write(file, bytes, size, position) {
      system.write(file, memory().bytes(bytes, size), position);
      return size;
    },
    measure: (file, out) => memory().view.setFloat64(out, system.measure(file), true),
    close: (file) => system.close(file),
    startChild(list) {
      const words = [];
      for (let word; (word = memory().view.getUint32(list, true)); list += 4)
        words.push(text(word));
      return system.startChild(words);
    },
    feedChild: (id, bytes, size) => system.feedChild(id, memory().bytes(bytes, size)),
    killChild: (id) => system.killChild(id),
    finishChild(id, out, said, size) {
      const { status, complaints } = system.finishChild(id);
      memory().view.setInt32(out, status, true);
      memory().putText(complaints, said, size);
    },
  };
}

/** @type {(system: System, memory: () => Memory) => WebAssembly.ModuleImports} */
function otherCalls(system, memory) {
  const copyOf = (/** @type {string | undefined} */ path) => (path ? memory().copyIn(path) : 0);
  return {
    isTerminal: (/** @type {number} */ file) => system.isTerminal?.(file),
    isWindows: () => system.isWindows,
    programId: () => system.programId,
    findBeside: (/** @type {number} */ name) => copyOf(system.findBeside?.(memory().text(name))),
    fontFolder: (/** @type {number} */ index) => copyOf(system.fontFolders?.[index]),
    seconds,
    threadSeconds: system.threadSeconds ?? seconds,
    unixSeconds: () => Date.now() / 1000,
    timeOfDay: () => new Clock().now,
    sleep: (/** @type {number} */ time) => system.sleep?.(time),
    deferInterruption: () => system.deferInterruption?.(),
    interrupted: () => system.interrupted?.(),
  };
}

/**
 * The C library needs the standard streams, an empty environment, the date and random bytes.
 * @type {(system: Calls, memory: () => Memory) => WebAssembly.ModuleImports}
 */
function wasiCalls(system, memory) {
  const put = (/** @type {number} */ address, value = 0) =>
    memory().view.setUint32(address, value, true);
  const write = withErrno((file, parts, count, written) => {
    let total = 0;
    for (let at = parts; at < parts + 8 * count; at += 8) {
      const [bytes, size] = [at, at + 4].map((field) => memory().view.getUint32(field, true));
      system.write(file, memory().bytes(bytes, size), null);
      total += size;
    }
    put(written, total);
  });
  return {
    fd_write: (/** @type {number[]} */ ...values) => -write(...values),
    environ_sizes_get: (/** @type {number[]} */ ...sizes) => sizes.forEach((size) => put(size)),
    environ_get: () => 0,
    /** @type {(clock: number, precision: bigint, out: number) => void} */
    clock_time_get: (clock, precision, out) =>
      memory().view.setBigUint64(out, BigInt(Date.now()) * 1000000n, true),
    /** They seed hash tables, and Node.js 18 has no global `crypto`. @type {(bytes: number, size: number) => void} */
    random_get: (bytes, size) =>
      memory()
        .bytes(bytes, size)
        .set(Array.from({ length: size }, () => 256 * Math.random())),
    proc_exit() {
      throw new Error("a library asked to end the program");
    },
  };
}

/**
 * Libraries link calls that sumi never makes, such as Lua's to open a file. They all give `result`.
 * @type {(calls: WebAssembly.ModuleImports, result: number) => WebAssembly.ModuleImports}
 */
const orElse = (calls, result) =>
  new Proxy(calls, { get: (known, name) => known[String(name)] ?? (() => result) });

/** @type {(system: System, memory: () => Memory) => WebAssembly.Imports} */
export function systemImports(system, memory) {
  const calls = /** @type {Calls} */ (system);
  const fallible = Object.entries(fallibleCalls(calls, memory));
  return {
    system: {
      ...Object.fromEntries(fallible.map(([name, call]) => [name, withErrno(call)])),
      ...otherCalls(system, memory),
    },
    wasi_snapshot_preview1: orElse(wasiCalls(calls, memory), ERRNO.ENOSYS),
    env: orElse({ emscripten_notify_memory_growth() {} }, -ERRNO.ENOSYS),
  };
}
