// The package's `sumi` command.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { SCRATCH, sumi, trySumi, write } from "../web/sumi.js";
import {
  assertWithinOne,
  COMMAND,
  command,
  EXAMPLES,
  FONTS,
  nativePixels,
  PACKAGE,
  PROJECT,
  SHOT_FLAGS,
  tryCommand,
} from "./installed.js";

const CLOCK = join(EXAMPLES, "clock.lua");
const decode = (file) => execFileSync("convert", [join(PROJECT, file), "-depth", "8", "rgba:-"]);
const framesOf = (file) =>
  String(
    execFileSync("ffprobe", [
      "-v",
      "error",
      "-count_frames",
      "-of",
      "csv=p=0",
      "-show_entries",
      "stream=width,height,nb_read_frames",
      join(PROJECT, file),
    ]),
  ).trim();

function assertSameFolders(actual, expected) {
  assert.deepEqual(readdirSync(actual), readdirSync(expected));
  for (const name of readdirSync(expected))
    assert.ok(readFileSync(join(actual, name)).equals(readFileSync(join(expected, name))), name);
}

function assertRefuses(words, pattern) {
  const { status, stderr } = tryCommand(...words);
  assert.equal(status, 1);
  assert.match(String(stderr), pattern);
}

test("the README's first picture and GIF come out", () => {
  command("render", CLOCK, "-o", "out/clock.png", "--now", "10:08:42");
  sumi("render", CLOCK, "-o", join(PROJECT, "native.png"), "--now", "10:08:42");
  assertWithinOne(decode("out/clock.png"), decode("native.png"));
  command("render", CLOCK, "-o", "out/clock.gif", "--spin", "1");
  assert.equal(framesOf("out/clock.gif"), "512,512,120");
});

test("the manual's npx line reaches the command, even with a flag that npx has too", () => {
  const manual = readFileSync(join(PACKAGE, "docs/npm.md"), "utf8");
  const [, words] = /^npx (.*?sumi) /m.exec(manual);
  const said = execFileSync("npx", ["--offline", ...words.split(" "), "--version"], {
    cwd: PROJECT,
  });
  assert.equal(String(said), String(sumi("--version")));
});

test("raw frames go down a pipe, and video through ffmpeg", () => {
  const frames = command("render", CLOCK, "-o", "-", "--duration", "0.1", ...SHOT_FLAGS);
  assertWithinOne(frames, nativePixels(CLOCK, "--duration", "0.1"));
  command("render", CLOCK, "-o", "clock.mp4", "--duration", "0.1", ...SHOT_FLAGS);
  assert.equal(framesOf("clock.mp4"), "192,160,3");
});

test("export and font write what the native command does", () => {
  for (const words of [
    ["export", CLOCK, "--to", "unity"],
    ["font", FONTS.latin, "--chars", "Ag&"],
  ]) {
    command(...words, "-o", `墨 ${words[0]}`);
    sumi(...words, "-o", join(SCRATCH, words[0]));
    assertSameFolders(join(PROJECT, `墨 ${words[0]}`), join(SCRATCH, words[0]));
  }
});

test("a baked model has the native command's bytes", () => {
  const source = write(
    "project/spot.lua",
    'return surface { fill "navy", circle { radius = 0.5 }:fill "gold" }',
  );
  const words = ["render", source, "--mesh", "cube", "--bake", "--size", "16x16", "-o"];
  command(...words, "baked/spot.glb");
  sumi(...words, join(SCRATCH, "baked/spot.glb"));
  assertSameFolders(join(PROJECT, "baked"), join(SCRATCH, "baked"));
});

test("info says what the native command does, of models, a font and a surface", () => {
  const models = ["jobs/livery/racer.glb", "jobs/plaque/plate.obj"].map((name) =>
    join(EXAMPLES, name),
  );
  for (const file of [...models, FONTS.arabic, CLOCK])
    assert.equal(String(command("info", file)), String(sumi("info", file)));
});

test("new starts a surface, and a sheet in Shift JIS fills it in", () => {
  command("new", "logo");
  write("project/rows.csv", Buffer.from("title,name\nA,\x96\x6e\n", "latin1"));
  command(
    "render",
    "logo/logo.lua",
    "--data",
    "rows.csv",
    "--encoding",
    "shift-jis",
    "-o",
    "{name}.png",
    ...SHOT_FLAGS,
  );
  assertWithinOne(
    decode("墨.png"),
    nativePixels(join(PROJECT, "logo/logo.lua"), "--set", "title=A"),
  );
});

test("inputs are guarded, and what this build lacks is refused by name", () => {
  assertRefuses(["render", CLOCK, "-o", join(EXAMPLES, "seal.png")], /it is an input/);
  assertRefuses(["render", CLOCK, "-o", "a.png", "--gpu"], /no OpenGL, and so no --gpu/);
  assertRefuses(["preview", CLOCK], /has no preview/);
  assertRefuses(["font", "DejaVu Sans", "-o", "font"], /font\.system: /);
  write("project/endless.lua", "while true do end");
  assertRefuses(
    ["render", "endless.lua", "-o", "a.png", "--script-seconds", "0.2"],
    /endless\.lua:1: .*0\.2 s/,
  );
  assert.ok(!existsSync(join(PROJECT, "a.png")));
});

test("deep scripts end as they do natively", () => {
  const deep = (count, step) => `local x, s = time, circle { radius = 0.5 }
    for i = 1, ${count} do ${step} end return surface { s:move(x, 0):fill "red" }`;
  const scripts = [
    deep(990, "x = sin(x) + 0.1"),
    deep(5000, "x = sin(x) + 0.1"),
    deep(120, "s = union { s:rotate(x), rect { size = 0.5 } }"),
    deep(5000, "s = s:rotate(x)"),
    "local function f() return 1 + f() end f()",
    `return ${"(".repeat(5000)}`,
    "local function f() return (('a'):gsub('a', f)) end f()",
  ];
  for (const source of scripts) {
    const file = write("project/deep.lua", source);
    const words = ["export", file, "--to", "glsl", "-o"];
    const native = trySumi(...words, join(SCRATCH, "deep"));
    if (native.status === 0) {
      command(...words, "deep");
      assertSameFolders(join(PROJECT, "deep"), join(SCRATCH, "deep"));
      const frame = command("render", file, "-o", "-", "--duration", "0.001", ...SHOT_FLAGS);
      assertWithinOne(frame, nativePixels(file));
    } else assert.equal(String(tryCommand(...words, "deep").stderr), native.stderr);
  }
});

test("Ctrl-C leaves no file behind, and ends the command by its signal", async () => {
  for (const name of ["long.gif", "long.mp4"]) {
    const folder = join(PROJECT, `stopped-${name}`);
    mkdirSync(folder);
    const child = spawn(COMMAND, ["render", CLOCK, "-o", name, "--duration", "9999"], {
      cwd: folder,
    });
    const ended = once(child, "exit");
    while (!readdirSync(folder).length && child.exitCode === null) await sleep(20);
    child.kill("SIGINT");
    assert.deepEqual([await ended, readdirSync(folder)], [[null, "SIGINT"], []]);
  }
});
