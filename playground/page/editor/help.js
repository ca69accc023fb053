// What the definitions say of the name or the field at a place in the script.
import { make } from "../../../cli/preview/page/dom.js";
import { callsAround, codeOf, nameAtEnd } from "./lua.js";
import { signatureOf } from "./vocabulary.js";
/** @import { Argument, Vocabulary, Word } from "./vocabulary.js" */

/** What is between backticks is code. @param {string} text */
const prose = (text) => text.split("`").map((part, i) => (i % 2 ? make("code", {}, part) : part));

/** @type {(heading: string, help: string, ...more: Node[]) => HTMLElement} */
const card = (heading, help, ...more) =>
  make("div", { className: "help" }, make("b", {}, heading), " ", ...prose(help), ...more);

/** @param {Word} word */
export function describeWord(word) {
  const rows = [...(word.parameters ?? []), ...word.fields]
    .filter(({ help }) => help)
    .flatMap(({ name, help }) => [make("dt", {}, name), make("dd", {}, ...prose(help))]);
  return card(signatureOf(word), word.help, make("dl", {}, ...rows));
}

/** @param {Argument} field */
export const describeField = ({ name, help }) => card(name, help);

/** The field whose name or value the code ends in. @type {(code: string, words: Vocabulary) => Argument | undefined} */
function fieldAtEnd(code, words) {
  const [, key] = /[{,;]\s*(\w+)\s*=[^,;={(]*$/.exec(code.slice(-200)) ?? [];
  const call = callsAround(code).find(({ inFields }) => inFields);
  return words.get(call?.name ?? "")?.fields.find(({ name }) => name === key);
}

/** For the name that touches that place. @type {(source: string, at: number, words: Vocabulary) => HTMLElement | undefined} */
export function helpOnName(source, at, words) {
  const code = codeOf(source);
  const [, rest, equals] = /^(\w*)(\s*=(?!=))?/.exec(code.slice(at)) ?? [];
  const upTo = code.slice(0, at + rest.length);
  if (!/\w/.test(upTo.slice(-1))) return undefined;
  const field = equals && fieldAtEnd(`${upTo}=`, words);
  const word = !equals && words.get(nameAtEnd(upTo));
  return field ? describeField(field) : word ? describeWord(word) : undefined;
}

/** For the field or the call that the place is inside. @type {(source: string, at: number, words: Vocabulary) => HTMLElement | undefined} */
export function helpAround(source, at, words) {
  const code = codeOf(source.slice(0, at));
  const field = fieldAtEnd(code, words);
  const [word] = callsAround(code).flatMap(({ name }) => words.get(name) ?? []);
  return field ? describeField(field) : word && describeWord(word);
}
