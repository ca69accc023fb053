// The playground's worker. It answers the preview's questions with the command's own C, one at a time.
import { BROWSER_SYSTEM, compileModule } from "../../npm/lib/browser-system.js";
import { normalise } from "../../npm/lib/files.js";
import { librarySource } from "../../npm/lib/load.js";
import { Reader } from "./reader.js";
/** @import { Library } from "../../npm/lib/library.js" */
/** @import { Outcome, Progress, Request } from "../messages.js" */

const MOST_PRINTED = 20000;

/** @type {(message: Progress | Outcome) => void} */
const tell = (message) => postMessage(message);

const decoder = new TextDecoder();
/** The standard error since the script last began. */
let printed = "";

/** @type {(file: number, bytes: Uint8Array) => void} */
function write(file, bytes) {
  const room = Math.max(MOST_PRINTED - printed.length, 0);
  printed += decoder.decode(bytes.subarray(0, room), { stream: true });
}

/** The first is in use. The small module is dropped from the list once it has lacked a part. */
const libraries = ["small.wasm", "whole.wasm"].map((name) =>
  librarySource(() => compileModule(new URL(name, import.meta.url)), { ...BROWSER_SYSTEM, write }),
);

/** The files, and what they were opened for. @type {{key: string, reader: Reader} | undefined} */
let opened;
/** What the library's session last ran. @type {{library: Library, reader: Reader, source: string} | undefined} */
let ran;

/** @param {Request} request */
function readerFor({ work, catalog }) {
  const key = JSON.stringify([work.identity, work.name, work.drops]);
  if (opened?.key !== key)
    opened = { key, reader: new Reader(work, catalog, (font) => tell({ kind: "waiting", font })) };
  return opened.reader;
}

/** @type {(library: Library, reader: Reader, request: Request) => any} */
function askSession(library, reader, { question, values, work: { name, source } }) {
  const script = new TextEncoder().encode(source);
  /** @param {string} path */
  const read = (path) => (normalise(path) === name ? script : reader.files.read(path));
  let afresh = ran?.library !== library || ran.reader !== reader;
  const isChanged = ran?.source !== source;
  ran = { library, reader, source };
  return reader.files.complete(() => {
    tell({ kind: "running" });
    if (afresh || isChanged) {
      printed = "";
      library.call("loadSession", { file: name, afresh }, { read });
    }
    // If this is tried again, the session holds what it made while a file was yet to arrive.
    afresh = true;
    return library.call("askSession", { question, values }, { read });
  });
}

/** @type {(request: Request) => Promise<Outcome>} */
async function outcomeOf(request) {
  const library = await libraries[0]();
  if (request.question === "export") await BROWSER_SYSTEM.fetchBeside?.("templates.bin");
  const reader = readerFor(request);
  const answer = await askSession(library, reader, request);
  reader.forgetFailures();
  if (library.lacked && libraries.length > 1) {
    tell({ kind: "waiting" });
    libraries.shift();
    return outcomeOf(request);
  }
  const trace = { printed, asked: [...reader.asked], missing: [...reader.missing] };
  return { kind: "answer", answer, trace };
}

onmessage = ({ data }) =>
  outcomeOf(data).then(tell, ({ message }) => tell({ kind: "failure", message }));
