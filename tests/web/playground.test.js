// The parts of the playground that need no browser. tests/playground has the rest.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { JAPANESE } from "../../cli/preview/page/japanese.js";
import { callsAround, openTextIn, quoted } from "../../playground/page/editor/lua.js";
import { changesToUse, namesFile } from "../../playground/page/editor/uses.js";
import { readVocabulary, signatureOf } from "../../playground/page/editor/vocabulary.js";
import { MORE_JAPANESE } from "../../playground/page/japanese.js";
import { paint, render, ROOT, trySumi, write } from "./sumi.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");

test("the editor knows each name that the definitions declare, with its help", () => {
  const definitions = read("docs/definitions.lua");
  const words = readVocabulary(definitions);
  const declared = definitions
    .split("\n")
    .filter((line) => line.startsWith("function ") || line.endsWith(" = nil"))
    .map((line) => line.replace(/^function (Shape|Layer)?/, "").split(/[( ]/)[0]);
  assert.deepEqual(new Set(words.keys()), new Set(declared));
  for (const { name, help } of words.values()) assert.ok(help, name);
  assert.deepEqual(
    ["circle", ":move", "param.number", "time"].map((name) => signatureOf(words.get(name))),
    ["circle { radius }", ":move(x, y?)", "param.number(name, default, fields?)", "time"],
  );
  const fields = words.get("param.number").fields.map(({ name }) => name);
  assert.deepEqual(fields, ["min", "max", "step"]);
});

test("it tells code from strings and comments, and finds the table that is being typed", () => {
  const open = ['a "b', "a 'b\\'", "a -- b", "a [=[ b ]]\n", "a --[[\nb"];
  for (const text of open) assert.equal(openTextIn(text), 2, text);
  for (const text of ['a "b"', 'a "--"', "a -- b\n", "a [=[ ]=]", 'a "\\\\"'])
    assert.equal(openTextIn(text), undefined, text);
  const owner = (code) => callsAround(code).find(({ inFields }) => inFields)?.name;
  assert.equal(owner("surface { sumi.font.file { "), "font.file");
  assert.equal(owner("noise(uv, { "), "noise");
  assert.equal(owner("stamp { at = { "), "");
  assert.equal(owner("surface { fill(x):project { from = { 1 }, "), ":project");
  assert.equal(owner("surface { fill("), undefined);
});

test("a dropped file becomes the top layer, however the surface is written", () => {
  const name = 'a "b" $& ]].png';
  paint(name, "lime");
  for (const source of [
    "return surface{}",
    'return surface({ fill "red" })',
    'return surface { fill "red"; }',
    'return surface {\n  fill "red" -- }\n}',
    'return surface {\n  fill "red", --[[ surface { ]]\n} -- surface {}',
    'return surface { text { "}", size = 1 }:fill [[red]] }',
  ]) {
    let edited = source;
    for (const { from, to = from, insert } of changesToUse(source, name).reverse())
      edited = edited.slice(0, from) + insert + edited.slice(to);
    const { bytes } = render(write("edited.lua", edited), { width: 16, height: 16 });
    assert.deepEqual([...bytes.subarray(4 * 136, 4 * 137)], [0, 255, 0, 255], edited);
  }
  assert.deepEqual(changesToUse("return surface {", name), []);

  const awkward = 'a\\"\t1\n墨';
  const { stderr } = trySumi("render", write("quoted.lua", `print(${quoted(awkward)})`), "-o", "-");
  assert.ok(stderr.startsWith(`${awkward}\n`), stderr);
});

test("a script names a file by a path that ends in its whole name", () => {
  for (const path of ['"logo.png"', "'art/logo.png'", "[[logo.png]]", '"art\\\\logo.png"'])
    assert.ok(namesFile(`stamp { ${path} }`, "logo.png"), path);
  for (const source of ['stamp { "old-logo.png" }', "-- to do: logo.png", ""])
    assert.ok(!namesFile(source, "logo.png"), source);
});

test("all that the two pages say is in Japanese too", () => {
  const words = ["-rhE", "", "--exclude=japanese.js", "cli/preview/page", "playground/page"];
  const text = String(execFileSync("grep", words, { cwd: ROOT }));
  const said = [...text.matchAll(/\bsay\(\s*"([^"]+)"/g)].map(([, phrase]) => phrase);
  const html = read("playground/page/parts.html").replace(/<!--.*-->|<p id="needs[^]*?<\/p>/g, "");
  const written = [...html.matchAll(/aria-label="([^"]+)"|>\s*([A-Z][^<]*?)\s*</g)];
  const phrases = [...said, ...written.map(([, label, content]) => label ?? content)];
  assert.ok(said.length > 30 && written.length > 10);
  const untranslated = phrases.filter((one) => !JAPANESE.has(one) && !MORE_JAPANESE.has(one));
  assert.deepEqual(untranslated, []);
});
