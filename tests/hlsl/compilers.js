// FXC and DXC, through compile.exe under Wine.
import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";

/**
 * One Wine process takes jobs until none is left. Yields each with its messages, "" if all is well.
 * @template {{ line: string }} Job
 * @param {Iterable<Job>} jobs each `line` is "PROFILE ENTRY FILE"
 * @param {string} folder has compile.exe and the files
 * @param {string} compilers has fxc.dll and dxc.dll
 * @param {string[]} flags for compile.exe
 */
export async function* compile(jobs, folder, compilers, flags = []) {
  const libraries = ["fxc.dll", "dxc.dll"].map((file) => join(compilers, file));
  const wine = spawn("wine", ["compile.exe", ...libraries, ...flags], {
    cwd: folder,
    stdio: ["pipe", "pipe", "inherit"],
  });
  const lines = createInterface({ input: wine.stdout, crlfDelay: Infinity })[
    Symbol.asyncIterator
  ]();
  for (const job of jobs) {
    const started = performance.now();
    wine.stdin.write(`${job.line}\n`);
    const messages = new Set();
    for (let line = ""; !line.startsWith("status ");) {
      line = (await lines.next()).value;
      if (line === undefined) throw new Error(`the compiler died on ${job.line}`);
      if (line !== "" && line !== "status 0") messages.add(line);
    }
    const seconds = (performance.now() - started) / 1000;
    yield { ...job, messages: [...messages].join("\n"), seconds };
  }
  wine.stdin.end();
}
