// The language's names and their help, read from the definitions that the Lua language server uses.

/**
 * @typedef {object} Argument
 * @property {string} name
 * @property {string} type
 * @property {string} help
 * @property {boolean} optional
 *
 * @typedef {object} Word
 * @property {string} name as "circle", "font.file" or ":move"
 * @property {string} help
 * @property {Argument[]} [parameters] if it is a function
 * @property {Argument[]} fields of the table that it takes
 *
 * @typedef {Map<string, Word>} Vocabulary
 */

const ARGUMENT = /^---@(?:field|param) ([\w.]+)(\??) (.*?)(?: # (.*))?$/;
const DECLARATION = /^(?:function (?:[A-Z]\w*(?=:))?([\w.:]+)\(|([\w.]+) = nil$)/;

/** @type {(comments: string[]) => Argument[]} */
const argumentsIn = (comments) =>
  comments.flatMap((line) => {
    const [, name, optional, type, help = ""] = ARGUMENT.exec(line) ?? [];
    return name ? { name, type, help, optional: Boolean(optional) } : [];
  });

/** The class of fields that a parameter takes, if it takes one. @param {Argument} parameter */
export const tableOf = ({ type }) => /^sumi\.fields\.[\w.]+/.exec(type)?.[0];

/** @param {string} definitions */
export function readVocabulary(definitions) {
  /** @type {Vocabulary} */
  const words = new Map();
  /** @type {Map<string | undefined, Argument[]>} */
  const classes = new Map();
  for (const [, block, code] of definitions.matchAll(/((?:^---.*\n)+)(.*)/gm)) {
    const comments = block.trimEnd().split("\n");
    const parameters = argumentsIn(comments);
    const [, className] = /^---@class (\S+)/m.exec(block) ?? [];
    if (className) classes.set(className, parameters);
    const [, called, value] = DECLARATION.exec(code) ?? [];
    const name = called ?? value;
    if (!name) continue;
    const help = comments.flatMap((line) => (line[3] === "@" ? [] : line.slice(3))).join(" ");
    const fields = parameters.flatMap((parameter) => classes.get(tableOf(parameter)) ?? []);
    words.set(name, { name, help, fields, ...(called && { parameters }) });
  }
  return words;
}

/** Whether it is called as `name { ... }`. @param {Word} word */
export const takesTable = ({ parameters }) => Boolean(parameters?.[0] && tableOf(parameters[0]));

/** How it is called. A table shows its first few fields. @param {Word} word */
export function signatureOf(word) {
  const { name, parameters, fields } = word;
  /** @param {Argument[]} list */
  const names = (list) => list.map((item) => item.name + (item.optional ? "?" : "")).join(", ");
  if (!parameters) return name;
  if (!takesTable(word)) return `${name}(${names(parameters)})`;
  const shown = fields.filter(({ optional }, i) => !optional || i < 4);
  return `${name} { ${names(shown)}${shown.length < fields.length ? ", …" : ""} }`;
}
