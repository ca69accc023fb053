// What three.js's users do with either renderer: light a material, keep a surface in a texture, and
// meet a renderer or a release that will not do.
//
// `scripts/test-platforms three` runs all of this, also with older releases, in $SUMI_THREE, and with
// the fallback to WebGL. It names the renderers as arguments.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { drawIn, hostPage, urlOf } from "./browser.js";
import { assertSame, paintLayers, render, SCRATCH, setFlags, sumi, write } from "./sumi.js";

const SIZE = { width: 160, height: 96 };
const RENDERERS = {
  webgl: { target: "three", hosts: "hosts.js" },
  webgpu: { target: "three-webgpu", hosts: "webgpu_hosts.js" },
  fallback: { target: "three-webgpu", hosts: "webgpu_hosts.js", forceWebGL: true },
};
const chosen = process.argv.length > 2 ? process.argv.slice(2) : ["webgl", "webgpu"];

/** One that CI has no time for. */
const fullTest = process.argv.length > 2 || process.env.SUMI_FULL ? test : test.skip;

function surfaceOf(name, contents) {
  const file = write(`${name}.lua`, `return surface { ${contents} }`);
  const folder = mkdtempSync(join(SCRATCH, "three"));
  function path(target) {
    sumi("export", file, "--to", target, "-o", folder);
    return join(folder, `${name}.${target}.js`);
  }
  return { file, path, url: (target) => urlOf(path(target)) };
}

paintLayers("first.png", "8x8", 'circle { radius = 0.9 }:move(0.2, 0.3):fill "#ff000080"');
const SECOND = paintLayers(
  "second.png",
  "32x16",
  'polygon { sides = 3, radius = 1 }:fill "#3366ccc0"',
);

const AWKWARD = "</script> */ \"'`${alert(1)}` \\ {{name}};\nnext \u2028";
const SIGN = surfaceOf(
  "a `sign` ${x}",
  `fill "#203040", circle { radius = param.number("float", 0.7) }:move(param.vec2("time", { 0, 0 })):fill(param.color("色", "#00808080")),
  rect { size = param.number([==[${AWKWARD}]==], 0.2) }:rotate(time):move(-1.2, 0.6):fill(param.color("object", "red")),
  stamp { param.image("logo", "first.png"), size = 0.8, at = { 1.1, 0.4 } },
  stamp { "first.png", filter = "nearest", size = 0.5, at = { 1.1, -0.5 } },
  polyline { param.array("points", { { 0, 0 }, { 1, 0 } }), width = 0.1 }:fill "gold",
  number { 10 * time, size = 0.3 }:move(-1, -0.6):fill "white",
  text { param.text("label", "*/ \\"a\\""), size = 0.3 }:move(0, 0.5):fill "white"`,
);
const VALUES = [
  ["float", 0.5],
  ["time", [0.25, -0.125]],
  ["色", "#33669980"],
  [AWKWARD, 0.4],
  ["object", "rebeccapurple"],
  ["points", [-1, -0.5, 0, 0.2, 0.5, -0.8]],
  ["label", "A longer one"],
];
const SIGN_SHOT = { time: 0.5, values: [...VALUES, ["logo", urlOf(SECOND)]] };
const SIGN_PICTURE = render(
  SIGN.file,
  SIZE,
  "--time",
  "0.5",
  ...setFlags([...VALUES, ["logo", SECOND]]),
);

const STILL = surfaceOf(
  "still",
  `fill(param.color("paper", "navy")), text { param.text("label", "SHUT"), size = 0.5 }:fill "white",
  polyline { param.array("points", { { 0, 0 }, { 1, 0 } }), width = param.number("pen", 0.1) }:fill "red"`,
);
const CLOCK = surfaceOf("clock", 'fill "navy", clock { size = 0.4 }:fill "white"');
const ARROW = 'polygon { sides = 3, radius = 0.7 }:move(0.2, 0.1):fill("gold")';

