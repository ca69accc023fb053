// What may be typed at the cursor: a name, a method, a field, or one of a field's strings.
import { snippet } from "@codemirror/autocomplete";
import { describeField, describeWord } from "./help.js";
import { callsAround, codeOf, nameAtEnd, openTextIn, quoted } from "./lua.js";
import { takesTable } from "./vocabulary.js";
/** @import { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete" */
/** @import { Argument, Vocabulary, Word } from "./vocabulary.js" */

/** @typedef {{families: string[], files: () => string[]}} Stock The fonts and files that are at hand. */

const LUA_WORDS = `and break do else elseif end false for function if ipairs local math nil not or
  pairs print repeat require return string table then tonumber tostring true until while`.split(
  /\s+/,
);

/** Its braces, and the fields that it cannot do without. @param {Word} word */
function templateOf(word) {
  const needed = word.fields.filter(({ optional }) => !optional);
  return ` { ${needed.map(({ name }) => `${name} = #{}`).join(", ") || "#{}"} }#{}`;
}

/** @type {(word: Word, prefix: string, after: string) => Completion} */
function wordOption(word, prefix, after) {
  const label = word.name.slice(prefix.length);
  const needsTable = takesTable(word) && !/^\w*[ \t]*[({"']/.test(after);
  return {
    label,
    type: word.parameters ? "function" : "constant",
    info: () => describeWord(word),
    apply: needsTable ? snippet(label + templateOf(word)) : undefined,
  };
}

/** @type {(field: Argument) => Completion} */
const fieldOption = (field) => ({
  label: field.name,
  type: "property",
  boost: 2,
  info: () => describeField(field),
  apply: `${field.name} = `,
});

/** The fields of the table that the code ends in. @type {(code: string, words: Vocabulary) => Argument[]} */
function fieldsAt(code, words) {
  const call = callsAround(code).find(({ inFields }) => inFields);
  return words.get(call?.name ?? "")?.fields ?? [];
}

/** For a string that starts where the code ends. @type {(code: string, words: Vocabulary, stock: Stock) => string[]} */
function stringsAt(code, words, { families, files }) {
  const [, key] = /(\w+)\s*=\s*$/.exec(code.slice(-200)) ?? [];
  const word = words.get(nameAtEnd(code.replace(/[({]\s*$/, "")));
  if (word?.name === "font.system") return families;
  const taker = key
    ? fieldsAt(code, words).find(({ name }) => name === key)
    : word?.parameters?.[0];
  const listed = [...`${taker?.type} ${taker?.help}`.matchAll(/"([\w-]+)"/g)].map(([, one]) => one);
  const takesFile = key === "mesh" || word?.fields.some(({ name }) => /^(path|source)$/.test(name));
  return [...new Set(listed), ...(takesFile ? files() : [])];
}

/** The script's own names. @param {string} code */
const localsIn = (code) =>
  [...code.matchAll(/\b(?:local(?:\s+function)?|for)\s+(\w+(?:\s*,\s*\w+)*)/g)].flatMap(
    ([, list]) => list.split(/\s*,\s*/),
  );

/** For a name that starts where the code ends. @type {(code: string, after: string, words: Vocabulary) => Completion[]} */
function namesAt(code, after, words) {
  const [owner = ""] = /(:|\w*(?<!\.)\.)$/.exec(code.slice(-200)) ?? [];
  const prefix = owner === "sumi." ? "" : owner;
  const members = [...words.values()]
    .filter(({ name }) => name.startsWith(prefix) && /^\w+$/.test(name.slice(prefix.length)))
    .map((word) => wordOption(word, prefix, after));
  if (owner) return members;
  const tables = new Set([...words.keys()].flatMap((name) => /^\w+(?=\.)/.exec(name) ?? []));
  return [
    ...(/[{,;]/.test(code.trimEnd().slice(-1)) ? fieldsAt(code, words).map(fieldOption) : []),
    ...[...new Set(localsIn(code))].map((label) => ({ label, type: "variable", boost: 1 })),
    ...[...tables].map((label) => ({ label, type: "namespace" })),
    ...LUA_WORDS.map((label) => ({ label, type: "keyword", boost: -1 })),
    ...members,
  ];
}

/** @type {(context: CompletionContext, words: Vocabulary, stock: Stock) => CompletionResult | null} */
export function complete({ state, pos, explicit }, words, stock) {
  const before = state.sliceDoc(0, pos);
  const quote = openTextIn(before);
  if (quote !== undefined) {
    if (!/["']/.test(before[quote])) return null;
    const strings = stringsAt(codeOf(before.slice(0, quote)), words, stock);
    const options = strings.map((label) => ({ label, apply: quoted(label).slice(1, -1) }));
    return { from: quote + 1, options };
  }
  const [typed = ""] = /\w*$/.exec(before.slice(-200)) ?? [];
  const code = codeOf(before.slice(0, pos - typed.length));
  // Enter after a number, a name that is being declared or a whole word must stay a new line.
  if (/^\d/.test(typed) || /(\d\.|\b(local|function|for)\s+)$/.test(code.slice(-200))) return null;
  if (!typed && !explicit && !/[:.]/.test(code.slice(-1))) return null;
  const options = namesAt(code, state.sliceDoc(pos, pos + 200), words);
  const isWhole = options.some(({ label, apply }) => label === typed && !apply);
  return isWhole && !explicit ? null : { from: code.length, options };
}
