// Each example, really run in WebGPU as wgsl and as three-webgpu, against the CPU's picture.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { drawIn, hostPage, urlOf } from "./browser.js";
import { EXAMPLES, exportTo, NOW, stageExample, TIME } from "./examples.js";
import { assertSame, forgiveSilhouette, render, setFlags } from "./sumi.js";
import { programOf } from "./wgsl.js";

// `scripts/test-platforms webgpu` names all the examples as arguments.
const SAMPLE = ["articles/stamp.lua", "meshes/materials.lua", "reference/font-file.lua"];
const examples = process.argv.length > 2 ? process.argv.slice(2) : SAMPLE;
const AT_TIME = ["--time", `${TIME}`, "--now", NOW.flag];
const page = await hostPage("webgpu_hosts.js");

function exported(target, file, ending, ...flags) {
  const run = exportTo(target, file, ...flags);
  assert.equal(run.status, 0, run.stderr);
  return run.path(ending);
}

/** Most of the string, without its tags. An export is sure to have those characters. */
function otherText(text) {
  const characters = [...new Intl.Segmenter().segment(text.replace(/<[^<>]*>/g, ""))];
  const kept = characters.slice(0, Math.floor(0.7 * characters.length));
  return kept.map(({ segment }) => segment).join("") || (text ? "" : "1");
}

const hexOf = (parts) => `#${Buffer.from(parts.map((part) => 255 * part)).toString("hex")}`;

/** The items backwards, less one. */
function otherItems({ value, width }) {
  const item = (_, i) => value.slice(i * width, (i + 1) * width);
  const items = Array.from({ length: value.length / width }, item).reverse();
  return items.slice(items.length > 1 ? 1 : 0).flatMap((one) => (width === 4 ? hexOf(one) : one));
}

const otherValues = ({ parameters }) =>
  parameters
    .filter(({ stores }) => stores === "text" || stores === "array")
    .map((one) => [one.name, one.stores === "text" ? otherText(one.value) : otherItems(one)]);

async function checkWgsl(file, name, { flat }) {
  const program = programOf(exported("wgsl", file, ".wgsl", "--mesh", "none"), flat);
  const expected = render(file, flat, ...AT_TIME, "--mesh", "none");
  assertSame(await drawIn(page, "wgsl", program, flat), expected, `${name} wgsl`);
}

async function checkThree(file, name, { surface, shot, view }) {
  const url = urlOf(exported("three-webgpu", file, ".js"));
  const changed = otherValues(surface);
  for (const values of changed.length ? [undefined, changed] : [undefined]) {
    const flags = setFlags(values ?? []);
    const expected = render(file, shot, ...AT_TIME, ...view, ...flags);
    // The first material stays, so that the second can use its pipeline.
    const keepsMaterial = changed.length > 0 && !values;
    const drawn = await drawIn(page, "three", url, {
      ...shot,
      values,
      keepsMaterial,
      snapped: Boolean(shot.mesh),
    });
    const actual = shot.mesh ? forgiveSilhouette(drawn, expected, view, shot.sections) : drawn;
    assertSame(actual, expected, `${name} three-webgpu${values ? " changed" : ""}`);
  }
}

for (const example of examples) {
  test(example, async (t) => {
    const file = join(EXAMPLES, example);
    const staged = stageExample(file);
    await t.test("wgsl", () => checkWgsl(file, example, staged));
    await t.test("three-webgpu", () => checkThree(file, example, staged));
  });
}
