// How the command finds ffmpeg on Windows, in a Node.js that is told that it runs there.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { SCRATCH } from "../web/sumi.js";

const FIND = `
  Object.defineProperty(process, "platform", { value: "win32" });
  import("${new URL("../../npm/lib/os/habits.js", import.meta.url)}")
    .then(({ findProgram }) => findProgram("ffmpeg"))
    .catch((error) => error.code)
    .then(console.log);`;

test("on Windows, ffmpeg comes from the PATH and not from the current folder", () => {
  const [cwd, tools] = ["current", "my tools"].map((name) => join(SCRATCH, name));
  for (const folder of [cwd, tools]) {
    mkdirSync(folder);
    writeFileSync(join(folder, "ffmpeg.exe"), "");
  }
  const find = (PATH) =>
    execFileSync(process.execPath, ["-e", FIND], { cwd, env: { PATH }, encoding: "utf8" }).trim();
  assert.equal(find(`;${SCRATCH};"${tools}"`), join(tools, "ffmpeg.exe"));
  assert.equal(find(`${SCRATCH};`), "ENOENT");
});
