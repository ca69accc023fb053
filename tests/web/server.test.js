// The preview's server, without a browser: what it watches, and what it will not serve.
import assert from "node:assert/strict";
import { once } from "node:events";
import { copyFileSync, readFileSync, rmSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { saveByRenaming, startPreview } from "./previewing.js";
import { paint, SCRATCH, sumi, trySumi, write } from "./sumi.js";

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
  const next = async () => (await ask(url, `/edition?after=${before.edition}`)) ?? next();
  const told = next();
  change();
  assert.notEqual(await told, before.edition);
  return [before, await ask(url, "/surface")];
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

test("a model that is kept across saves is still followed, buffers and all", async (t) => {
  const corners = (x) => Buffer.from(new Float32Array([0, 0, 0, x, 0, 0, 0, 1, 0]).buffer);
  const data = write("kept/corners.bin", corners(1));
  const model = {
    asset: { version: "2.0" },
    buffers: [{ uri: "corners.bin", byteLength: 36 }],
    bufferViews: [{ buffer: 0, byteLength: 36 }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: "VEC3" }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    nodes: [{ mesh: 0 }],
    scenes: [{ nodes: [0] }],
    scene: 0,
  };
  write("kept/model.gltf", JSON.stringify(model));
  write("kept/other.obj", triangle(3));
  const save = (mesh) => write("kept/main.lua", `return surface { mesh = "${mesh}", fill "red" }`);
  save("model.gltf");
  const { url } = await startPreview(t, "kept/main.lua");
  for (const [change, centre] of [
    [() => save("model.gltf"), 0.5],
    [() => saveByRenaming(data, corners(2)), 1],
    [() => save("other.obj"), 1.5],
    [() => save("none"), undefined],
  ]) {
    const [, { picture, error }] = await across(url, change);
    assert.deepEqual([error, picture.mesh?.centre[0]], [undefined, centre]);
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

test("lines that are not UTF-8 are still quoted", async (t) => {
  write("latin.lua", Buffer.from("circel {} -- caf\xe9!", "latin1"));
  const { error } = await ask((await startPreview(t, "latin.lua")).url, "/surface");
  assert.deepEqual(error.excerpt, [[1, "circel {} -- caf\ufffd!"]]);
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

test("a draft is the command's picture, and its values last for that request", async (t) => {
  const source = `return surface { loop = 4, fill(param.color("back", "navy")),
    circle { radius = 0.3 + 0.2 * param.choice("disc", { "small", "large" }) }:fill "white",
    text { param.text("word", "A"), size = param.number("size", 1) }
      :move(param.vec2("at", { 0, 0 })):rotate(time + now):fill(param.plain("ink", "red")) }`;
  const file = write("draft.lua", source);
  const { url } = await startPreview(t, "draft.lua", "--set", "size=0.8");
  const before = await ask(url, "/surface");
  const moment = "width=96&height=64&time=1&now=61&mesh=cube&yaw=20&pitch=10";
  const values = [
    "color.back=teal",
    "text.word=B",
    "number.size=0.5",
    "vec2.at=0.25,0",
    "choice.disc=large",
  ];
  for (const given of [values, [...values, "plain-string.ink=gold"], []]) {
    const { png, edition } = await ask(url, `/draft?${[moment, ...given].join("&")}`);
    const sets = ["number.size=0.8", ...given].map((pair) => `--set=${pair.replace(/.*?\./, "")}`);
    const flags = "--size 96x64 --time 1 --now 00:01:01 --mesh cube --camera 20,10".split(" ");
    sumi("render", file, "-o", join(SCRATCH, "draft.png"), ...flags, ...sets);
    assert.equal(png, readFileSync(join(SCRATCH, "draft.png"), "base64"));
    assert.equal(edition, before.edition);
  }
  await ask(url, `/draft?${[moment, ...values].join("&")}`);
  const { parameters } = (await ask(url, "/surface")).picture.description;
  assert.deepEqual(parameters, before.picture.description.parameters);
  for (const size of ["", "width=0&height=9", "width=9&height=1e9"])
    assert.match((await ask(url, `/draft?${size}`)).error.message, /from 1 to 4096/);
});

test("text that cannot be shown gives way to its default, and other text stays", async (t) => {
  const layers = [..."abc"].map(
    (name) => `text { param.text("${name}", "A"), size = 1 }:fill "red"`,
  );
  write("several.lua", `return surface { ${layers} }`);
  const { url } = await startPreview(t, "several.lua");
  for (const bad of [encodeURIComponent("墨"), "%FF"]) {
    const { error, picture } = await ask(url, `/surface?text.a=X&text.b=${bad}&text.c=Z`);
    assert.match(error.message, /["']b["']/);
    assert.deepEqual(picture, (await ask(url, "/surface?text.a=X&text.c=Z")).picture);
  }
});

test("an error has its line and its excerpt, wherever it is found", async (t) => {
  write("faults/bare.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
  write("beyond/broken.lua", "local a = 1\nreturn circel {}\n");
  const file = write("faults/main.lua", PLAIN);
  const { url } = await startPreview(t, "faults/main.lua");
  const disc = 'circle { radius = 1 }:fill "red",';
  for (const [source, cause, ...marked] of [
    ['\nreturn surface { mesh = "gone.obj" }', /gone\.obj/, 'return surface { mesh = "gone.obj" }'],
    [`return surface { mesh = "bare.obj",\nfill "blue",\n${disc}\n}`, /no UVs/, disc],
    ['return require "../beyond/broken.lua"', /circel/, "return circel {}"],
    [`return surface {\n${disc}\n\n\n\n`, /closing bracket/, disc],
    ["return surface {\n\n\n\n\ngrid {}\n", /'}' expected/, "return surface {", "grid {}"],
  ]) {
    const [, { error }] = await across(url, () => saveByRenaming(file, source));
    assert.match(error.message, /^\S+\.lua:\d+: /);
    assert.match(error.message, cause);
    const lines = error.excerpt.filter(([number]) => [error.line, error.opening].includes(number));
    assert.deepEqual(
      lines.map(([, line]) => line),
      marked,
    );
  }
});

test("a question's body must be JSON", async (t) => {
  write("plain.lua", PLAIN);
  const { url } = await startPreview(t, "plain.lua");
  const post = (question, body) => fetch(url + question, { method: "POST", body });
  assert.equal((await post("surface", "{")).status, 400);
  for (const file of ["", "*", "d29yZHM="])
    assert.ok((await (await post("image", JSON.stringify({ file }))).json()).error.message, file);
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
