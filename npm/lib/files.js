// A surface's files. The library reads without waiting, so a call that asks for a file which is yet
// to arrive fails, and is made again once that file is here.
import { SumiError } from "./errors.js";

/**
 * @typedef {string | ArrayBuffer | ArrayBufferView | Blob} Contents A string is a text file's text.
 * @typedef {Contents | null | undefined} Found
 * @typedef {(path: string) => Found | Promise<Found>} Reader
 */

/** For one call. An endless loop of reads ends here. */
const MOST_WAITS = 1024;

/** Resolves "." and "..", so that each file has one name. @param {string} path */
export function normalise(path) {
  const parts = [];
  for (const part of path.split(/[/\\]/)) {
    if (part === ".." && parts.length && parts.at(-1) !== "..") parts.pop();
    else if (part && part !== ".") parts.push(part);
  }
  return (/^[/\\]/.test(path) ? "/" : "") + parts.join("/");
}

/** @param {ArrayBuffer | ArrayBufferView} data */
export const bytesOf = (data) =>
  ArrayBuffer.isView(data)
    ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
    : new Uint8Array(data);

/** @type {(found: Found | Promise<Found>) => Uint8Array | Promise<Uint8Array>} */
function toBytes(found) {
  if (found === null || found === undefined) throw new Error("there is no such file");
  if (found instanceof Promise) return found.then(toBytes);
  if (found instanceof Blob) return found.arrayBuffer().then(bytesOf);
  if (typeof found === "string") return new TextEncoder().encode(found);
  if (found instanceof ArrayBuffer || ArrayBuffer.isView(found)) return bytesOf(found);
  throw new Error("it was given as neither a string, bytes nor a Blob");
}

export class Files {
  /** By path: the bytes, or why there are none. @type {Map<string, {bytes?: Uint8Array, reason?: unknown}>} */
  #known = new Map();
  #given;
  #reader;
  #prepare;
  /** @type {Promise<unknown> | undefined} */
  #awaited;

  /**
   * @param {Record<string, Contents>} given
   * @param {Reader} [reader] Is asked for the others.
   * @param {(bytes: Uint8Array) => Uint8Array | Promise<Uint8Array>} [prepare] May hold a file back
   *   until what it needs has arrived too.
   */
  constructor(given, reader, prepare = (bytes) => bytes) {
    this.#given = new Map(Object.entries(given).map(([path, data]) => [normalise(path), data]));
    this.#reader = reader;
    this.#prepare = prepare;
  }

  /** For the library. @param {string} asked */
  read(asked) {
    const path = normalise(asked);
    if (!this.#known.has(path) && !this.#awaited) this.#request(path);
    const { bytes, reason = "it has not arrived yet" } = this.#known.get(path) ?? {};
    if (!bytes) throw reason;
    return bytes;
  }

  /**
   * Repeats an attempt until it has waited for no file. It gives a promise only if one did wait.
   * @template T
   * @param {() => T} attempt
   * @param {(result: T) => void} [discard] Frees the result of an attempt that went on without one.
   * @returns {T | Promise<T>}
   */
  complete(attempt, discard, waits = 0) {
    this.#awaited = undefined;
    try {
      const result = attempt();
      if (!this.#awaited) return result;
      discard?.(result);
    } catch (error) {
      if (!this.#awaited || (error instanceof SumiError && error.code === "limit")) throw error;
    }
    if (waits === MOST_WAITS)
      throw new SumiError(
        "limit",
        `the surface waits for over ${waits} files; give them in \`files\``,
      );
    const awaited = /** @type {Promise<unknown>} */ (/** @type {unknown} */ (this.#awaited));
    this.#awaited = undefined;
    return awaited.then(() => this.complete(attempt, discard, waits + 1));
  }

  /** So that a file is read afresh when it is next asked for, and is not held. @param {string} path */
  forget(path) {
    this.#known.delete(normalise(path));
  }

  /** @param {string} path */
  #request(path) {
    const keep = (/** @type {Uint8Array} */ bytes) => this.#known.set(path, { bytes });
    const refuse = (/** @type {unknown} */ reason) => this.#known.set(path, { reason });
    try {
      const found = toBytes(this.#given.get(path) ?? this.#reader?.(path));
      const bytes = found instanceof Promise ? found.then(this.#prepare) : this.#prepare(found);
      if (bytes instanceof Promise) this.#awaited = bytes.then(keep, refuse);
      else keep(bytes);
    } catch (reason) {
      refuse(reason);
    }
  }
}
