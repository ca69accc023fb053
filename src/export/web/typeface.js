// What sumi's shaper and line breaker said of a text's characters, and the text's style. sumi's
// docs/live-text-data.md gives the format. Lengths here are in em.

/**
 * @typedef {object} Unit Code points that are set as one.
 * @property {number} id
 * @property {number} advance
 * @property {number} breakClass
 * @property {number} traits
 * @property {number} characters
 * @property {Glyph[] | null} glyphs null if it is only the start of longer units
 *
 * @typedef {object} Style
 * @property {number} number
 * @property {boolean} colored
 * @property {number} each
 * @property {number} face
 * @property {Unit | undefined} icon
 * @property {number} marks
 * @property {number} scale
 * @property {number} rise
 *
 * @typedef {{left: number, bottom: number, right: number, top: number}} Box
 * @typedef {{font: number, key: number, turned: number, x: number, y: number} & Box} Glyph
 */

const EM = 256000;

/** @type {(first: number, second: number) => number} */
const keyOf = (first, second) => first * 2097152 + second;

export class Typeface {
  /** @type {Map<number, Unit>} */
  #children = new Map();
  /** @type {Map<number, number>} */
  #kerning = new Map();
  /** @type {Map<number, number>} */
  #compositions = new Map();
  /** By name. @type {Map<string, Style>} */
  styles = new Map();

  /** @param {Int32Array} data */
  constructor(data) {
    let at = 0;
    const next = () => data[at++];
    const length = () => next() / EM;
    const limit = () => (data[at++] < 0 ? Infinity : data[at - 1] / EM);
    /** @type {<T>(read: (index: number) => T) => T[]} */
    const section = (read) => Array.from({ length: next() }, (_, index) => read(index));
    const string = () => String.fromCodePoint(...section(next));

    this.capacity = next();
    this.maxLength = next();
    this.fonts = next();
    this.vertical = next();
    this.justify = next();
    this.maxLines = next();
    this.trim = next();
    this.upright = next();
    this.ink = next();
    this.tags = next();
    this.rich = next();
    this.each = next();
    this.marks = next();
    this.softClass = next();
    this.wrap = limit();
    this.room = limit();
    this.cell = limit();
    this.smallest = length();
    this.spacing = length();
    this.lineHeight = length();
    this.align = length();
    this.lift = length();
    this.firstLine = length();
    this.top = length();
    this.depth = length();
    this.middle = length();
    this.margin = length();
    this.reach = length();

    this.ellipsis = string();
    this.breaks = section(() => section(next));
    /** @type {Glyph[]} */
    this.glyphs = section(() => {
      const [font, key, turned] = [next(), next(), next()];
      const [x, y, left, bottom, right, top] = Array.from({ length: 6 }, length);
      return { font, key, turned, x, y, left, bottom, right, top };
    });
    const units = section((id) => {
      const [key, advance] = [keyOf(next(), next()), length()];
      const [breakClass, traits, characters, first, count] = Array.from({ length: 5 }, next);
      const glyphs = count < 0 ? null : this.glyphs.slice(first, first + count);
      const unit = { id, advance, breakClass, traits, characters, glyphs };
      this.#children.set(key, unit);
      return unit;
    });
    section(() => this.#kerning.set(keyOf(next(), next()), length()));
    section(() => this.#compositions.set(keyOf(next(), next()), next()));
    section((number) => {
      const name = string();
      const [color, each, face, icon, marks] = Array.from({ length: 5 }, next);
      const [colored, scale, rise] = [color > 0, length(), length()];
      this.styles.set(name, { number, colored, each, face, icon: units[icon], marks, scale, rise });
    });
    this.sways = section(() => Array.from({ length: 4 }, length));
  }

  /** @type {(parent: number, code: number) => Unit | undefined} */
  child(parent, code) {
    return this.#children.get(keyOf(parent, code));
  }

  /** @type {(before: Unit, after: Unit) => number} */
  kerning(before, after) {
    return this.#kerning.get(keyOf(before.id, after.id)) ?? 0;
  }

  /** @type {(base: number, mark: number) => number | undefined} */
  composed(base, mark) {
    return this.#compositions.get(keyOf(base, mark));
  }
}
