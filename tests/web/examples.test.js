// Each example, really run as each target that a browser can run, against the CPU's picture.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { test } from "node:test";
import { drawIn, hostPage, urlOf } from "./browser.js";
import { allExamples, EXAMPLES, exportTo, NOW, stageExample, TIME } from "./examples.js";
import { assertSame, compare, forgiveSilhouette, render } from "./sumi.js";

// One of each kind. SUMI_FULL=1 runs all, which takes some minutes; arguments name others.
const SAMPLE = [
  "articles/grid.lua",
  "articles/morph.lua",
  "articles/stamp.lua",
  "clock.lua",
  "fonts/emoji.lua",
  "fonts/variable.lua",
  "jobs/lower-third.lua",
  "meshes/materials.lua",
  "reference/clock.lua",
  "reference/font-file.lua",
  "reference/glyph.lua",
  "reference/layer-blend.lua",
  "reference/layer-project.lua",
  "reference/path.lua",
  "text/outlines.lua",
];

// As pasted code these read thousands of rows at dozens of places, which SwiftShader takes minutes
// to compile. They run only in the engines.
const TOO_LONG_TO_PASTE = ["jobs/card.lua", "jobs/notice.lua", "jobs/platform.lua"];

const named = process.argv.slice(2);
const examples = named.length ? named : process.env.SUMI_FULL ? allExamples() : SAMPLE;
const page = await hostPage();

async function checkEngines(t, file, { web, shot, view }) {
  const expected = render(file, shot, "--time", `${TIME}`, "--now", NOW.flag, ...view);
  for (const target of ["web", "three"]) {
    await t.test(target, async () => {
      const run = target === "web" ? web : exportTo(target, file);
      assert.equal(run.status, 0, run.stderr);
      const drawn = await drawIn(page, target, urlOf(run.path(".js")), shot);
      const actual = shot.mesh ? forgiveSilhouette(drawn, expected, view) : drawn;
      assertSame(actual, expected, `${t.name} ${target}`);
    });
  }
}

async function checkSite(t, file, shot, target) {
  const run = exportTo(target, file);
  if (run.status !== 0) {
    // What needs a texture cannot be pasted, and must be refused by name.
    assert.equal(run.status, 1);
    assert.match(
      run.stderr,
      /(twigl has no textures|channels).* the image '.+'|text in .+ its colours/,
    );
    return t.diagnostic(`refused: ${run.stderr.trim()}`);
  }
  const code = readFileSync(run.path(".glsl"), "utf8");
  const channels = [...run.stderr.matchAll(/put (\S+) in iChannel\d \((\w+), (\w+)\)/g)].map(
    ([, end, filter, wrap]) => ({ base64: readFileSync(run.path(end), "base64"), filter, wrap }),
  );
  // twigl has no wall clock, so there `now` counts from the start.
  const now = target === "twigl" ? `00:00:0${TIME}` : NOW.flag;
  const flags = ["--time", `${TIME}`, "--now", now, "--mesh", "none", "--background", "black"];
  const actual = await drawIn(page, target, code, { ...shot, channels });
  assertSame(
    actual,
    render(file, shot, ...flags, "--outlines"),
    `${relative(EXAMPLES, file)} ${target}`,
  );
  // A font's texture has the same shapes as its outlines, though not the same edge pixels.
  assert.ok(!compare(actual, render(file, shot, ...flags)).block, "a glyph is out of place");
}

for (const example of examples) {
  test(example, async (t) => {
    const file = join(EXAMPLES, example);
    const staged = stageExample(file);
    await checkEngines(t, file, staged);
    if (TOO_LONG_TO_PASTE.includes(example)) return t.diagnostic("not run as pasted code");
    for (const target of ["shadertoy", "twigl"])
      await t.test(target, (site) => checkSite(site, file, staged.flat, target));
  });
}
