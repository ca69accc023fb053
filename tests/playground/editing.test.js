// Typing in the playground, held to what the command draws.
import assert from "node:assert/strict";
import { test } from "node:test";
import { render, write } from "../web/sumi.js";
import { surface } from "../web/tab.js";
import { linkTo, visit } from "./visit.js";

const DOT = `local size = 0.3\n\n${surface('circle { radius = size }:fill "gold"')}\n`;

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

test("edits show as drafts while shaders are slow, without the error that they mend", async (t) => {
  const tab = await visit(t, linkTo(DOT));
  await tab.compileIn(200);
  await tab.replace("0.3", "0.4");
  await tab.shows(DOT.replace("0.3", "0.4"));
  await tab.replace("0.4", "0.4 +");
  await tab.assertStatus(/Error/);

  await tab.compileIn(Infinity);
  await tab.replace("0.4 +", "0.6");
  const expected = write("draft.lua", DOT.replace("0.3", "0.6"));
  await tab.assertShows(t.name, (size) => render(expected, size), "#draft");
  assert.ok(await tab.page.$eval("#error", (error) => error.hidden));
  await tab.compileIn(0);
  await tab.shows(DOT.replace("0.3", "0.6"));
});
