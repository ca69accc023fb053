// The two times that a surface reads: its own, and the wall's.

/**
 * @typedef {Pick<Clock, "timeIn" | "now">} Times
 *
 * @typedef {object} Pace How often the picture changes with one of them.
 * @property {"never" | "stepped" | "always"} kind
 * @property {number} period Of the steps, in seconds.
 * @property {number} offset When one begins.
 */

const DAY = 86400;

/** @type {(value: number, period: number) => number} */
function wrap(value, period) {
  const rest = value % period;
  return rest < 0 ? rest + period : rest;
}

function wallClock() {
  const date = new Date();
  return wrap(date.getTime() / 1000 - date.getTimezoneOffset() * 60, DAY);
}

/** Takes a form field's value too. @type {(given: unknown) => number} */
function secondsOf(given) {
  const seconds = typeof given === "string" && given.trim() ? Number(given) : given;
  if (typeof seconds === "number" && Number.isFinite(seconds)) return seconds;
  throw new TypeError(`seek needs a finite number of seconds, not "${given}"`);
}

export class Clock {
  #offset = 0;
  /** When it last started to play, in milliseconds; null while paused. @type {number | null} */
  #started = performance.now();
  /** `now` less `time`, once the wall clock is overridden. @type {number | null} */
  #lead = null;
  #pausedAt = 0;

  get playing() {
    return this.#started !== null;
  }

  /** Seconds, not yet wrapped by the surface's loop. */
  get time() {
    return this.#offset + (this.#started === null ? 0 : (performance.now() - this.#started) / 1000);
  }

  /** Seconds since local midnight. */
  get now() {
    if (this.#lead !== null) return wrap(this.#lead + this.time, DAY);
    return this.playing ? wallClock() : this.#pausedAt;
  }

  /** The time within a loop of that length, or 0 for none. @param {number} loop */
  timeIn(loop) {
    return loop > 0 ? wrap(this.time, loop) : this.time;
  }

  play() {
    this.#started ??= performance.now();
  }

  pause() {
    this.#pausedAt = this.now;
    this.#offset = this.time;
    this.#started = null;
  }

  /**
   * @param {number | string} time
   * @param {number | string} [now] What the wall clock shows at that time. By default it is the real one.
   */
  seek(time, now) {
    const offset = secondsOf(time);
    this.#lead = now === undefined ? null : secondsOf(now) - offset;
    this.#offset = offset;
    if (this.playing) this.#started = performance.now();
  }
}

/**
 * A step is shown by its middle, where no rounding can give the one before or after.
 * @type {(pace: Pace, seconds: number) => number}
 */
function paced({ kind, period, offset }, seconds) {
  if (kind !== "stepped") return kind === "always" ? seconds : 0;
  return offset + (Math.floor((seconds - offset) / period) + 0.5) * period;
}

/**
 * The clock's times, held still for as long as the picture would not change.
 * @type {(clock: Clock, paces: {timePace: Pace, nowPace: Pace}) => Times}
 */
export const pacedTimes = (clock, { timePace, nowPace }) => ({
  timeIn: (loop) => paced(timePace, clock.timeIn(loop)),
  get now() {
    return paced(nowPace, clock.now);
  },
});
