#!/usr/bin/env node
// The `sumi` command. Its C runs in a worker and never yields, so this thread takes the signals and
// looks after child processes for it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { MessageChannel, Worker } from "node:worker_threads";
import { ANSWERED, DEFERRING, INTERRUPTED } from "./command-flags.js";
import { detachesChildren, endBy, findProgram } from "./os/habits.js";
/** @import { ChildProcessByStdio } from "node:child_process" */
/** @import { Readable, Writable } from "node:stream" */

/** Characters of a child's standard error. */
const MOST_COMPLAINTS = 512;

/** @type {Map<number, {child: ChildProcessByStdio<Writable, null, Readable>, ended: Promise<object>}>} */
const children = new Map();

/** What the worker may ask for. @type {Record<string, (...values: any[]) => unknown>} */
const REQUESTS = {
  async startChild(/** @type {string[]} */ [program, ...words]) {
    const options = { detached: detachesChildren, windowsHide: true };
    const path = findProgram(program);
    const child = spawn(path, words, { ...options, stdio: ["pipe", "ignore", "pipe"] });
    await once(child, "spawn");
    let complaints = "";
    child.stdin.on("error", () => {}); // each write reports its own
    child.stderr.setEncoding("utf8");
    child.stderr.on("data", (text) => (complaints = (complaints + text).slice(0, MOST_COMPLAINTS)));
    const ended = once(child, "close").then(([status]) => ({ status: status ?? -1, complaints }));
    children.set(Number(child.pid), { child, ended });
    return child.pid;
  },
  feedChild: (id, bytes) =>
    new Promise((done, fail) =>
      children.get(id)?.child.stdin.write(bytes, (error) => (error ? fail(error) : done(0))),
    ),
  killChild: (id) => void children.get(id)?.child.kill("SIGKILL"),
  async finishChild(id) {
    children.get(id)?.child.stdin.end();
    const result = await children.get(id)?.ended;
    children.delete(id);
    return result;
  },
};

const flags = new Int32Array(new SharedArrayBuffer(12));
const { port1: requests, port2: port } = new MessageChannel();
requests.on("message", async ([name, ...values]) => {
  try {
    requests.postMessage({ value: await REQUESTS[name](...values) });
  } catch (error) {
    requests.postMessage({ code: /** @type {NodeJS.ErrnoException} */ (error).code ?? "EIO" });
  }
  Atomics.store(flags, ANSWERED, 1);
  Atomics.notify(flags, ANSWERED);
});

/** @type {NodeJS.Signals | undefined} */
let noted;

/** By the signal itself, so that a shell's loop stops too. */
function endIfNoted() {
  if (!noted) return;
  process.removeAllListeners(noted);
  endBy(noted);
}

for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"]))
  process.on(signal, () => {
    noted = signal;
    Atomics.store(flags, INTERRUPTED, 1);
    Atomics.notify(flags, INTERRUPTED);
    for (const { child } of children.values()) child.kill("SIGKILL");
    if (!Atomics.load(flags, DEFERRING)) endIfNoted();
  });

const worker = new Worker(new URL("./command-worker.js", import.meta.url), {
  workerData: { words: process.argv.slice(2), flags, port },
  transferList: [port],
  // The worker writes to the streams itself. Opening them here would stop a pipe from waiting.
  stdout: true,
  stderr: true,
});
[process.exitCode] = await once(worker, "exit");
for (const { child } of children.values()) child.kill("SIGKILL");
requests.close();
endIfNoted();
