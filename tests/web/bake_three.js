// Baked models in three.js, against the direct render. `scripts/test-platforms bake` runs this.
import assert from "node:assert/strict";
import { test } from "node:test";
import { SCENES } from "./bake_models.js";
import { bakeScene, checkChannel, DITHERS, meanOf, SIZE } from "./bake_viewers.js";
import { drawIn, hostPage, urlOf } from "./browser.js";

const page = await hostPage("bake_hosts.js");

/** Bakes a scene and loads it. Returns a function that draws one of its channels. */
async function open(scene, ...flags) {
  const { path, centre } = await bakeScene(scene, ...flags);
  await page.evaluate((url) => globalThis.hosts.load(url), urlOf(path));
  return async (channel) => {
    const pictures = [];
    for (const dither of channel === "normal" ? DITHERS : [0])
      pictures.push(await drawIn(page, "draw", SIZE, centre, scene.camera, channel, dither));
    return meanOf(pictures);
  };
}

for (const [name, scene] of Object.entries(SCENES))
  test(`three.js shows ${name}`, async (context) => {
    const draw = await open(scene);
    for (const channel of scene.channels)
      context.diagnostic(checkChannel(await draw(channel), scene, channel, `three ${name}`));
    assert.deepEqual(page.warnings.splice(0), []);
  });

const assertNoticed = (shown, scene, channel) =>
  assert.throws(() => checkChannel(shown, scene, channel, "wrong on purpose"), / off/);

test("the comparison notices a normal map with green down", async () => {
  const scene = SCENES["waves on UVs that are overlapping"];
  const draw = await open(scene);
  await page.evaluate(() => globalThis.hosts.flipGreen());
  assertNoticed(await draw("normal"), scene, "normal");
});

test("the comparison notices roughness in the place of metallic, and one wrong letter", async () => {
  const { plaque } = SCENES;
  const draw = await open(plaque, "--set", "name=名前 見体");
  assertNoticed(await draw("roughness"), plaque, "metallic");
  assertNoticed(await draw("color"), plaque, "color");
});
