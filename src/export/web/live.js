// The live texture: a table for each text and array, and a directory of them at its start. For each
// table the directory has a row (start, last row's number, 0, 0), and its first two rows.

/**
 * @typedef {object} LiveDescription
 * @property {string} texture the name of its uniform
 * @property {number} lineRows how many rows make one line of texels
 * @property {number} tableCount
 * @property {{parameter: string, layout: number}[]} tables the texts', which come first
 * @property {string[]} layouts in base64: the integers that lay a text out
 *
 * @typedef {object} Table A texel is a row.
 * @property {Float32Array} floats
 * @property {number} width
 * @property {number} height
 * @property {number} [version] goes up when its floats are written over
 */

const ROW_FLOATS = 4;
const ENTRY_FLOATS = 3 * ROW_FLOATS;

/** @type {(floats: Float32Array, start: number, table: Float32Array) => boolean} */
function holdsAt(floats, start, table) {
  for (let i = 0; i < table.length; i++) if (floats[start + i] !== table[i]) return false;
  return true;
}

export class LiveTexture {
  #lineRows;
  /** Each table's floats. @type {Float32Array[]} */
  #tables;
  /** Null once a table has changed its length. @type {Table | null} */
  #packed;

  /**
   * @param {LiveDescription} description
   * @param {Table} initial The texture with the exported values.
   */
  constructor({ lineRows, tableCount }, initial) {
    const floats = initial.floats.slice();
    this.#lineRows = lineRows;
    this.#packed = { ...initial, floats };
    this.#tables = Array.from({ length: tableCount }, (_, slot) => {
      const [start, last] = floats.subarray(ENTRY_FLOATS * slot);
      return floats.subarray(ROW_FLOATS * start, ROW_FLOATS * (start + last + 1));
    });
  }

  /** Packed once, however many tables have changed. */
  get texels() {
    return (this.#packed ??= this.#pack());
  }

  /** @param {number} slot */
  table(slot) {
    return this.#tables[slot];
  }

  /**
   * A table that keeps its length is written in place, without allocating.
   * @type {(slot: number, table: Float32Array) => void}
   */
  replace(slot, table) {
    const packed = this.#packed;
    const resized = table.length !== this.#tables[slot].length;
    this.#tables[slot] = table;
    if (!packed || resized) {
      this.#packed = null;
      return;
    }
    const start = ROW_FLOATS * packed.floats[ENTRY_FLOATS * slot];
    if (holdsAt(packed.floats, start, table)) return;
    packed.floats.set(table, start);
    for (let i = ROW_FLOATS; i < ENTRY_FLOATS; i++)
      packed.floats[ENTRY_FLOATS * slot + i] = table[i - ROW_FLOATS];
    packed.version = (packed.version ?? 0) + 1;
  }

  /** @returns {Table} */
  #pack() {
    let at = ENTRY_FLOATS * this.#tables.length;
    const rows = this.#tables.reduce((sum, { length }) => sum + length, at) / ROW_FLOATS;
    const width = Math.min(rows, this.#lineRows);
    const height = Math.ceil(rows / width);
    const floats = new Float32Array(ROW_FLOATS * width * height);
    this.#tables.forEach((table, slot) => {
      const entry = [at / ROW_FLOATS, table.length / ROW_FLOATS - 1, 0, 0];
      floats.set([...entry, ...table.subarray(0, 2 * ROW_FLOATS)], ENTRY_FLOATS * slot);
      floats.set(table, at);
      at += table.length;
    });
    return { floats, width, height };
  }
}
