// WGSL in a program on bare WebGPU: the export, sumi_shader's source and the library.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { drawIn, hostPage } from "./browser.js";
import { assertSame, BUILD, paintLayers, render, SCRATCH, setFlags, sumi, write } from "./sumi.js";
import { programOf } from "./wgsl.js";

const SIZE = { width: 160, height: 96 };
const page = await hostPage("wgsl_host.js");

async function assertExportDraws(name, layers) {
  const file = write(`${name}.lua`, `return surface { ${layers.join(",\n")} }`);
  const folder = mkdtempSync(join(SCRATCH, "wgsl"));
  sumi("export", file, "--to", "wgsl", "-o", folder);
  const path = join(
    folder,
    readdirSync(folder).find((entry) => entry.endsWith(".wgsl")),
  );
  const actual = await drawIn(page, "wgsl", programOf(path, { ...SIZE, time: 0.5 }), SIZE);
  assertSame(actual, render(file, SIZE, "--time", "0.5"), `wgsl ${name}`);
}

const placeOf = (i) => `${(i % 9) / 3 - 1.3}, ${0.8 - Math.floor(i / 9) / 3} + 0.1 * time`;
paintLayers("group.png", "16x16", 'polygon { sides = 3, radius = 1 }:fill "#36cc"');

test("names and text stay what they are, whatever WGSL has of that name", async () => {
  const numbers = [
    ...["float", "time", "色", "*/", "/* open", "\"'`", "a\nb", "a\u0085b", "a\u2028b", "__x", "_"],
    ...["fn", "let", "var", "loop", "f32", "select", "target", "filter", "self", "from", "set"],
    ...["vec2f", "uv", "p", "color", "sumi_uniforms", "mod"],
  ];
  const images = ["textureLoad", "vec4f", "dpdx", "i32", "saturate", "a", "a_sampler", "aspect"];
  const picture = (source, i) => `stamp { ${source}, size = 0.3, at = vec2(${placeOf(36 + i)}) }`;
  await assertExportDraws('* 看板 "x"', [
    ...numbers.map((name, i) => {
      const radius = `param.number([==[${name}]==], ${0.04 + i / 250})`;
      return `circle { radius = ${radius} }:move(${placeOf(i)}):fill "gold"`;
    }),
    ...images.map((name, i) => picture(`param.image("${name}", "group.png")`, i)),
    picture('"group.png"', images.length),
    `text { [==[*/ "a"\nb /*]==], size = 0.2 }:move(0, -0.2):fill "white"`,
  ]);
});

test("constants that WGSL would refuse are never written", async () => {
  const bands = [
    "clamp(p.x, 0.8, 0.2)",
    "smoothstep(0.3, 0.3, p.x)",
    "smoothstep(1, 1 + 1e-12, p.x)",
    "smoothstep(0.5, -0.5, p.x)",
    "min(abs(p.x) * 1e39, 0.5)",
    "choose(9 - p.x, p.x, vec2(1, 0).x / 0)",
    "max(vec2(p.x, 0.2), 0.4).x + step(0.5, p).x * 0.25",
    "(p.x % 0.4) * 2",
  ];
  await assertExportDraws(
    "constants",
    bands.map(
      (shade, i) =>
        `rect { size = { 3, 0.2 } }:move(0, ${0.875 - i / 4}):fill(layer(function(p) return vec4(vec3(${shade}), 1) end))`,
    ),
  );
});

test("sines have a float's digits, of a number or of a vector", async () => {
  const values = [
    "sin(time + 0.8)",
    "cos(9 * time)",
    "tan(-2 * time)",
    "length(sin(vec2(7, 20) * time))",
  ];
  await assertExportDraws(
    "sines",
    values.map(
      (value, i) =>
        `number { ${value}, decimals = 5, size = 0.4 }:move(0, ${0.75 - i / 2}):fill "white"`,
    ),
  );
});

test("random surfaces compile with no message", async () => {
  const count = process.env.SUMI_FULL ? 300 : 20;
  const printed = execFileSync(join(BUILD, "tests/web_print_random"), [count], {
    maxBuffer: 1 << 28,
  });
  const sources = printed
    .toString()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  assert.equal(sources.length, count);
  for (const source of sources)
    await page.evaluate(async (code) => void (await globalThis.hosts.compile(code)), source);
});

async function assertLibraryDraws(name, source, values) {
  const file = write(`${name}.lua`, source);
  const words = [file, SIZE.width, SIZE.height, 0.5, ...values.flat()];
  const program = JSON.parse(
    execFileSync(join(BUILD, "tests/web_print_shader"), words, { maxBuffer: 1 << 26 }),
  );
  program.statements = "var at: sumi_fragment; at.uv = uv; return sumi_shade(at);";
  const expected = render(file, SIZE, "--time", "0.5", ...setFlags(values));
  assertSame(await drawIn(page, "wgsl", program, SIZE), expected, `sumi_shader ${name}`);
  return program;
}

test("sumi_shader's uniforms and textures lie where its header says", async () => {
  const { uniforms, textures } = await assertLibraryDraws(
    "board",
    `return surface { fill(param.color("paper", "navy")),
      stamp { "group.png", at = param.vec2("at", { 0, 0 }), size = 1 },
      number { time * param.number("rate", 1), size = 0.3 }:move(0, 0.6):fill "gold",
      text { param.text("words", "F"), size = 0.4, font = font.system "DejaVu Sans" }:rotate(time):fill "white" }`,
    [
      ["words", "Привет, مرحبا"],
      ["paper", "maroon"],
      ["at", "0.75,-0.25"],
      ["rate", 84],
    ],
  );
  assert.ok(uniforms.length > 4 && textures.length > 2);
});

test("sumi_shader needs no buffer for a surface with no uniforms", async () => {
  const { uniforms } = await assertLibraryDraws("plain", 'return surface { fill "teal" }', []);
  assert.equal(uniforms.length, 0);
});

test("the library compiles, and its header's example draws", async () => {
  sumi("export", "--library", "wgsl", "-o", SCRATCH);
  const source = readFileSync(join(SCRATCH, "sumi.wgsl"), "utf8");
  const example = [...source.matchAll(/^\/\/ {3}(.*;)$/gm)].map(([, line]) => line).join("\n");
  const statements = `let time = 0.5; var color = vec4f(0); ${example} return color;`;
  const size = { width: 96, height: 96 };
  const disc = "circle { radius = 0.25 }:move(0.5, 0):rotate(0.5):fill(rgba(1, 0.4, 0.2, 1))";
  const actual = await drawIn(
    page,
    "wgsl",
    { source, statements, uniforms: [], textures: [] },
    size,
  );
  assertSame(actual, render(write("disc.lua", `return surface { ${disc} }`), size), "wgsl library");
});
