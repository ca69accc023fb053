// Choices, arrays, data images and plain values in a real browser: set by a page's script, and by
// the preview's controls.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { drawIn, hostPage, urlOf } from "./browser.js";
import { startPreview } from "./previewing.js";
import { assertSame, render, ROOT, SCRATCH, setFlags, sumi, trySumi, write } from "./sumi.js";
import { openTab } from "./tab.js";

const page = await hostPage();
const CHOICES = join(ROOT, "tests/host/choices.lua");
const AWKWARD = 'a, b: "c"\n*/ </script> {{x}} %s \\';

/** Both targets, given these values at run time, draw what the CPU does. */
async function assertBothDraw(file, size, values) {
  const expected = render(file, size, ...setFlags(values));
  for (const [target, ending] of Object.entries({ web: ".js", three: ".three.js" })) {
    sumi("export", file, "--to", target, "-o", SCRATCH);
    const url = urlOf(join(SCRATCH, basename(file, ".lua") + ending));
    assertSame(await drawIn(page, target, url, { ...size, values }), expected, `${target} ${file}`);
  }
}

test("a script sets a choice by its label", async () => {
  await assertBothDraw(CHOICES, { width: 96, height: 96 }, [["gate", AWKWARD]]);
});

const ARRAYS = join(ROOT, "tests/host/arrays.lua");
const wave = (length, gain) => Array.from({ length }, (_, i) => gain * Math.sin(i / 9) ** 2);
const spiral = (length) =>
  Array.from({ length }, (_, i) => [Math.cos(i), Math.sin(i)].map((x) => (0.9 * x * i) / length));

test("a script sets each kind of array, beside a text", async () => {
  await assertBothDraw(ARRAYS, { width: 128, height: 128 }, [
    ["points", spiral(70)],
    ["word", "longer"],
    ["tints", ["tomato", "#00f8", "teal"]],
    ["levels", wave(1100, 1)],
  ]);
});

test("the sites keep the items that were exported", async () => {
  const source = readFileSync(ARRAYS, "utf8").replace(/max_length = \d+/g, "max_length = 12");
  const file = write("short.lua", source.replace(/^ *text .*$/m, ""));
  const flags = setFlags([
    ["points", spiral(10)],
    ["levels", wave(12, 1)],
  ]);
  const shot = { width: 128, height: 128, time: 0, now: 0, channels: [] };
  const expected = render(file, shot, ...flags);
  for (const site of ["shadertoy", "twigl"]) {
    const { stderr } = trySumi("export", file, "--to", site, "-o", SCRATCH, ...flags);
    assert.match(stderr, /the array 'points' is fixed here/);
    const code = readFileSync(join(SCRATCH, "short.glsl"), "utf8");
    assertSame(await drawIn(page, site, code, shot), expected, `arrays on ${site}`);
  }
});

test("a sheet's cells take labels and lists", () => {
  const file = write(
    "cells.lua",
    `local levels = param.array("levels", { 1 })
    return surface { fill(vec3(levels:at(1), levels.length / 5, param.choice("gate", { "1", "0" }))) }`,
  );
  const sheet = write("cells.csv", 'name,levels,gate\na,"0,1 0",0\nb,,1\n');
  sumi("render", file, "--data", sheet, "-o", join(SCRATCH, "cell-{name}.png"), "--size", "1x1");
  for (const [name, bytes] of Object.entries({ a: [255, 153, 255, 255], b: [255, 51, 0, 255] })) {
    const viewer = write("viewer.lua", `return surface { stamp { "cell-${name}.png", size = 9 } }`);
    assert.deepEqual([...render(viewer, { width: 1, height: 1 }).bytes], bytes);
  }
});

test("the cockpit follows its data", async () => {
  await assertBothDraw(join(ROOT, "examples/jobs/cockpit.lua"), { width: 512, height: 288 }, [
    ["blips", spiral(41).flat()],
    ["spectrum", wave(128, 1)],
    ["altitude", wave(256, 9000)],
  ]);
});

test("the preview edits an array as text, and says what is wrong with it", async (t) => {
  const file = write("arrays.lua", readFileSync(ARRAYS));
  const preview = await startPreview(t, "arrays.lua");
  const tab = await openTab(t, preview.url, { width: 720, height: 720 });
  assert.equal(await tab.valueOf("tints"), "#ff0000 #00ff0080");
  await tab.retype("points", "0,0 0.5,-0.5 1");
  await tab.assertStatus(/Error/);
  assert.match(await tab.textOf("#error-message"), /'points' holds points/);
  await tab.retype("points", "0,0 0.5,-0.5");
  await tab.assertShows("arrays", (size) => render(file, size, "--set", "points=0,0 0.5,-0.5"));
});

