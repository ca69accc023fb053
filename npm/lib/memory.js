// A module's memory. It moves when it grows, so a view of it lasts only until the next call.
import { SumiError } from "./errors.js";

/**
 * @typedef {object} Allocator
 * @property {WebAssembly.Memory} memory
 * @property {(size: number) => number} malloc
 * @property {(address: number) => void} free
 */

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const MOST_BYTES = 2 ** 31 - 1;

export class Memory {
  #exports;

  /** @param {Allocator} exports */
  constructor(exports) {
    this.#exports = exports;
  }

  get view() {
    return new DataView(this.#exports.memory.buffer);
  }

  /** @type {(address: number, size: number) => Uint8Array<ArrayBuffer>} */
  bytes(address, size) {
    return new Uint8Array(this.#exports.memory.buffer, address, size);
  }

  /** The string that ends with a zero byte. @param {number} address */
  text(address) {
    const rest = new Uint8Array(this.#exports.memory.buffer, address);
    return decoder.decode(rest.subarray(0, rest.indexOf(0)));
  }

  /** @param {number} size */
  allocate(size) {
    const address = size <= MOST_BYTES ? this.#exports.malloc(size) : 0;
    if (!address) throw new SumiError("memory", "out of memory");
    return address;
  }

  /** A copy, followed by a zero byte, to be freed. @param {Uint8Array | string} data */
  copyIn(data) {
    const bytes = typeof data === "string" ? encoder.encode(data) : data;
    const address = this.allocate(bytes.length + 1);
    this.bytes(address, bytes.length).set(bytes);
    this.view.setUint8(address + bytes.length, 0);
    return address;
  }

  /** Writes as much of a string as fits. @type {(text: string, to: number, size: number) => void} */
  putText(text, to, size) {
    const { written } = encoder.encodeInto(text, this.bytes(to, size - 1));
    this.view.setUint8(to + written, 0);
  }

  /** @param {number} address */
  free(address) {
    this.#exports.free(address);
  }
}
