// A model's own materials, and layers' channels, in the player, the preview and three.js.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { drawIn, hostPage, urlOf } from "./browser.js";
import { EXAMPLES, exportTo, stageExample } from "./examples.js";
import {
  assertSame,
  compare,
  forgiveSilhouette,
  paint,
  premultiplied,
  render,
  ROOT,
  SCRATCH,
  setFlags,
  sumi,
  write,
} from "./sumi.js";
import { eventually, open } from "./tab.js";

cpSync(join(ROOT, "tests/support/stand"), SCRATCH, { recursive: true });
const STAND = join(SCRATCH, "stand.lua");
const stand = stageExample(STAND, { width: 320, height: 256 });
const VALUES = [
  ["name", "CAB BA"],
  ["ink", "#ff8080"],
];
const FLAGS = setFlags(VALUES);
const [webgl, webgpu] = [await hostPage(), await hostPage("webgpu_hosts.js")];

const urlAs = (target, file) => urlOf(exportTo(target, file).path(".js"));

function assertStand(drawn, name, ...flags) {
  const expected = render(STAND, stand.shot, ...stand.view, ...flags);
  assertSame(forgiveSilhouette(drawn, expected, stand.view), expected, name);
}

test("the player draws every material of a model, and follows its parameters", async () => {
  const shot = { ...stand.shot, values: VALUES };
  assertStand(await drawIn(webgl, "web", urlOf(stand.web.path(".js")), shot), "stand", ...FLAGS);
});

test("the player takes a surface's scale and camera, on its mesh and flat", async () => {
  const file = write(
    "scaled.lua",
    `return surface { mesh = "quad", scale = { 3, 2, 1 }, camera = { 20, 10, 2 }, lit = true,
      fill "tan", grid { cell = 0.25, width = 0.02, color = "navy", space = "object" },
      circle { radius = 0.6 }:fill "red":material { height = 0.05, bevel = 0.2 } }`,
  );
  const [url, size] = [urlAs("web", file), { width: 192, height: 128 }];
  assertSame(await drawIn(webgl, "web", url, size), render(file, size), "scaled");
  const flat = await drawIn(webgl, "web", url, { ...size, flat: true });
  assertSame(flat, render(file, size, "--mesh", "none"), "scaled and flat");
});

test("the stand has a shadow for the others to get right", () => {
  const bare = write("bare.lua", readFileSync(STAND, "utf8").replace(", occlude = true", ""));
  const [shaded, unshaded] = [STAND, bare].map((file) => render(file, stand.shot, ...stand.view));
  assert.ok(compare(shaded, unshaded).block);
});

test("the plain exports of a model compile, and say what each material gets", async () => {
  const [glsl, wgsl] = ["glsl", "wgsl"].map((target) =>
    readFileSync(exportTo(target, STAND).path(`.${target}`), "utf8"),
  );
  assert.match(
    glsl,
    /'glass', as on 'window', blended, with:\n(\/\/ .*\n)*\/\/ +sumi_part_glass = 1/,
  );
  const source = `#version 300 es\nprecision highp float;\n${glsl}\nvoid main() {}`;
  execFileSync("glslangValidator", [write("stand.frag", source)]);
  await webgpu.evaluate(async (code) => void (await globalThis.hosts.compile(code)), wgsl);
});

test("the preview draws them too, and again after a change", async (t) => {
  const source = readFileSync(STAND, "utf8").replace(
    "lit = true",
    "lit = true, camera = { 30, 20, 1.8 }",
  );
  const tab = await open(t, "near.lua", source);
  const shows = (...flags) =>
    eventually(async () => {
      const picture = await tab.savePng("near.png", 512);
      rmSync(join(SCRATCH, "near.png"));
      picture.bytes = premultiplied(picture.bytes);
      assertSame(picture, render(tab.file, picture, ...flags), "stand in the preview");
    });
  await shows();
  await tab.retype("name", "CAB");
  await shows("--set", "name=CAB");
});