test("the platform's board takes new strings, near in Japanese and far in English", async () => {
  const file = join(ROOT, "examples/jobs/platform.lua");
  const values = Object.entries({
    "time 1": "9:07",
    "destination 1": "森のみなと・西海本町",
    "service en 2": "Not in service",
    "track 3": "",
    notice: "<alert>運休</alert> No <color=#48f>trains</color> <<today",
  });
  sumi("export", file, "--to", "web", "-o", SCRATCH);
  for (const view of [
    { width: 960, height: 384, time: 3.41 },
    { width: 360, height: 144, time: 15.91 },
  ]) {
    const drawn = await drawIn(page, "web", urlOf(join(SCRATCH, "platform.js")), {
      ...view,
      values,
    });
    assertSame(
      drawn,
      render(file, view, "--time", `${view.time}`, ...setFlags(values)),
      `platform ${view.height}`,
    );
  }
});

test("the preview has a menu for a choice, and sliders with steps", async (t) => {
  const file = write("data.lua", readFileSync(CHOICES));
  const preview = await startPreview(t, "data.lua");
  const tab = await openTab(t, preview.url, { width: 720, height: 720 });
  const menu = await tab.field("gate", "select");
  const labels = await menu.evaluate(({ options }) => [...options].map((one) => one.textContent));
  assert.deepEqual(labels, ["open", AWKWARD, "開", "Open", "1"]);
  await tab.page.click('[aria-label="Black"]');
  await menu.select("1");
  await (await tab.field("size", '[type="range"]')).press("ArrowRight");
  const values = Object.entries({ gate: "1", size: 0.75 });
  await tab.assertShows("choices", (size) => render(file, size, ...setFlags(values)));
  await tab.screenshot("data");
});

const DATA_IMAGE = join(ROOT, "tests/host/data_image.lua");
const MASKS = join(ROOT, "tests/host/masks.png");

/** Other masks, with a colour profile that must not be applied. */
function otherMasks() {
  const path = join(SCRATCH, "other.png");
  execFileSync("convert", [MASKS, "-rotate", "90", "-strip", `PNG32:${path}`]);
  const profile = "-icc_profile<=/usr/share/color/icc/ghostscript/a98.icc";
  execFileSync("exiftool", ["-q", "-overwrite_original", profile, path]);
  return path;
}

test("a data image keeps its numbers, as exported and as set by a script", async () => {
  const size = { width: 128, height: 128 };
  await assertBothDraw(DATA_IMAGE, size, []);
  const other = otherMasks();
  const expected = render(DATA_IMAGE, size, "--set", `masks=${other}`);
  for (const [target, file] of Object.entries({ web: ".js", three: ".three.js" })) {
    const url = urlOf(join(SCRATCH, `data_image${file}`));
    const values = [["masks", urlOf(other)]];
    assertSame(await drawIn(page, target, url, { ...size, values }), expected, `data ${target}`);
  }

  sumi("export", DATA_IMAGE, "--to", "shadertoy", "-o", SCRATCH);
  const read = (name, encoding) => readFileSync(join(SCRATCH, name), encoding);
  const code = read("data_image.glsl", "utf8");
  const base64 = read("data_image_masks.png", "base64");
  const channels = [{ base64 }, { base64, wrap: "clamp" }];
  const toy = await drawIn(page, "shadertoy", code, { ...size, time: 0, now: 0, channels });
  assertSame(toy, render(DATA_IMAGE, size), "data shadertoy");
});

const PLAIN = `local count, masks = param.plain("count", 3), param.image("masks", "masks.png", { data = true })
assert(count < 50, "too many")
local paint = param.plain("painted", false) and param.color("paint", "tomato") or "white"
return surface {
  fill(sample(masks, uv).rgb),
  text { param.plain("word", "ab"):rep(count), size = 0.2 }:fill(paint),
}`;

test("the preview runs the file again for a plain parameter, and keeps data as it is", async (t) => {
  write("masks.png", readFileSync(MASKS));
  const file = write("plain.lua", PLAIN);
  const preview = await startPreview(t, "plain.lua", "--set", "count=02");
  const tab = await openTab(t, preview.url, { width: 720, height: 720 });
  const values = { count: 2 };
  const assertShown = (step) =>
    tab.assertShows(step, (size) => render(file, size, ...setFlags(Object.entries(values))));
  assert.equal(await tab.valueOf("count"), "2");
  await assertShown("plain at first");

  Object.assign(values, {
    count: 4,
    word: "x&",
    painted: true,
    paint: "gold",
    masks: otherMasks(),
  });
  await tab.retype("count", "4");
  await tab.retype("word", "x&");
  await (await tab.field("painted")).click();
  await tab.retype("paint as text", "gold");
  await (await tab.field("masks")).uploadFile(values.masks);
  await assertShown("plain set");
  await tab.screenshot("plain");

  await tab.retype("count", "400");
  await tab.page.waitForSelector("#error", { visible: true });
  assert.match(await tab.textOf("#error-message"), /^plain\.lua:2: too many/);
  await (await tab.field("Reset count")).click();
  await tab.page.waitForSelector("#error", { hidden: true });
  values.count = 2;
  await assertShown("plain reset");

  await tab.retype("count", "7");
  await tab.press("Export code");
  assert.match(await tab.textOf("#command code"), /--set count=02 --set count=7 /);
});
