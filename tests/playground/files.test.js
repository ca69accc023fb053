// Files that are dropped on the playground.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertSame, forgiveSilhouette, paint, render, SCRATCH, write } from "../web/sumi.js";
import { eventually, surface } from "../web/tab.js";
import { linkTo, visit } from "./visit.js";

const EMPTY = 'return surface {\n  fill "#203040" -- the ground\n}\n';
const FONT = readFileSync("/usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf");

test("a dropped font shows, can be typed with, and outlasts a reload", async (t) => {
  const tab = await visit(t, linkTo(EMPTY));
  write("ゴシック 1.ttf", FONT);
  await tab.drop(write(`from a mac/${"ゴシック 1.ttf".normalize("NFD")}`, FONT));
  await tab.assertSource(/font\.file "ゴシック 1\.ttf"/);
  await tab.replace('"Abc"', 'param.text("word", "Жук")');
  const source = await tab.source();
  await tab.shows(source);
  await tab.retype("word", "Ωμέγα");
  await tab.shows(source, "--set", "word=Ωμέγα");
  await tab.screenshot("font");

  await tab.page.reload();
  await tab.shows(source, "--set", "word=Ωμέγα");
  await tab.page.click('[aria-label="Remove ゴシック 1.ttf"]');
  await tab.assertText("#error-message", /Drop ゴシック 1\.ttf on this page/);
  await tab.drop(join(SCRATCH, "ゴシック 1.ttf"));
  await tab.assertStatus(/Live/);
  assert.equal(await tab.source(), source, "a file that the script names adds no layer");
});

test("an image and an SVG file become layers, and a newer file takes the older's place", async (t) => {
  const tab = await visit(t, linkTo(EMPTY));
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3" fill="teal"/></svg>`;
  await tab.drop(paint("tile.png", "red"), write("dot.svg", svg));
  await tab.assertSource(/stamp \{ "tile\.png".*\n.*svg_layer \{ "dot\.svg"/);
  await tab.shows(await tab.source());
  await tab.drop(paint("tile.png", "yellow"));
  await tab.shows(await tab.source());
  assert.equal((await tab.page.$$("#shelf li")).length, 2);
});

test("a folder in which two files share a name says so, even as its script opens", async (t) => {
  const tab = await visit(t, linkTo(EMPTY));
  write("twins/main.lua", surface('stamp { "left/eye.png", size = 1 }'));
  paint("twins/left/eye.png", "red");
  paint("twins/right/eye.png", "blue");
  await tab.drop(join(SCRATCH, "twins"));
  await tab.assertSource(/left\/eye\.png/);
  await tab.assertText("#notice:not([hidden])", /Several files are named eye\.png/);
});

test("a folder with an OBJ model, which only the larger module reads, becomes the mesh", async (t) => {
  const tab = await visit(t, linkTo(surface('mesh = "cube", circle { radius = 0.5 }:fill "gold"')));
  const corners = "v -1 -1 0\nv 1 -1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0.5 1\nf 1/1 2/2 3/3\n";
  write("kit/parts/sail.obj", corners);
  paint("kit/cloth.png", "white");
  assert.ok(!tab.site.asked.includes("whole.wasm"));
  await tab.drop(join(SCRATCH, "kit"));
  await tab.assertText('#views [aria-pressed="true"]', /sail\.obj/);
  const source = surface('mesh = "sail.obj", circle { radius = 0.5 }:fill "gold"');
  assert.equal(await tab.source(), source);
  assert.ok(tab.site.asked.includes("whole.wasm"));

  const view = ["--mesh", write("sail.obj", corners)];
  const saved = await tab.savePng("sign.png", 512);
  const expected = render(write("sail.lua", source), saved);
  assertSame(forgiveSilhouette(saved, expected, view), expected, "the dropped model");
});

test("a dropped script opens with its module, and one in Shift JIS is refused", async (t) => {
  const tab = await visit(t, linkTo(EMPTY));
  const source = `${surface('circle { radius = require "lib.size" }:fill "gold"')}\n`;
  const asSaved = `\ufeff${source.replace("\n", "\r\n")}`;
  await tab.drop(write("lib/size.lua", "return 0.6"), write("看板.lua", asSaved));
  await tab.shows(source);
  assert.equal(String(await tab.download("Save .lua", "看板.lua")), source);

  await tab.drop(write("old.lua", Buffer.from([0x2d, 0x2d, 0x96, 0x6e])));
  await tab.assertText("#notice", /old\.lua is not in UTF-8/);
  await tab.page.goBack();
  await eventually(async () => assert.equal(await tab.source(), EMPTY));
});
