// The preview's server, without a browser: what it watches, and what it will not serve.
import assert from "node:assert/strict";
import { once } from "node:events";
import { copyFileSync, readFileSync, rmSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { saveByRenaming, startPreview } from "./previewing.js";
import { SCRATCH, sumi, trySumi, write } from "./sumi.js";

const FONTS = "/usr/share/fonts/truetype/dejavu";
const PLAIN = 'return surface { fill "red" }';
const triangle = (x) => `v 0 0 0\nv ${x} 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n`;

/** Sends the path and the headers just as they are given. */
async function get(url, path, options = {}) {
  const [response] = await once(request(url, { path, ...options }).end(), "response");
  return { status: response.statusCode, body: await text(response) };
}

const ask = async (url, path) => JSON.parse((await get(url, path)).body);

/** Makes a change, waits to be told of it, and returns the surface before and after. */
async function across(url, change) {
  const before = await ask(url, "/surface");
  const told = ask(url, `/edition?after=${before.edition}`);
  change();
  assert.notEqual(await told, before.edition);
  return [before, await ask(url, "/surface")];
}

function paint(name, color) {
  const source = write("paint.lua", `return surface { fill "${color}" }`);
  sumi("render", source, "-o", join(SCRATCH, name), "--size", "4x4");
}

test("it follows the file, and each module, font, image and model", async (t) => {
  const module = write("all/sizes.lua", "return { text = 0.5 }");
  const model = write("all/model.obj", triangle(1));
  const face = join(SCRATCH, "all/face.ttf");
  copyFileSync(join(FONTS, "DejaVuSans.ttf"), face);
  paint("all/logo.png", "red");
  const source = `return surface { mesh = "model.obj", image { "logo.png" },
    text { "A", font = font.file { "face.ttf" }, size = require("sizes").text }:fill "white" }`;
  const file = write("all/main.lua", source);
  const { url } = await startPreview(t, "all/main.lua");
  const changes = {
    file: () => write("all/main.lua", source.replace("white", "black")),
    "renamed file": () => saveByRenaming(file, source),
    module: () => saveByRenaming(module, "return { text = 0.7 }"),
    font: () => saveByRenaming(face, readFileSync(join(FONTS, "DejaVuSerif.ttf"))),
    image: () => paint("all/logo.png", "blue"),
    model: () => saveByRenaming(model, triangle(2)),
  };
  for (const [what, change] of Object.entries(changes)) {
    const [before, after] = await across(url, change);
    assert.equal(after.error, undefined, what);
    assert.notDeepEqual(after.picture, before.picture, what);
  }
});

test("it waits for what is missing, and keeps the last good surface meanwhile", async (t) => {
  const file = write("late.lua", 'return surface { image { "late.png" } }');
  const { url } = await startPreview(t, "late.lua");
  const [missing, found] = await across(url, () => paint("late.png", "red"));
  assert.match(missing.error.message, /^late\.lua:1: .*late\.png/);
  assert.equal(missing.picture, undefined);
  assert.equal(found.error, undefined);

  const [, deleted] = await across(url, () => rmSync(file));
  assert.match(deleted.error.message, /late\.lua/);
  assert.deepEqual(deleted.picture, found.picture);
  const [, back] = await across(url, () => write("late.lua", PLAIN));
  assert.equal(back.error, undefined);
});

test("an error in a module comes with that module's lines", async (t) => {
  write("helper.lua", "local a = 1\r\nlocal b = circel {}\r\nreturn a\r\n");
  write("uses.lua", 'return require "helper"');
  const { error } = await ask((await startPreview(t, "uses.lua")).url, "/surface");
  assert.equal(error.line, 2);
  assert.deepEqual(error.excerpt.slice(0, 2), [
    [1, "local a = 1"],
    [2, "local b = circel {}"],
  ]);
});

test("a request's values last for that request, over those of --set", async (t) => {
  write("values.lua", 'return surface { text { param.text("word", "A"), size = 1 }:fill "red" }');
  const { url } = await startPreview(t, "values.lua", "--set", "word=B");
  const word = async (query) => (await ask(url, `/surface?${query}`)).picture.description;
  assert.equal((await word("text.word=C%26D")).parameters[0].value, "C&D");
  const plain = await word("");
  assert.equal(plain.parameters[0].value, "B");

  const keys = plain.textures.map(({ key }) => key);
  assert.ok(keys.length > 0 && plain.textures.every(({ data }) => data));
  assert.ok((await word(`held=${keys.join("+")}`)).textures.every(({ data }) => !data));
});

test("it serves no file from the disk", async (t) => {
  write("private.txt", "private words");
  write("private.obj", triangle(1));
  paint("shown.png", "red");
  paint("private.png", "blue");
  write("own.lua", 'return surface { image { param.image("logo", "shown.png") } }');
  const { url } = await startPreview(t, "own.lua");
  for (const path of ["/private.txt", "/own.lua", "/../private.txt", "/web/../../private.txt"])
    assert.equal((await get(url, path)).status, 404, path);
  assert.equal((await get(url, "/", { method: "POST" })).status, 405);
  const named = await ask(url, "/surface?mesh=private.obj&image.logo=private.png");
  assert.deepEqual(named, await ask(url, "/surface"));
  assert.match((await ask(url, "/export?to=nowhere")).error.message, /nowhere/);
});

test("an error quotes nothing from outside the surface's folder", async (t) => {
  write("notes.txt", "private words");
  const source = 'pcall(image, { "../notes.txt" }) error("inner/../notes.txt:1: look", 0)';
  write("inner/nosy.lua", source);
  const { body } = await get((await startPreview(t, "inner/nosy.lua")).url, "/surface");
  assert.match(body, /look/);
  assert.doesNotMatch(body, /private words/);
});

test("it answers only to a loopback name, and only its own page", async (t) => {
  write("plain.lua", PLAIN);
  const { url } = await startPreview(t, "plain.lua");
  assert.match(url, /^http:\/\/127\.0\.0\.1:\d+\/$/);
  const status = async (path, headers) => (await get(url, path, { headers })).status;
  for (const host of ["localhost", "localhost:9", "127.0.0.1:80", "[::1]:80"])
    assert.equal(await status("/surface", { host }), 200, host);
  for (const host of ["example.test", "localhost.example.test", "127.0.0.1.example.test:80"])
    for (const path of ["/", "/surface"]) assert.equal(await status(path, { host }), 403, host);
  assert.equal(await status("/", { "sec-fetch-site": "cross-site" }), 200);
  assert.equal(await status("/surface", { "sec-fetch-site": "cross-site" }), 403);
});

test("it says so when its port is taken, or the file is not there", async (t) => {
  const file = write("plain.lua", PLAIN);
  const { port } = new URL((await startPreview(t, "plain.lua")).url);
  const second = trySumi("preview", file, "--port", port);
  assert.equal(second.status, 1);
  assert.match(second.stderr, new RegExp(`port ${port} is taken`));
  const mistyped = trySumi("preview", `${file}x`, "--port", "0");
  assert.equal(mistyped.status, 1);
  assert.match(mistyped.stderr, /plain\.luax/);
});
