// The package that SUMI_PACKAGE names, installed in an empty folder, and the native command's results.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { allExamples } from "../web/examples.js";
import { SCRATCH, sumi, trySumi, write } from "../web/sumi.js";

export const PROJECT = dirname(write("project/package.json", '{"type": "module"}'));
const archive = resolve(process.env.SUMI_PACKAGE);
execFileSync("npm", ["install", "--offline", "--silent", "--no-audit", archive], { cwd: PROJECT });

export const PACKAGE = join(PROJECT, "node_modules/sumi");
export const EXAMPLES = join(PACKAGE, "examples");
export const COMMAND = join(PROJECT, "node_modules/.bin/sumi");

/** As a project's own code imports it. */
export const api = await import(pathToFileURL(write("project/api.js", 'export * from "sumi";')));

/** Runs the package's command in the project's folder. It may fail. */
export const tryCommand = (...words) =>
  spawnSync(COMMAND, words, { cwd: PROJECT, timeout: 300000, maxBuffer: 1 << 28 });

/** The same, where it must not fail. Returns its output as bytes. */
export function command(...words) {
  const { status, stdout, stderr } = tryCommand(...words);
  assert.equal(status, 0, String(stderr));
  return stdout;
}

export const SHOT = { width: 192, height: 160, time: 1.3, now: 36522 };
export const SHOT_FLAGS = ["--size", "192x160", "--time", "1.3", "--now", "10:08:42"];

/** The native command's pixels for SHOT. */
export const nativePixels = (file, ...flags) =>
  sumi(
    "render",
    file,
    "-o",
    "-",
    "--duration",
    "0.001",
    "--allow",
    EXAMPLES,
    ...SHOT_FLAGS,
    ...flags,
  );

export function assertWithinOne(actual, expected) {
  assert.equal(actual.length, expected.length);
  const most = expected.reduce((off, byte, i) => Math.max(off, Math.abs(byte - actual[i])), 0);
  assert.ok(most <= 1, `off by ${most}/255`);
}

export const TARGETS = /^ +--to TARGET\s+(.*?)\./ms
  .exec(trySumi("export", "--help").stdout)[1]
  .split(/,\s+|\s+or\s+/);

/** `exporting` must give the native command's files, or fail with its message. */
export async function assertExportsAsNative(path, target, exporting, ...flags) {
  const folder = mkdtempSync(join(SCRATCH, "native-"));
  const native = trySumi(
    "export",
    path,
    "--to",
    target,
    "-o",
    folder,
    "--allow",
    EXAMPLES,
    ...flags,
  );
  if (native.status !== 0)
    return assert.rejects(exporting, ({ message }) => native.stderr.includes(message));
  const { files } = await exporting();
  assert.deepEqual(files.map(({ name }) => name).sort(), readdirSync(folder).sort());
  for (const { name, bytes } of files)
    assert.ok(
      readFileSync(join(folder, name)).equals(Buffer.from(bytes)),
      `${name} differs, for ${target}`,
    );
}

function describeExample(name) {
  const path = join(EXAMPLES, name);
  const source = readFileSync(path, "utf8");
  const modules = [...source.matchAll(/require\W+([\w./]+)/g)].map(([, module]) =>
    readFileSync(join(dirname(path), `${module.replaceAll(".", "/")}.lua`), "utf8"),
  );
  return {
    name,
    path,
    byFamily: /^(?!\s*--).*font\.system/m.test([source, ...modules].join("\n")),
  };
}

const named = process.argv.slice(2);

/**
 * The examples that the command line names, or else all: each one's path, and whether it asks for an
 * installed font, itself or through a module.
 */
export const CHOSEN_EXAMPLES = (named.length ? named : allExamples()).map(describeExample);

export const FONTS = {
  latin: "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
  arabic: "/usr/share/fonts/truetype/noto/NotoNaskhArabic-Regular.ttf",
  thai: "/usr/share/fonts/truetype/noto/NotoSansThai-Regular.ttf",
};

/** The Arabic font as WOFF2, in the project's site. */
export function writeWoff2() {
  execFileSync("woff2_compress", [write("project/site/arabic.ttf", readFileSync(FONTS.arabic))], {
    stdio: "ignore",
  });
  return join(PROJECT, "site/arabic.woff2");
}

/** A live text in that font, in a box narrow enough to break its lines. */
export const labelIn = (font) => `return surface { fill "#203040",
  text { param.text("label", ""), font = font.file "${font}", size = 0.36, width = 2.1 }:fill "white" }`;

export const ARABIC = "مرحبا بالعالم ١٢٣";
export const THAI = "ภาษาไทยไม่เว้นวรรคระหว่างคำ";
