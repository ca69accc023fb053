// The runtime's parameters and live texture, without a browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { makeMaterial } from "../../src/export/three/material.js";
import { webglAdapter } from "../../src/export/three/webgl.js";
import { Clock } from "../../src/export/web/clock.js";
import { SurfaceState } from "../../src/export/web/state.js";
import { constantOf } from "./examples.js";
import { SCRATCH, sumi, write } from "./sumi.js";

test("a kind that it has never heard of works by its width", async () => {
  const parameter = { name: "p", kind: "novel", value: [1, 2, 3], stores: "numbers", width: 3 };
  const parameters = [{ ...parameter, uniform: "u_p" }];
  const state = await SurfaceState.load({ loop: 0, parameters, textures: [] });
  assert.throws(() => state.set("p", [1, 2]), /"p" needs \[x, y, z\]/);
  state.set("p", [4, 5, 6]);
  assert.deepEqual(new Map(state.uniforms(new Clock())).get("u_p"), [4, 5, 6]);
});

const file = write(
  "pair.lua",
  `local function line(name) return text { param.text(name, "", { max_length = 600 }), size = 1 } end
  return surface { line("a"):fill "red", line("b"):fill "blue" }`,
);

/** The state of an export whose defaults are these. Only its live texture is loaded. */
function stateWith(a, b) {
  sumi("export", file, "--to", "web", "-o", SCRATCH, "--set", `a=${a}`, "--set", `b=${b}`);
  const module = readFileSync(join(SCRATCH, "pair.js"), "utf8");
  const description = constantOf(module, "SURFACE");
  const textures = description.textures.filter(({ name }) => name === description.live.texture);
  return SurfaceState.load({ ...description, textures });
}

const DIRECTORY_FLOATS = 2 * 3 * 4;
const secondTable = (floats) => floats.slice(4 * floats[12], 4 * (floats[12] + floats[13] + 1));
const liveTexels = (state) => state.texels(state.description.live.texture);

test("the live texture grows and shrinks as the library would pack it", async () => {
  const state = await stateWith("one", "two");
  assert.equal(state.description.live.layouts.length, 1);
  const untouched = secondTable(liveTexels(state).floats);
  for (const [text, wraps] of [
    ["W".repeat(600), true],
    ["", false],
  ]) {
    state.set("a", text);
    const { floats, ...size } = liveTexels(state);
    const { floats: expected, ...expectedSize } = liveTexels(await stateWith(text, "two"));
    assert.deepEqual(size, expectedSize);
    assert.equal(size.height > 1, wraps);
    // The directory's copies are in em, and the layout data rounds each advance to 1/65536.
    const slack = (text.length + 1) / 65536;
    for (let i = 0; i < DIRECTORY_FLOATS; i++)
      assert.ok(Math.abs(floats[i] - expected[i]) <= slack, `float ${i}`);
    assert.deepEqual(secondTable(floats), untouched);
  }
});

test("an array is packed as the library would, in place, and a wrong one changes nothing", async () => {
  const source = write(
    "dots.lua",
    `local dots = param.array("dots", { { 1, 2 } }, { max_length = 90 })
    return surface { polyline { dots, width = 1 }:fill "red" }`,
  );
  const stateOf = (...flags) => {
    sumi("export", source, "--to", "web", "-o", SCRATCH, ...flags);
    const module = readFileSync(join(SCRATCH, "dots.js"), "utf8");
    return SurfaceState.load(constantOf(module, "SURFACE"));
  };
  const state = await stateOf();
  const { floats } = liveTexels(state);
  const dots = Float32Array.from({ length: 200 }, (_, i) => Math.round(99 * Math.sin(i * i)) / 8);
  state.set("dots", dots, 75);
  for (const [items, message] of [
    [dots, /is given 100 items, but its max_length is 90/],
    [[1, 2, 3], /needs 2 numbers for each item/],
    [[0, 0, 1, NaN], /at 1, of another kind or not finite/],
    [["red"], /of another kind/],
    [5, /no array/],
  ])
    assert.throws(() => state.set("dots", items), message);
  assert.deepEqual(state.get("dots"), [...dots.slice(0, 150)]);
  assert.equal(liveTexels(state).floats, floats);
  assert.deepEqual(floats, liveTexels(await stateOf("--set", `dots=${dots.slice(0, 150)}`)).floats);
});

test("the clock takes a time from a form field, and refuses what is none", () => {
  const clock = new Clock();
  clock.pause();
  clock.seek("3", "60");
  for (const wrong of ["", "soon", NaN, null, undefined])
    assert.throws(() => clock.seek(wrong), /finite number of seconds/);
  assert.deepEqual([clock.time, clock.now], [3, 60]);
});

test("a colour out of 255 is refused, unless the author's own is as bright", async () => {
  const color = { stores: "numbers", width: 4, color: true };
  const parameters = [
    { ...color, name: "ink", value: [0, 0, 0, 1] },
    { ...color, name: "flare", value: [4, 2, 0, 1] },
    { name: "tints", stores: "array", width: 4, maxLength: 2, value: [] },
  ];
  const state = await SurfaceState.load({ loop: 0, parameters, textures: [] });
  assert.throws(() => state.set("ink", [255, 128, 0]), /from 0 to 1/);
  assert.throws(() => state.set("tints", [[255, 128, 0]]), /from 0 to 1/);
  state.set("flare", [3, 3, 0]);
  assert.deepEqual(
    parameters.map(({ name }) => state.get(name)),
    [[0, 0, 0, 1], [3, 3, 0, 1], []],
  );
});

test("a three.js material frees the texture of each slot, though two show one map", async () => {
  const slots = ["color", "emission"].map((slot) => ({ name: `u_${slot}`, slot }));
  const map = { name: "map 0", kind: "table", width: 1, height: 1, data: btoa("\0".repeat(16)) };
  const looks = [{ values: {}, maps: { u_color: "map 0", u_emission: "map 0" } }];
  const description = { loop: 0, parameters: [], textures: [...slots, map], model: { looks } };
  const material = await makeMaterial(description, webglAdapter({}), {});
  const held = new Set(Object.values(material.slots).map(({ value }) => value));
  assert.equal(held.size, 2);
  for (const texture of held) texture.addEventListener("dispose", () => held.delete(texture));
  material.dispose();
  assert.equal(held.size, 0);
});
