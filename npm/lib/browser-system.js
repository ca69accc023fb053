// A browser as a system: its console takes the standard streams, and its one file is the dictionary
// by which Thai is broken into words.
/** @import { System } from "./system.js" */

const DICTIONARY = "thbrk.tri";
const DICTIONARY_FILE = 3;

/** @type {Uint8Array} */
let dictionary = new Uint8Array();
const decoder = new TextDecoder();
let line = "";

/**
 * Layout cannot wait, and few pages have Thai, so the request is made late and is synchronous.
 * Such a request can take bytes only as text.
 */
function fetchDictionary() {
  const request = new XMLHttpRequest();
  request.open("GET", new URL("./thbrk.tri", import.meta.url), false);
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  if (request.status !== 200) throw new Error(`the server answered ${request.status}`);
  return Uint8Array.from(request.responseText, (letter) => letter.charCodeAt(0));
}

/** @type {System} */
export const BROWSER_SYSTEM = {
  findBeside(name) {
    if (name !== DICTIONARY) return;
    try {
      dictionary = fetchDictionary();
      return name;
    } catch (error) {
      console.warn(`sumi: without ${name}, Thai is broken only at spaces: ${error}`);
    }
  },
  open(path) {
    if (path === DICTIONARY) return DICTIONARY_FILE;
    throw Object.assign(new Error("a page has no disk"), { code: "ENOENT" });
  },
  read(file, bytes, position) {
    const part = dictionary.subarray(position, position + bytes.length);
    bytes.set(part);
    return part.length;
  },
  measure: () => dictionary.length,
  close: () => void (dictionary = new Uint8Array()),
  write(file, bytes) {
    const lines = (line + decoder.decode(bytes, { stream: true })).split("\n");
    line = lines.pop() ?? "";
    for (const whole of lines) console.warn(whole);
  },
};
