// The commands that the page offers, run by real shells. SUMI_PWSH names PowerShell, to run it too.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { SHELLS } from "../../cli/preview/page/shell.js";
import { write } from "./sumi.js";

const WORDS = [
  ...[
    "--camera",
    "-10.50,5",
    "-a.b",
    "1e3",
    "a=1,2",
    "=ls",
    "#fff",
    "~",
    "*",
    "@a",
    "%PATH%",
    "看板 1",
  ],
  ...[
    "it's",
    "‘curly’ “too”",
    "$(echo a) `echo b` ${c} !!",
    "a; b | c & d > e",
    "two\nlines\n",
    "\ttab",
  ],
  ...["\x1b[201~\r", "\x85", "a\\b"],
];
const QUOTED = ['say "hi there"', '\\"', "C:\\a folder\\", ""];

const { SUMI_PWSH } = process.env;
const RUNNERS = [
  ["sh", "sh", "-c"],
  ["sh", "bash", "-c"],
  ...(SUMI_PWSH ? [["PowerShell", SUMI_PWSH, "-NoProfile", "-Command"]] : []),
];
const echo = write("echo.cjs", "console.log(JSON.stringify(process.argv.slice(2)))");

for (const [name, program, ...flags] of RUNNERS)
  test(`every word reaches the program as it is, in ${program}`, () => {
    for (const words of [WORDS, [...WORDS, ...QUOTED]]) {
      const command = SHELLS.find((shell) => shell.name === name).spell(["node", echo, ...words]);
      assert.doesNotMatch(command, /[^\P{Cc}\n]/u);
      assert.deepEqual(JSON.parse(execFileSync(program, [...flags, command])), words);
    }
  });
