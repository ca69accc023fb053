// Runs the C of the `sumi` command, and waits for command.js to do what only that thread can.
import { writeSync } from "node:fs";
import { receiveMessageOnPort, workerData } from "node:worker_threads";
import { ANSWERED, DEFERRING, INTERRUPTED } from "./command-flags.js";
import { Library } from "./library.js";
import { compileWhole, NODE_SYSTEM } from "./node-system.js";

/** @type {{words: string[], flags: Int32Array, port: import("node:worker_threads").MessagePort}} */
const { words, flags, port } = workerData;

/** @type {(request: unknown[], given?: ArrayBuffer[]) => any} */
function ask(request, given = []) {
  Atomics.store(flags, ANSWERED, 0);
  port.postMessage(request, given);
  Atomics.wait(flags, ANSWERED, 0);
  const { value, code } = receiveMessageOnPort(port)?.message ?? {};
  if (code) throw Object.assign(new Error(code), { code });
  return value;
}

try {
  const library = await Library.start(await compileWhole(), {
    ...NODE_SYSTEM,
    sleep: (seconds) => void Atomics.wait(flags, INTERRUPTED, 0, 1000 * seconds),
    deferInterruption: () => void Atomics.store(flags, DEFERRING, 1),
    interrupted: () => Atomics.load(flags, INTERRUPTED) === 1,
    startChild: (line) => ask(["startChild", line]),
    feedChild(id, bytes) {
      const copy = bytes.slice(); // a view would take all of the module's memory with it
      ask(["feedChild", id, copy], [copy.buffer]);
    },
    killChild: (id) => ask(["killChild", id]),
    finishChild: (id) => ask(["finishChild", id]),
  });
  process.exit(library.runCommand(words));
} catch (error) {
  writeSync(2, `sumi: ${/** @type {Error} */ (error).message}\n`);
  process.exit(1);
}
