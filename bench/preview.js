// Times the preview from a save to the new picture: `node bench/preview.js`.
// The browser compiles shaders and draws on the CPU here, so a GPU's times differ.
import { test } from "node:test";
import { newPage } from "../tests/web/browser.js";
import { saveByRenaming, startPreview } from "../tests/web/previewing.js";
import { write } from "../tests/web/sumi.js";

const SAVES = 9;
const SCENES = {
  shapes: 'star { radius = 0.5 }:fill "gold", grid { cell = 0.25, width = 0.01 }',
  kanji: 'text { "墨で描く", font = font.system { "Noto Sans CJK JP" }, size = 0.4 }:fill "white"',
};

/** Runs in the page: notes when each red is first drawn, by a shader or in a draft, near a corner. */
function watchDraws() {
  const { prototype } = WebGL2RenderingContext;
  const { drawElements } = prototype;
  globalThis.drawnAt = {};
  prototype.drawElements = function (...values) {
    drawElements.apply(this, values);
    const pixel = new Uint8Array(4);
    this.readPixels(20, 20, 1, 1, this.RGBA, this.UNSIGNED_BYTE, pixel);
    globalThis.drawnAt[pixel[0]] ??= Date.now();
    globalThis.shadedRed = pixel[0];
  };
  const drafts = ImageBitmapRenderingContext.prototype;
  const { transferFromImageBitmap } = drafts;
  drafts.transferFromImageBitmap = function (bitmap) {
    const probe = new OffscreenCanvas(1, 1).getContext("2d");
    probe.drawImage(bitmap, -20, -20);
    globalThis.drawnAt[probe.getImageData(0, 0, 1, 1).data[0]] ??= Date.now();
    transferFromImageBitmap.call(this, bitmap);
  };
}

for (const [name, layers] of Object.entries(SCENES)) {
  // The browser's helpers clean up after a test.
  test(name, async (t) => {
    const source = (red) => `return surface { fill(rgba(${red} / 255, 0, 0)), ${layers} }`;
    const file = write(`${name}.lua`, source(1));
    const page = await newPage();
    async function drawn(red) {
      await page.waitForFunction((key) => globalThis.shadedRed === key, {}, red);
      return page.evaluate((key) => globalThis.drawnAt[key], red);
    }
    await page.evaluateOnNewDocument(watchDraws);
    await page.goto((await startPreview(t, file)).url);
    await drawn(1);
    const times = [];
    for (let red = 2; red < 2 + SAVES; red++) {
      const saved = Date.now();
      saveByRenaming(file, source(red));
      times.push((await drawn(red)) - saved);
    }
    times.sort((a, b) => a - b);
    t.diagnostic(`${name}: best ${times[0]} ms, median ${times[SAVES >> 1]} ms`);
    await page.close();
  });
}