for (const [target, page] of Object.entries({ three: webgl, "three-webgpu": webgpu })) {
  describe(target, () => {
    const url = urlAs(target, STAND);
    const model = urlOf(join(SCRATCH, "stand.gltf"));
    const shot = { ...stand.shot, model, snapped: target !== "three" };

    test("one call dresses a loaded model, whose slots take other textures and numbers", async () => {
      const gltf = JSON.parse(readFileSync(join(SCRATCH, "stand.gltf"), "utf8"));
      gltf.images.push({ uri: "other.png" });
      gltf.textures.push({ source: gltf.images.length - 1 });
      Object.assign(gltf.materials[1].pbrMetallicRoughness, {
        baseColorTexture: { index: gltf.textures.length - 1 },
        roughnessFactor: 0.25,
      });
      const other = ["--mesh", write("other.gltf", JSON.stringify(gltf))];
      const glass = {
        original_color_map: urlOf(paint("other.png", "#e08020")),
        original_roughness: 0.25,
      };
      const drawn = await drawIn(page, "threeModel", url, {
        ...shot,
        values: VALUES,
        slots: { glass },
        srgb: true,
      });
      assertStand(drawn, `stand ${target}`, ...FLAGS, ...other);
      assert.deepEqual(page.warnings, []);
    });

    test("only glass is blended, and holes are cut out", async () => {
      assert.deepEqual(
        await page.evaluate((...given) => globalThis.hosts.describeModel(...given), url, shot),
        {
          front: "opaque",
          leaf: "opaque",
          window: "blended on both sides",
          grille: "cut out",
          banner: "opaque",
        },
      );
    });
  });
}

/** The URLs of a job's maps, as a standard material takes them. */
function bakeMaps(file, size) {
  const path = (name) => join(SCRATCH, `baked-${size}-${name}.png`);
  const names = ["color", "normal", "metallic", "smoothness", "emission"];
  for (const name of names)
    sumi("render", file, "--bake", "--channel", name, "--size", size, "-o", path(name));
  execFileSync("convert", [path("smoothness"), "-channel", "RGB", "-negate", path("roughness")]);
  return Object.fromEntries([...names, "roughness"].map((name) => [name, urlOf(path(name))]));
}

/**
 * A map is filtered, and so blurs each edge. A pixel of the model strays if it is over 8/255 outside
 * the range of the nine that are nearest to it in the sharp picture.
 */
function strays(sharp, filtered, width) {
  const near = [-width, 0, width].flatMap((row) => [-1, 0, 1].map((x) => 4 * (row + x)));
  let [count, stray, sum] = [0, 0, 0];
  for (let pixel = -near[0]; pixel < sharp.length + near[0]; pixel += 4) {
    if (!sharp[pixel + 3] && !filtered[pixel + 3]) continue;
    const parts = [pixel, pixel + 1, pixel + 2];
    const isOutside = (at) =>
      [1, -1].some((sign) => near.every((step) => sign * (filtered[at] - sharp[at + step]) > 8));
    count++;
    stray += parts.some(isOutside);
    sum += Math.max(...parts.map((at) => Math.abs(sharp[at] - filtered[at])));
  }
  return { share: stray / count, mean: sum / count };
}

const JOBS = {
  livery: { model: "livery/racer.glb", painted: "paint", size: "2048x2048" },
  plaque: { model: "plaque/plate.obj", painted: "", size: "2048x1024" },
};

for (const [job, { model, painted, size }] of Object.entries(JOBS)) {
  const file = join(EXAMPLES, `jobs/${job}.lua`);
  let stage;
  const staged = () => (stage ??= stageExample(file));

  test(`the ${job} is the CPU's picture in the player`, async () => {
    const { web, shot, view } = staged();
    const expected = render(file, shot, ...view);
    const drawn = await drawIn(webgl, "web", urlOf(web.path(".js")), shot);
    assertSame(forgiveSilhouette(drawn, expected, view), expected, job);
  });

  test(`the ${job}'s channels are those of a standard material with its baked maps`, async (t) => {
    cpSync(join(EXAMPLES, "jobs", job), join(SCRATCH, job), { recursive: true });
    const { mesh } = staged().shot;
    const shot = {
      width: 768,
      height: 360,
      mesh,
      camera: mesh,
      painted,
      model: urlOf(join(SCRATCH, model)),
    };
    const channelsOf = (url, maps) =>
      webgl.evaluate((...given) => globalThis.hosts.threeChannels(...given), url, {
        ...shot,
        maps,
      });
    const ours = await channelsOf(urlAs("three", file));
    const standard = await channelsOf(null, bakeMaps(file, size));
    assert.deepEqual(webgl.errors.splice(0), []);
    for (const name of Object.keys(ours)) {
      const [a, b] = [ours, standard].map((all) => Buffer.from(all[name].base64, "base64"));
      const { share, mean } = strays(a, b, shot.width);
      const figures = `${name}: ${(100 * share).toFixed(2)}% stray, and the mean error is ${mean.toFixed(2)}/255`;
      t.diagnostic(figures);
      assert.ok(share <= 0.01 && mean <= 4, figures);
    }
  });
}