function materialTests(draw) {
  test("every kind of parameter reaches a material, whatever its name", async () => {
    assertSame(await draw("three", SIGN, SIGN_SHOT), SIGN_PICTURE, "three's values");
  });

  test("under the scene's lights it is a standard material, shadows and all", async () => {
    const metal = surfaceOf(
      "metal",
      `lit = true, metallic = 0.3, smoothness = param.number("gloss", 0.6), emission = fill "#400010",
      emission_strength = 2, fill(param.color("paint", "#3366cc"))`,
    );
    const standard = { color: "#3366cc", metalness: 0.3, roughness: 0.4 };
    Object.assign(standard, { emissive: "#400010", emissiveIntensity: 2 });
    assertSame(await draw("threeLit", metal), await draw("threeLit", null, { standard }), "scene");
  });

  fullTest(
    "a surface that may be translucent casts shadows from instances that have no UVs",
    async () => {
      const glass = surfaceOf(
        "glass",
        "lit = true, smoothness = 0.5, fill(rgba(1, 0, 0, 1 - position.x * sin(time)))",
      );
      const standard = { color: "red", roughness: 0.5, transparent: true };
      const shot = { solid: "pair" };
      const expected = await draw("threeLit", null, { ...shot, standard });
      assertSame(await draw("threeLit", glass, shot), expected, "instances");
    },
  );

  test("with no lighting, a lit surface shows its plain colours", async () => {
    const layers = `blend = "linear", emission = circle { radius = 0.5 }:fill "#802000",
      fill "navy", rect { size = 0.8 }:fill "#ff100080"`;
    const lit = surfaceOf("lit", `lit = true, ${layers}`);
    const actual = await draw("three", lit, { options: { lighting: "none" } });
    assertSame(actual, render(surfaceOf("unlit", layers).file, SIZE), "no lighting");
  });

  fullTest("the studio's light falls on the side that is seen", async () => {
    const lit = surfaceOf("back", `lit = true, fill "#3366cc", ${ARROW}`);
    assertSame(await draw("three", lit, { backSide: true }), render(lit.file, SIZE), "back side");
  });

  test("flipV turns a material or a texture over, for glTF's UVs", async () => {
    const expected = render(surfaceOf("flipped", `fill "navy", ${ARROW}:scale(1, -1)`).file, SIZE);
    const upright = surfaceOf("upright", `fill "navy", ${ARROW}`);
    for (const host of ["three", "threeTexture"])
      assertSame(
        await draw(host, upright, { options: { flipV: true } }),
        expected,
        `${host} flipV`,
      );
  });
}

function alphaTests(draw) {
  test("a material and a texture are as transparent as the surface", async () => {
    const veiled = surfaceOf("veiled", `circle { radius = 0.9 }:fill "#00808080", ${ARROW}`);
    for (const host of ["three", "threeTexture"])
      assertSame(await draw(host, veiled), render(veiled.file, SIZE), `${host} alpha`);
  });
}

function textureTests(draw, call) {
  test("a texture shows the values and the time that were set", async () => {
    assertSame(await draw("threeTexture", SIGN, SIGN_SHOT), SIGN_PICTURE, "texture");
    const late = await draw("threeTexture", CLOCK, { now: 36522.999 });
    assertSame(late, render(CLOCK.file, SIZE, "--now", "10:08:42"), "texture of a clock");
  });

  test("a texture's grids and relief follow the surface's scale", async () => {
    const scaled = surfaceOf(
      "scaled",
      `scale = { 3, 2, 0.5 }, lit = true, fill "tan",
      circle { radius = 0.7 }:fill "teal":material { height = 0.05, bevel = 0.3 },
      grid { cell = 0.5, width = 0.06, color = "navy", space = "object" },
      grid { cell = 0.8, width = 0.06, color = "red", space = "world" }`,
    );
    const actual = await draw("threeTexture", scaled, { options: { lighting: "studio" } });
    assertSame(actual, render(scaled.file, SIZE), "scaled texture");
  });

  fullTest("a texture has mipmaps", async () => {
    // One texel in four is white. Without them, a pixel would read only two black ones.
    const stripes = surfaceOf("stripes", "fill(vec4(vec3(step(fract(uv.x * 16), 0.25)), 1))");
    const shot = { width: 16, height: 16, options: { width: 64, height: 64 } };
    const { bytes } = await draw("threeTexture", stripes, shot);
    const QUARTER_OF_WHITE = 137; // in linear light
    assert.ok(
      Math.abs(bytes[4 * (8 * 16 + 8)] - QUARTER_OF_WHITE) <= 3,
      `${bytes[4 * (8 * 16 + 8)]}`,
    );
  });

  fullTest("with premultiplied alpha, its mipmaps leave no dark rim", async () => {
    const stripes = surfaceOf("gaps", "fill(rgba(1, 1, 1, step(fract(uv.x * 16), 0.25)))");
    const options = { width: 64, height: 64, premultipliedAlpha: true };
    const shot = { width: 16, height: 16, options, overWhite: true };
    const { bytes } = await draw("threeTexture", stripes, shot);
    assert.ok(bytes.every((byte) => byte >= 252));
  });

  test("a still surface is drawn once in 1,000 frames, and again after each change", async () => {
    const always = [
      ["paper", [0, 0, 1]],
      ["label", "OPEN"],
      ["points", [0, 0, 1, 1]],
      ["pen", 0.2],
    ];
    assert.deepEqual(await call("countDraws", STILL, { always }), [0]);
    const once = Object.fromEntries(always.map((value, i) => [100 * (i + 1), [value]]));
    assert.deepEqual(await call("countDraws", STILL, { once }), [0, 100, 200, 300, 400]);
  });

  test("a clock is drawn as each second begins", async () => {
    const seconds = Array.from({ length: 17 }, (_, i) => 60 * i);
    assert.deepEqual(await call("countDraws", CLOCK, {}), seconds);
  });

  test("a texture's wrong options are named", async () => {
    for (const [options, cause] of [
      [{ width: 0 }, /width must be a whole number above 0, not 0/],
      [{ height: 1.5 }, /height must be/],
      [{ lighting: "scene" }, /lighting must be "none" or "studio"/],
    ])
      await assert.rejects(call("threeTexture", CLOCK, { options }), cause);
  });
}

