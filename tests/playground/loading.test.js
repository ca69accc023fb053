// What the playground fetches: little when it opens, and a font only when a text needs it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { ROOT } from "../web/sumi.js";
import { eventually, surface } from "../web/tab.js";
import { PACKAGE } from "./site.js";
import { linkTo, visit } from "./visit.js";

test("it opens on the README's clock, within 2 MB gzipped", async (t) => {
  const tab = await visit(t, "", { viewport: { width: 1360, height: 820 } });
  await tab.assertStatus(/Live/);
  assert.equal(await tab.source(), readFileSync(join(ROOT, "examples/clock.lua"), "utf8"));
  const sizes = tab.site.asked.map((path) => gzipSync(readFileSync(join(PACKAGE, path))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  t.diagnostic(`${total} bytes gzipped in ${tab.site.asked}`);
  assert.ok(total < 2e6, `${total} bytes`);
  assert.ok(
    tab.requests.includes(`${tab.site.url}small.wasm`),
    "the worker's requests are among those that every test checks",
  );
  assert.deepEqual(tab.page.errors, []);
  await tab.retype("Time in seconds", "1");
  await tab.screenshot("wide");

  await tab.page.setViewport({ width: 420, height: 800 });
  assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), 420);
  await tab.screenshot("narrow");
  await tab.page.click('#panes label:has([value="controls"])');
  await tab.retype("accent as text", "#00ff00");
  await tab.page.waitForSelector('[aria-label="Reset accent"]', { visible: true });
});

test("in Japanese, with a font that is fetched only when a text needs it", async (t) => {
  const plain = surface('text { "Abc", size = 0.5 }:fill "white"');
  const tab = await visit(t, linkTo(plain));
  const fonts = () => tab.site.asked.filter((path) => path.startsWith("fonts/"));
  await Promise.all([tab.page.waitForNavigation(), tab.press("日本語")]);
  await tab.assertStatus(/ライブ/);
  assert.equal(await tab.textOf("#show-gallery"), "作例");
  await tab.replace("Abc", "𠮷髙の墨");
  await tab.assertText("#error-message", /日本語を.*font = font\.system "Noto Sans CJK JP"/);
  assert.deepEqual(fonts(), []);

  const file = "fonts/NotoSansCJKjp-Regular.otf";
  tab.site.broken.add(file);
  await tab.replace("size", 'font = font.system "Noto Sans CJK JP", size');
  await tab.assertText("#error-message", /the server answered 503/);
  tab.site.broken.clear();
  await tab.replace("0.5", "0.4");
  await tab.shows(await tab.source());
  await tab.replace("0.4", "0.45");
  await tab.shows(await tab.source());
  assert.deepEqual(fonts(), [file, file]);
  await tab.screenshot("japanese");

  await tab.replace("Noto Sans CJK JP", "Meiryo");
  await eventually(async () => assert.match(await tab.textOf("#error"), /Meiryo[^]*Noto Serif/));
});
