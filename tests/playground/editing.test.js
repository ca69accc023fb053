// Typing in the playground, held to what the command draws and exports.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { ROOT, SCRATCH, sumi, write } from "../web/sumi.js";
import { eventually, surface } from "../web/tab.js";
import { PACKAGE } from "./site.js";
import { linkTo, visit } from "./visit.js";

const DOT = `local size = 0.3\n\n${surface('circle { radius = size }:fill "gold"')}\n`;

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

test("an edit shows, an error is at its line over the last picture, and a mend shows", async (t) => {
  const tab = await visit(t, linkTo(DOT));
  const marked = () =>
    tab.page.$$eval(".cm-line:has(.cm-lintRange-error)", (all) => all.map((e) => e.textContent));
  await tab.shows(DOT);
  await tab.replace("0.3", "0.7");
  await tab.shows(DOT.replace("0.3", "0.7"));

  await tab.replace("radius", "radios");
  await tab.assertText("#error-message", /sign\.lua:3.*radios/);
  assert.deepEqual(await marked(), [DOT.split("\n")[2].replace("radius", "radios")]);
  await tab.shows(DOT.replace("0.3", "0.7"));
  await tab.screenshot("error");

  await tab.replace("radios = size", "radius = size / 2");
  await tab.shows(DOT.replace("0.3", "0.35"));
  await tab.assertStatus(/Live/);
  assert.deepEqual(await marked(), []);
  await tab.replace("local", "print('one', 2) local");
  await tab.assertText("#printed", /^one\t2\n$/);
});

test("a script that never ends leaves the page alive, and gives way to its mend", async (t) => {
  const tab = await visit(t, linkTo(DOT));
  const workers = () => tab.site.asked.filter((path) => path === "worker.js").length;
  await tab.replace("local", "while true do end local");
  await tab.assertStatus(/Running/);
  await tab.replace("while true do end local size = 0.3", "local size = 0.5");
  await tab.shows(DOT.replace("0.3", "0.5"));
  assert.equal(workers(), 2, "the endless run was not waited for");

  await tab.replace("local", "while true do print(1) end local");
  await tab.assertText("#error-message", /sign\.lua:1.*limit of 7 s/);
  assert.ok((await tab.textOf("#printed")).length <= 20000);
});

test("it completes names, fields, methods and strings, and explains them", async (t) => {
  const tab = await visit(t, linkTo(surface("HERE")));
  const { page } = tab;
  async function complete(typed, label) {
    await page.keyboard.type(typed);
    await tab.assertText(".cm-tooltip-autocomplete [aria-selected]", new RegExp(`^${label}$`));
    // For a moment after its list opens, CodeMirror takes Enter for a new line.
    await new Promise((resume) => setTimeout(resume, 200));
    await page.keyboard.press("Enter");
  }
  await tab.select("HERE");
  await complete("rec", "rect");
  await complete("1, corn", "corner");
  await tab.assertText("#help", /^corner \S/);
  await page.keyboard.type("0.2");
  await page.keyboard.press("Tab");
  await complete(":fil", "fill");
  await page.keyboard.type('("red")');
  await complete(":blen", "blend");
  await complete(' "scr', "screen");
  const expected = surface('rect { size = 1, corner = 0.2 }:fill("red"):blend "screen"');
  assert.equal(await tab.source(), expected);
  await tab.shows(expected);
  await tab.replace("return", "do\nX\nreturn");
  await tab.select("X");
  await page.keyboard.type("end\n", { delay: 300 });
  await tab.assertSource(/^do\nend\n\nreturn/);

  await tab.assertStatus(/Live/);
  await page.locator(".cm-content ::-p-text(surface)").hover();
  await tab.assertText(".cm-tooltip-hover", /What a file returns.*smoothness/);
  await tab.screenshot("help");
});

test("each export's zip is the command's folder, byte for byte", async (t) => {
  const tab = await visit(t);
  await tab.replace("radius = 0.3", "radius = 0.35");
  await tab.retype("accent as text", "#3366cc");
  const script = write("clock.lua", await tab.source());
  write("seal.png", readFileSync(join(ROOT, "examples/seal.png")));
  await tab.press("Export code");
  const targets = await tab.page.$$eval("#targets button", (all) => all.map((e) => e.textContent));
  assert.equal(targets[0], "unity");
  const compared = [];
  for (const [i, target] of targets.entries()) {
    await tab.page.click(`#targets :nth-child(${i + 1})`);
    await tab.page.waitForSelector('#source[aria-busy="false"]');
    if (!i) await tab.screenshot("export");
    const [ours, theirs] = ["zip", "command"].map((side) => join(SCRATCH, `${target}-${side}`));
    const run = () =>
      sumi("export", script, "--to", target, "-o", theirs, "--set", "accent=#3366cc");
    if (await tab.page.$("#source.refused")) {
      const reason = await tab.textOf("#source");
      assert.throws(run, ({ stderr }) =>
        String(stderr).replaceAll(`${SCRATCH}/`, "").includes(reason),
      );
      continue;
    }
    const zip = await tab.download("Download zip", `clock-${target}.zip`);
    execFileSync("unzip", ["-q", write(`${target}.zip`, zip), "-d", ours]);
    run();
    execFileSync("diff", ["-r", join(ours, "clock"), theirs], { stdio: "inherit" });
    compared.push(target);
  }
  t.diagnostic(`equal: ${compared}`);
  for (const target of ["unity", "godot", "web"]) assert.ok(compared.includes(target), target);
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

test("live text in the cut Japanese font exports as it does in the whole one", async (t) => {
  const source =
    surface(`text { param.text("name", "案内", { chars = charset.ascii .. charset.kana }),
    font = font.system "Noto Sans CJK JP", size = 0.3 }:fill "white"`);
  const tab = await visit(t, linkTo(source));
  const [ours, theirs] = ["cut", "whole"].map((side) => join(SCRATCH, side));
  await tab.press("Export code");
  const zip = await tab.download("Download zip", "sign-unity.zip");
  execFileSync("unzip", ["-q", write("cut.zip", zip), "-d", ours]);
  sumi("export", write("sign.lua", source), "--to", "unity", "-o", theirs);
  execFileSync("diff", ["-rq", join(ours, "sign"), theirs], { stdio: "inherit" });
});
