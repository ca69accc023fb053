// Baked models in three.js, against the direct render. `scripts/test-platforms bake` runs this.
import assert from "node:assert/strict";
import { test } from "node:test";
import { SCENES } from "./bake_models.js";
import { bakeScene, checkChannel, SIZE } from "./bake_viewers.js";
import { drawIn, hostPage, urlOf } from "./browser.js";

const page = await hostPage("bake_hosts.js");

for (const [name, scene] of Object.entries(SCENES))
  test(`three.js shows ${name}`, async (context) => {
    const { path, centre } = await bakeScene(scene);
    await page.evaluate((url) => globalThis.hosts.load(url), urlOf(path));
    for (const channel of scene.channels) {
      const shown = await drawIn(page, "draw", SIZE, centre, scene.camera, channel);
      context.diagnostic(checkChannel(shown, scene, channel, `three ${name}`));
    }
    assert.deepEqual(page.warnings.splice(0), []);
  });
