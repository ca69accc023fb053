// The one kind of error that the package throws.

/** In the order of sumi_error_code, after its zero. */
export const CODES = /** @type {const} */ ([
  "argument",
  "memory",
  "file",
  "format",
  "limit",
  "script",
  "unsupported",
  "cancelled",
  "no-space",
]);

/** @typedef {typeof CODES[number]} ErrorCode */

export class SumiError extends Error {
  name = "SumiError";

  /**
   * @param {ErrorCode} code
   * @param {string} message One line that is complete by itself.
   * @param {{file?: string, line?: number, cause?: unknown}} [details]
   */
  constructor(code, message, { file, line, ...options } = {}) {
    super(message, options);
    this.code = code;
    /** The script that led to the fault, or else the file that has it. */
    this.file = file || undefined;
    /** From 1. */
    this.line = line || undefined;
  }
}
