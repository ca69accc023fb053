// An array parameter as a table. sumi's docs/arrays.md gives its rows.
import { decodeColor } from "./decode.js";

/** @typedef {ArrayLike<number> | (number[] | string)[]} Items Components end to end, or whole items. */

/** Places among a table's floats. */
const BOX = 4;
const FIRST_ITEM = 8;
const BRANCHING = 8;

/** @param {number} count */
const partsOf = (count) => Math.ceil(count / BRANCHING);

export class LiveArray {
  /** The table. */
  rows;
  #width;
  #maxLength;
  #largest;
  #side;
  #firstBlock;
  #firstGroup;
  #firstCell;
  /** New items, while they are checked. */
  #incoming;

  /**
   * @param {number} width The components of an item: 1, 2 or 4.
   * @param {number} maxLength
   * @param {number} [largest] Of any component.
   */
  constructor(width, maxLength, largest = 1e30) {
    this.#largest = largest;
    this.#width = width;
    this.#maxLength = maxLength;
    this.#side = Math.ceil(Math.sqrt(maxLength));
    this.#firstBlock = FIRST_ITEM + 4 * maxLength;
    this.#firstGroup = this.#firstBlock + 4 * partsOf(maxLength);
    this.#firstCell = this.#firstGroup + 4 * partsOf(partsOf(maxLength));
    const cells = width === 2 ? 4 * (this.#side ** 2 + 1) : 0;
    this.rows = new Float32Array(width === 4 ? this.#firstBlock : this.#firstCell + cells);
    this.#incoming = new Float32Array(width * maxLength);
  }

  /** The components of its items, end to end. */
  get() {
    const width = this.#width;
    return Array.from(
      { length: width * this.rows[0] },
      (_, i) => this.rows[FIRST_ITEM + 4 * Math.floor(i / width) + (i % width)],
    );
  }

  /**
   * Takes the first `count` items, or all. Unless they are CSS colours, it allocates nothing.
   * @param {Items} items
   * @param {number} [count]
   * @returns {string | undefined} What is wrong with them, in which case nothing has changed.
   */
  set(items, count = Infinity) {
    if (!Array.isArray(items) && !ArrayBuffer.isView(items)) return "is given no array";
    const perItem = typeof items[0] === "number" ? this.#width : 1;
    const length = Math.min(items.length / perItem, Math.max(count, 0));
    if (!Number.isInteger(length)) return `needs ${this.#width} numbers for each item`;
    if (length > this.#maxLength)
      return `is given ${length} items, but its max_length is ${this.#maxLength}`;
    for (let i = 0; i < length; i++)
      if (!this.#read(items, i))
        return `has an item, at ${i}, of another kind or not ${this.#width === 4 ? "from 0 to 1" : "finite"}`;
    this.#fill(length);
  }

  /** @type {(items: Items, index: number) => boolean} */
  #read(items, index) {
    const width = this.#width;
    const flat = typeof items[0] === "number";
    const given = flat ? items : items[index];
    const from = typeof given === "string" && width === 4 ? decodeColor(given) : given;
    if (!from || typeof from !== "object") return false;
    const opaque = !flat && width === 4 && from.length === 3;
    if (!flat && !opaque && from.length !== width) return false;
    for (let k = 0; k < width; k++) {
      const number = opaque && k === 3 ? 1 : from[flat ? index * width + k : k];
      if (typeof number !== "number" || !(Math.abs(number) <= this.#largest)) return false;
      this.#incoming[index * width + k] = number;
    }
    return true;
  }

  /** @param {number} length */
  #fill(length) {
    const { rows } = this;
    const width = this.#width;
    rows.fill(0);
    rows[0] = length;
    for (let i = 0; i < length; i++) {
      const next = Math.min(i + 1, length - 1);
      for (let k = 0; k < width; k++) {
        rows[FIRST_ITEM + 4 * i + k] = this.#incoming[i * width + k];
        if (width < 4) rows[FIRST_ITEM + 4 * i + 2 + k] = this.#incoming[next * width + k];
      }
    }
    if (width === 4) return;
    const groups = partsOf(partsOf(length));
    this.#writeBoxes(FIRST_ITEM, length, BRANCHING, this.#firstBlock);
    this.#writeBoxes(this.#firstBlock, partsOf(length), BRANCHING, this.#firstGroup);
    this.#writeBoxes(this.#firstGroup, groups, groups, BOX);
    if (width === 2) this.#sortPoints(length);
  }

  /**
   * Each row is two points. Writes the box round every `run` of them.
   * @type {(from: number, count: number, run: number, to: number) => void}
   */
  #writeBoxes(from, count, run, to) {
    const { rows } = this;
    for (let i = 0; i < count; i++) {
      for (let k = 0; k < 2; k++) {
        const at = from + 4 * i + k;
        const box = to + 4 * Math.floor(i / run) + k;
        rows[box] = Math.min(rows[at], rows[at + 2], i % run ? rows[box] : Infinity);
        rows[box + 2] = Math.max(rows[at], rows[at + 2], i % run ? rows[box + 2] : -Infinity);
      }
    }
  }

  /** @type {(item: number, axis: number) => number} */
  #cellAlong(item, axis) {
    const { rows } = this;
    const span = Math.max(rows[BOX + 2 + axis] - rows[BOX + axis], 1e-20);
    const share = (rows[FIRST_ITEM + 4 * item + axis] - rows[BOX + axis]) / span;
    return Math.min(Math.floor(share * this.#side), this.#side - 1);
  }

  /**
   * The place of the number that counts the item's cell, then ends it, and then starts it.
   * @param {number} item
   */
  #counterOf(item) {
    const cell = this.#cellAlong(item, 1) * this.#side + this.#cellAlong(item, 0);
    return this.#firstCell + 4 * cell + 3;
  }

  /** @param {number} length */
  #sortPoints(length) {
    const { rows } = this;
    for (let i = 0; i < length; i++) rows[this.#counterOf(i)]++;
    for (let at = this.#firstCell + 7; at < rows.length; at += 4) rows[at] += rows[at - 4];
    for (let i = 0; i < length; i++) {
      const sorted = this.#firstCell + 4 * --rows[this.#counterOf(i)];
      rows[sorted] = rows[FIRST_ITEM + 4 * i];
      rows[sorted + 1] = rows[FIRST_ITEM + 4 * i + 1];
      rows[sorted + 2] = i;
    }
  }
}
