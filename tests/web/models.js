// A model's own materials, unlit, beside what three.js's loaders and Blender make of the same file.
// `scripts/test-platforms models` runs this.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, renameSync, symlinkSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { test } from "node:test";
import validator from "gltf-validator";
import { drawIn, hostPage, urlOf } from "./browser.js";
import {
  assertSame,
  forgiveSilhouette,
  paint,
  render,
  ROOT,
  SCRATCH,
  sumi,
  trySumi,
  write,
} from "./sumi.js";

const SIZE = { width: 192, height: 192 };
const ORIGINAL = write("original.lua", "return surface { original {} }");
const MODELS = join(SCRATCH, "models");
symlinkSync("/usr/share/assimp/models", MODELS);

const page = await hostPage("model_hosts.js");
const load = (path) => page.evaluate((url) => globalThis.hosts.load(url), urlOf(path));
const factsOf = (path) => JSON.parse(sumi("info", "--json", path));

/**
 * `actual`, with the expected pixels wherever mipmaps explain the difference. GPUs differ in how they
 * make those and choose among them. So where they change a picture from `sharp`, which is drawn with
 * none, or change a pixel next to it, it may be off by 32/255.
 */
function forgiveMipmaps(actual, sharp, expected) {
  const row = 4 * actual.width;
  const around = [-row, 0, row].flatMap((step) => [step - 4, step, step + 4]);
  const shrunk = (at) =>
    around.some((step) => Math.abs(actual.bytes[at + step] - sharp.bytes[at + step]) > 1);
  const bytes = actual.bytes.map((byte, at) =>
    Math.abs(byte - expected.bytes[at]) <= 32 && shrunk(at) ? expected.bytes[at] : byte,
  );
  return { ...actual, bytes };
}

async function assertDrawnAlike(path, name) {
  const distance = 1.5 * Math.hypot(...(await load(path)));
  const view = ["--mesh", path, "--camera", `30,22,${distance}`];
  const ours = render(ORIGINAL, SIZE, ...view);
  assert.ok(ours.bytes.filter((byte, at) => at % 4 === 3 && byte).length > 1000, "it is blank");
  const theirs = await drawIn(page, "draw", SIZE, [30, 22, distance], true);
  const sharp = await drawIn(page, "draw", SIZE, [30, 22, distance], false);
  assertSame(forgiveSilhouette(forgiveMipmaps(theirs, sharp, ours), ours, view), ours, name);
}

const PACKED = join(SCRATCH, "packed.glb");

async function assertAlikeWhenPacked(path, name) {
  for (const flags of [[], ["-c"]]) {
    execFileSync("gltfpack", ["-i", path, "-o", PACKED, ...flags], { stdio: "pipe" });
    await assertDrawnAlike(PACKED, `${name} packed ${flags}`);
  }
}

/** The validator needs them in a buffer of their own. */
const bytesOf = (path) => new Uint8Array(readFileSync(path));

/** By Khronos's validator. */
async function isValid(path) {
  const read = async (uri) => bytesOf(join(dirname(path), decodeURIComponent(uri)));
  const report = await validator.validateBytes(bytesOf(path), {
    externalResourceFunction: read,
  });
  return report.issues.numErrors === 0;
}

const names = readdirSync(join(MODELS, "glTF2"), { recursive: true });
const valid = [];
for (const name of names.filter((each) => /\.gl(tf|b)$/.test(each)).sort())
  if (await isValid(join(MODELS, "glTF2", name))) valid.push(join(MODELS, "glTF2", name));

function assertRefused(path, cause) {
  const { status, stderr } = trySumi("render", ORIGINAL, "--mesh", path, "-o", "-");
  assert.equal(status, 1);
  assert.match(stderr, new RegExp(`^sumi: .*${cause}.*\n$`));
}

let compared = 0;

for (const path of valid) {
  const name = relative(MODELS, path);
  const text = readFileSync(path, "latin1");
  test(name, async () => {
    // It brings its own GLSL, which three.js passes over with a warning.
    if (text.includes("KHR_technique_webgl")) return assertRefused(path, "KHR_technique_webgl");
    if (!(await load(path))) return assertRefused(path, "no triangles");
    await assertDrawnAlike(path, name);
    // gltfpack does not read Draco.
    if (!text.includes("KHR_draco_mesh_compression")) await assertAlikeWhenPacked(path, name);
    compared++;
  });
}

test("the test models were there to compare", (t) => {
  t.diagnostic(`${compared} of ${valid.length} valid files`);
  assert.ok(compared >= 19);
});

async function sampler(settings) {
  const base64 = await page.evaluate(
    async (given) => (await import("/tests/model_sampler.js")).writeSampler(given),
    settings,
  );
  return write("sampler.glb", Buffer.from(base64, "base64"));
}

test("maps, alpha, vertex colours, poses and instances, as three.js writes them", async () => {
  await assertDrawnAlike(await sampler({ packable: false }), "sampler");
  await assertAlikeWhenPacked(await sampler({ packable: true }), "sampler");
});

test("the livery's car", async () => {
  const path = write("racer.glb", readFileSync(join(ROOT, "examples/jobs/livery/racer.glb")));
  await assertDrawnAlike(path, "racer");
  await assertAlikeWhenPacked(path, "racer");
});

for (const name of [
  "OBJ/spider.obj",
  "OBJ/regr01.obj",
  "OBJ/box_mat_with_spaces.obj",
  "FBX/embedded_ascii/box.FBX",
  "FBX/cubes_with_mirroring_and_pivot.fbx",
])
  test(name, () => assertDrawnAlike(join(MODELS, name), name));

test("what Blender saves has the materials that it was given", () => {
  const image = paint("木 目.png", "#3080c0");
  const script = join(ROOT, "tests/web/blender_model.py");
  const flags = ["--background", "--factory-startup", "--python-exit-code", "1"];
  execFileSync("blender", [...flags, "--python", script, "--", SCRATCH], { stdio: "pipe" });
  for (const name of ["outer.fbx", "plain.obj", "pbr.obj", "inner.fbx"]) {
    if (name === "inner.fbx") renameSync(image, `${image}.gone`);
    const path = join(SCRATCH, name);
    const { bytes } = render(
      ORIGINAL,
      { width: 32, height: 32 },
      "--mesh",
      path,
      "--camera",
      "0,0,4",
    );
    const colors = [5, 16, 27].map((x) =>
      Buffer.from(bytes).toString("hex", 4 * (512 + x), 4 * (513 + x)),
    );
    assert.deepEqual(colors, ["3080c0ff", "ff8033ff", "ff8033ff"], name);
    const { metallic, smoothness } = factsOf(path).materials.find((each) => each.name === "paint");
    assert.deepEqual([metallic, smoothness], [0.75, 0.75], name);
  }
});
