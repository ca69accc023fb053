// The JavaScript interface in Node.js.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, write } from "../web/sumi.js";
import {
  api,
  ARABIC,
  assertExportsAsNative,
  assertWithinOne,
  CHOSEN_EXAMPLES,
  EXAMPLES,
  FONTS,
  labelIn,
  nativePixels,
  PROJECT,
  SHOT,
  TARGETS,
  THAI,
  writeWoff2,
} from "./installed.js";

const { load, SumiError } = api;

const fromSource = (source, options) => load("s.lua", { source, ...options });
const firstPixel = (surface) => [...surface.render({ width: 1, height: 1 }).data];
const failure = (code, message, place) => ({ name: "SumiError", code, message, ...place });

// Each example goes to one target in turn. SUMI_FULL=1 takes each to all.
for (const [i, { name, path, byFamily }] of CHOSEN_EXAMPLES.entries())
  test(`node: ${name}`, async () => {
    const loading = load(path, { allow: [EXAMPLES], print() {} });
    if (byFamily)
      return assert.rejects(loading, failure("unsupported", /font\.system: .*font\.file/));
    const surface = await loading;
    assertWithinOne(surface.render(SHOT).data, nativePixels(path));
    const toAll = process.env.SUMI_FULL || name === "clock.lua" || name === "fonts/file.lua";
    for (const target of toAll ? TARGETS : [TARGETS[i % TARGETS.length]])
      await assertExportsAsNative(path, target, () => surface.export(target));
    surface.dispose();
  });

test("a model that `load` is given is drawn and exported, as with --mesh", async () => {
  const [clock, mesh] = ["clock.lua", "jobs/livery/racer.glb"].map((name) => join(EXAMPLES, name));
  const surface = await load(clock, { mesh });
  assertWithinOne(surface.render(SHOT).data, nativePixels(clock, "--mesh", mesh));
  await assertExportsAsNative(clock, "web", () => surface.export("web"), "--mesh", mesh);
});

test("live text takes Arabic, and breaks Thai between words", async () => {
  for (const [font, label] of [
    [writeWoff2(), ARABIC],
    [FONTS.thai, THAI],
  ]) {
    const file = write("project/label.lua", labelIn(font));
    const surface = await load(file);
    surface.set("label", label);
    assertWithinOne(surface.render(SHOT).data, nativePixels(file, "--set", `label=${label}`));
  }
});

test("every kind of parameter is set and read", async () => {
  const surface = await fromSource(
    `local n, v = param.number("n", 0, { min = 0, max = 2 }), param.vec2("v", { 0, 0 })
    param.color("c", "red") param.text("t", "a") param.choice("k", { "one", "two" })
    param.array("a", { { 1, 2 } })
    return surface { fill(rgba(n, v.x, param.plain("blue", 0))) }`,
    { values: { blue: 1, n: 0.2 } },
  );
  assert.deepEqual(surface.parameters[0], { name: "n", kind: "number", min: 0, max: 2 });
  assert.deepEqual(surface.plain, { blue: "1" });
  const cases = [
    ["v", [0.4, 1], [0.4, 1]],
    ["c", "#00f", [0, 0, 1, 1]],
    ["c", [0, 1, 0], [0, 1, 0, 1]],
    ["t", "墨\ud800", "墨\ufffd"],
    ["k", "two", 1],
    [
      "a",
      [
        [3, 4],
        [5, 6],
      ],
      [3, 4, 5, 6],
    ],
    ["a", new Float32Array(), []],
  ];
  for (const [name, value, read] of cases) {
    surface.set(name, value);
    assert.deepEqual(surface.get(name), read);
  }
  assert.deepEqual(firstPixel(surface), [51, 102, 255, 255]);
  surface.reset("n");
  assert.deepEqual(firstPixel(surface), [0, 102, 255, 255]);
  for (const [name, value] of [
    ["n", NaN],
    ["v", [1]],
    ["c", "rad"],
    ["t", 1],
    ["t", "\0"],
    ["k", 2],
    ["a", [1]],
    ["blue", 0],
    ["z", 0],
  ])
    assert.throws(
      () => surface.set(name, value),
      (error) => error.code === "argument",
      `${name} = ${value}`,
    );
  assert.throws(() => surface.render({ widht: 1 }), failure("argument", /no option 'widht'/));
  assert.throws(() => surface.render({ width: 0.5 }), failure("argument", /width needs a whole/));
  assert.throws(() => surface.render({ bake: true }), failure("argument", /flat picture/));
  surface.dispose();
  assert.throws(() => surface.render(), failure("argument", /disposed/));
});

