// What the page and its worker tell each other.
/** @import { Catalog } from "./catalog.js" */

/**
 * All that a script's picture depends on, besides its parameters.
 * @typedef {object} Work
 * @property {string} identity differs from one sketch to the next
 * @property {string} name
 * @property {string} folder under examples/, if it began as one; it may read the files there
 * @property {string} source
 * @property {File[]} dropped
 * @property {number} drops counts the changes to `dropped`
 *
 * @typedef {object} Request
 * @property {string} question as in the preview's questions.js
 * @property {Record<string, string>} values
 * @property {Work} work
 * @property {Catalog} catalog
 *
 * @typedef {object} Trace What the script did on its way to an answer.
 * @property {string} printed
 * @property {string[]} asked the names of the files that it read, or tried to
 * @property {string[]} missing the paths that led to no file
 *
 * @typedef {{kind: "running"} | {kind: "waiting", font?: string}} Progress
 * @typedef {{kind: "answer", answer: any, trace: Trace} | {kind: "failure", message: string}} Outcome
 */

export {};
