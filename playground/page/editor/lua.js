// As much of Lua's syntax as the editor needs. It must cope with a script that is half typed.

const COMMENT_OR_STRING =
  /--\[(=*)\[[^]*?(?:\]\1\]|$)|--.*|\[(=*)\[[^]*?(?:\]\2\]|$)|(["'])(?:\\[^]|(?!\3)[^\\\n])*\3?/g;

/** Comments become spaces and strings a run of quotes, so only code is left, each part in its place. @param {string} source */
export const codeOf = (source) =>
  source.replace(COMMENT_OR_STRING, (text) =>
    (text.startsWith("--") ? " " : '"').repeat(text.length),
  );

/** Where the comment or the string starts that this text ends inside. @param {string} before */
export function openTextIn(before) {
  const last = [...`${before}x`.matchAll(COMMENT_OR_STRING)].at(-1);
  return last && last.index + last[0].length > before.length ? last.index : undefined;
}

/** The places of the brackets that are still open at its end, outermost first. @param {string} code */
function openBrackets(code) {
  const open = [];
  for (const { 0: bracket, index } of code.matchAll(/[[\](){}]/g)) {
    if ("[({".includes(bracket)) open.push(index);
    else open.pop();
  }
  return open;
}

/** As "circle", "font.file" or ":move"; or "". @param {string} code */
export function nameAtEnd(code) {
  const [name = ""] = /(:|\b(\w+\.)*)\w+(?=\s*$)/.exec(code.slice(-200)) ?? [];
  return name.replace(/^sumi\./, "");
}

/**
 * The calls that the code ends inside, innermost first. `inFields` says that it ends directly in a
 * table which is that call's argument.
 * @type {(code: string) => {name: string, inFields: boolean}[]}
 */
export function callsAround(code) {
  const open = openBrackets(code).reverse();
  const names = open.map((at) => nameAtEnd(code.slice(0, at)));
  const inTable = code[open[0]] === "{";
  const owner = !names[0] && code[open[1]] === "(" ? 1 : 0;
  return names.map((name, i) => ({ name, inFields: inTable && i === owner }));
}

/** The place of the bracket that closes the one at `start`. @type {(code: string, start: number) => number | undefined} */
export function closingOf(code, start) {
  let depth = 0;
  for (const { 0: bracket, index } of code.slice(start).matchAll(/[[\](){}]/g))
    if ((depth += "[({".includes(bracket) ? 1 : -1) === 0) return start + index;
}

/** As a string in Lua. @param {string} text */
export const quoted = (text) =>
  `"${text.replace(/["\\]/g, "\\$&").replace(/\p{Cc}/gu, (c) => `\\u{${c.charCodeAt(0).toString(16)}}`)}"`;