test("files come from memory or from a reader that waits, and the latest image wins", async () => {
  const png = async (color) =>
    (await fromSource(`return surface { fill "${color}" }`)).picture({ width: 2 });
  const later = {
    "a/red.png": await png("red"),
    "a/blue.png": new Blob([await png("blue")]),
    "a/side.lua": "return 4",
  };
  const files = {
    "./a/s.lua": `print "once" return surface { stamp { param.image("i", "../a/red.png"), size = require "side" } }`,
  };
  const lines = [];
  const surface = await load("a/s.lua", {
    files,
    read: async (path) => later[path],
    print: (line) => lines.push(line),
  });
  assert.deepEqual([firstPixel(surface), lines], [[255, 0, 0, 255], ["once"]]);
  await surface.set("i", "a/blue.png");
  assert.deepEqual(firstPixel(surface), [0, 0, 255, 255]);
  const overtaken = surface.set("i", "a/red.png");
  surface.set("i", { width: 1, height: 1, data: Uint8ClampedArray.of(0, 255, 0, 255) });
  await overtaken;
  assert.deepEqual(firstPixel(surface), [0, 255, 0, 255]);
  surface.set("i", later["a/red.png"]);
  assert.deepEqual(firstPixel(surface), [255, 0, 0, 255]);
  await assert.rejects(
    surface.set("i", "none.png"),
    failure("file", /no such file/, { file: "none.png" }),
  );
  later["none.png"] = later["a/blue.png"];
  await surface.set("i", "none.png");
  assert.deepEqual(firstPixel(surface), [0, 0, 255, 255], "a file that failed is asked for again");
  await assert.rejects(
    load("a/s.lua", { files }),
    failure("file", /red\.png/, { file: "a/s.lua", line: 1 }),
  );
});

test("errors keep their codes, files and lines", async () => {
  await assert.rejects(
    fromSource("\nreturn surface { cirlce {} }"),
    failure("script", /^s\.lua:2: /, { file: "s.lua", line: 2 }),
  );
  await assert.rejects(
    load("none.lua"),
    (error) => error instanceof SumiError && error.code === "file",
  );
  const stamp = 'return surface { stamp { "a.png" } }';
  await assert.rejects(
    fromSource(stamp, { files: { "a.png": "text" } }),
    failure("format", /a\.png/),
  );
  const outside = write(
    "project/inner/s.lua",
    `return surface { stamp { "${join(EXAMPLES, "seal.png")}" } }`,
  );
  const run = `import { load } from "sumi"; await load("s.lua").catch(({ message }) => console.log(message))`;
  const said = execFileSync("node", ["--input-type=module", "-e", run], {
    cwd: join(outside, ".."),
  });
  assert.match(String(said), /outside the folders/);
});

test("a script is held to its time and its memory", async () => {
  const endless = "while true do pcall(function() while true do end end) end";
  await assert.rejects(
    fromSource(endless, { scriptSeconds: 0.2 }),
    failure("limit", /limit of 0\.2 s/, { line: 1 }),
  );
  const greedy = "local t = {} for i = 1, 1e9 do t[i] = {} end";
  await assert.rejects(fromSource(greedy, { scriptBytes: 1 << 23 }), failure("limit", /8 MiB/));
  const lines = [];
  await fromSource('for i = 1, 100 do print(("x"):rep(1e5)) end return surface {}', {
    print: (line) => lines.push(line),
  });
  assert.equal(lines.length, 42);
  assert.match(lines.at(-1), /the rest .* is left out/);
});

test("a full JavaScript stack is an error, after which surfaces can be loaded again", () => {
  const deep = `local x = time for i = 1, 990 do x = sin(x) + 0.1 end
    return surface { circle { radius = 0.5 }:move(x, 0):fill "red" }`;
  const run = `import { load } from "sumi";
    const surface = await load("s.lua", { source: process.argv[1] });
    for (const again of [0, 1]) try { await surface.export("glsl") } catch ({ code, message }) { console.log(code, message) }
    console.log((await load("s.lua", { source: "return surface { aspect = 2 }" })).aspect)`;
  const said = execFileSync("node", ["--stack-size=80", "--input-type=module", "-e", run, deep], {
    cwd: PROJECT,
  });
  assert.match(String(said), /^limit .*nests too deeply.*\nargument .*load it again\n2\n$/);
});

test("the types check in a strict TypeScript project, for bundlers and for Node.js", () => {
  cpSync(join(ROOT, "tests/npm/typed.ts"), join(PROJECT, "typed.ts"));
  for (const [module, moduleResolution] of [
    ["es2022", "bundler"],
    ["nodenext", "nodenext"],
  ]) {
    const compilerOptions = {
      strict: true,
      noEmit: true,
      target: "es2022",
      lib: ["es2022"],
      types: [],
      module,
      moduleResolution,
    };
    write("project/tsconfig.json", JSON.stringify({ compilerOptions, files: ["typed.ts"] }));
    execFileSync(join(ROOT, "node_modules/.bin/tsc"), { cwd: PROJECT, stdio: "inherit" });
  }
});
