// Starting `sumi preview`, for the tests of its server and of its page.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { renameSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { SCRATCH, SUMI } from "./sumi.js";

/** Serves a file of SCRATCH until the test ends, or `stop` is called. */
export async function startPreview(context, file, ...flags) {
  const port = flags.includes("--port") ? [] : ["--port", "0"];
  const child = spawn(SUMI, ["preview", file, ...port, ...flags], { cwd: SCRATCH });
  const ended = once(child, "exit");
  let log = "";
  child.stderr.on("data", (text) => (log += text));
  const stop = () => (child.kill(), ended);
  context.after(stop);
  for await (const url of createInterface(child.stdout)) return { url, stop };
  throw new Error(`the preview did not start: ${log}`);
}

/** Saves as careful editors do: under another name, which then takes the file's place. */
export function saveByRenaming(path, contents) {
  writeFileSync(`${path}~`, contents);
  renameSync(`${path}~`, path);
}