const pages = {};
for (const name of chosen) pages[RENDERERS[name].hosts] ??= await hostPage(RENDERERS[name].hosts);

for (const name of chosen) {
  const { target, hosts, forceWebGL } = RENDERERS[name];
  const page = pages[hosts];
  const given = (surface, shot) => [surface?.url(target), { ...SIZE, forceWebGL, ...shot }];
  const draw = (host, surface, shot) => drawIn(page, host, ...given(surface, shot));
  const call = (host, surface, shot) =>
    page.evaluate((key, values) => globalThis.hosts[key](...values), host, given(surface, shot));

  describe(name, () => {
    materialTests(draw);
    textureTests(draw, call);
    // An older WebGPURenderer brightens a canvas's translucent pixels, whatever the material.
    if (!process.env.SUMI_THREE || target === "three") alphaTests(draw);

    test("a release of three.js that will not do is named", async () => {
      const path = CLOCK.path(target);
      const module = readFileSync(path, "utf8");
      for (const release of target === "three" ? [151, 166, 167] : [170]) {
        writeFileSync(path, module.replaceAll("THREE.REVISION", `"${release}"`));
        const create = async (url) => void (await (await import(url)).createMaterial());
        const message = new RegExp(`this is three.js r${release}, and .* r1\\d\\d or later`);
        await assert.rejects(page.evaluate(create, `${urlOf(path)}?${release}`), message);
      }
    });
  });
}

if (chosen.includes("webgl"))
  fullTest("a texture is drawn again once a lost context is back", async () => {
    const shot = { ...SIZE, losesContext: true };
    const actual = await drawIn(pages["hosts.js"], "threeTexture", STILL.url("three"), shot);
    assertSame(actual, render(STILL.file, SIZE), "lost context");
  });

if (chosen.includes("webgpu"))
  fullTest("with an alphaTest, a node material's shadow is that of its ink", async () => {
    const draw = (url, shot) =>
      drawIn(pages["webgpu_hosts.js"], "threeLit", url, { ...SIZE, ...shot });
    const nothing = surfaceOf("nothing", 'lit = true, fill(param.color("ink", "#f001"))');
    const actual = await draw(nothing.url("three-webgpu"), { settings: { alphaTest: 0.5 } });
    assertSame(actual, await draw(null, { settings: { visible: false } }), "cut-out shadow");
  });

if (chosen.includes("webgl") && chosen.includes("webgpu"))
  test("a material in the other renderer says which export to use", async () => {
    const [webgl, webgpu] = [pages["hosts.js"], pages["webgpu_hosts.js"]];
    await assert.rejects(drawIn(webgl, "three", CLOCK.url("three-webgpu"), SIZE), /--to three$/m);
    await assert.rejects(drawIn(webgpu, "three", CLOCK.url("three"), SIZE), /--to three-webgpu/);
  });
