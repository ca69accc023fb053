// A running copy of the WebAssembly module, and the calls of binding/calls.h.
import { CODES, SumiError } from "./errors.js";
import { Memory } from "./memory.js";
import { systemImports } from "./system.js";
/** @import { System } from "./system.js" */

/**
 * What a call may ask of its caller.
 * @typedef {object} Host
 * @property {(path: string) => Uint8Array} read Throws the reason why it cannot.
 * @property {(line: string) => void} [print]
 */

/** @type {Host} */
const NO_HOST = {
  read() {
    throw new Error("there is no such file");
  },
};

/** JSON would spell half a surrogate pair in a way that UTF-8 cannot. */
const wellFormed = (/** @type {string} */ key, /** @type {unknown} */ value) => {
  if (typeof value !== "string" && !key.includes("\0")) return value;
  if (`${key}${value}`.includes("\0"))
    throw new SumiError("argument", "a string cannot hold the character U+0000");
  return String(value).replace(/\p{Surrogate}/gu, "\ufffd");
};

/** An engine says so by a RangeError, or in Firefox an InternalError. @param {unknown} cause */
const isOverflow = (cause) => cause instanceof Error && /call stack|recursion/i.test(cause.message);

export class Library {
  /** Set once the module has been stopped in mid-call. @type {SumiError | undefined} */
  fault;
  /** Set when a small module has missed a part that a whole one has. The caller clears it. */
  lacked = false;
  /** @type {any} */
  #exports;
  /** @type {System} */
  system = {};
  /** @type {Host | undefined} */
  #host;
  #scratch = { address: 0, size: 0 };
  /** @type {Memory} */
  memory = /** @type {any} */ (undefined);

  /**
   * @param {WebAssembly.Module} module
   * @param {System} system
   */
  static async start(module, system) {
    const self = new Library();
    const imports = { ...systemImports(system, () => self.memory), host: self.#hostImports() };
    const { exports } = await WebAssembly.instantiate(module, imports);
    self.#exports = exports;
    self.system = system;
    self.memory = new Memory(self.#exports);
    self.#exports._initialize();
    return self;
  }

  /** @type {(call: string, request: object, host?: Host) => any} */
  call(call, request, host) {
    const text = JSON.stringify({ ...request, call }, wellFormed);
    const answer = this.lend(text, (address) => this.enter("binding_call", [address], host));
    if (!answer) throw new SumiError("memory", "out of memory");
    const { value, error } = JSON.parse(this.memory.text(answer));
    this.memory.free(answer);
    if (error)
      throw new SumiError(CODES[error.code - 1], error.message, {
        file: error.file,
        line: error.line,
      });
    return value;
  }

  /** Runs the `sumi` command, and returns its exit status. @param {string[]} words */
  runCommand(words) {
    const addresses = ["sumi", ...words].map((word) => this.memory.copyIn(word));
    const list = this.memory.copyIn(new Uint8Array(Uint32Array.of(...addresses, 0).buffer));
    return this.enter("__main_argc_argv", [addresses.length, list]);
  }

  /**
   * Gives `use` the address of a copy of the data.
   * @template T
   * @param {Uint8Array | string} data
   * @param {(address: number) => T} use
   */
  lend(data, use) {
    if (this.fault) throw this.fault;
    const address = this.memory.copyIn(data);
    try {
      return use(address);
    } finally {
      if (!this.fault) this.memory.free(address);
    }
  }

  /** Memory for a frame, which is kept for the next. @param {number} size */
  scratch(size) {
    if (this.fault) throw this.fault;
    if (size > this.#scratch.size) {
      this.memory.free(this.#scratch.address);
      this.#scratch = { address: 0, size: 0 };
      this.#scratch = { address: this.memory.allocate(size), size };
    }
    return this.#scratch.address;
  }

  /** Calls one of the module's functions. @type {(name: string, values: number[], host?: Host) => number} */
  enter(name, values, host = NO_HOST) {
    if (this.#host) throw new SumiError("argument", "`read` must not use a surface");
    this.#host = host;
    try {
      return this.#exports[name](...values);
    } catch (cause) {
      // Nothing was unwound, so the module's memory cannot be trusted again.
      this.fault = new SumiError(
        "argument",
        "an earlier error stopped this surface; load it again",
      );
      throw isOverflow(cause)
        ? new SumiError("limit", "the surface nests too deeply for this JavaScript stack", {
            cause,
          })
        : new SumiError("unsupported", `the WebAssembly module stopped: ${cause}`, { cause });
    } finally {
      this.#host = undefined;
    }
  }

  #hostImports() {
    return {
      /** @type {(path: number, size: number, reason: number, reasonSize: number) => number} */
      read: (path, size, reason, reasonSize) => {
        try {
          const bytes = /** @type {Host} */ (this.#host).read(this.memory.text(path));
          this.memory.view.setUint32(size, bytes.length, true);
          return this.memory.copyIn(bytes);
        } catch (error) {
          const message = error instanceof Error ? error.message : String(error);
          this.memory.putText(message, reason, reasonSize);
          return 0;
        }
      },
      lacks: () => void (this.lacked = true),
      /** @param {number} line */
      print: (line) => this.#host?.print?.(this.memory.text(line)),
    };
  }
}
