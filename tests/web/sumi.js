// Running the command, and comparing pictures with the ones that it draws.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BUILD = resolve(process.env.SUMI_BUILD ?? join(ROOT, "build"));
export const SUMI = join(BUILD, "sumi");

/** Screenshots, and pictures that failed, are left here to be looked at. */
export const KEPT = join(BUILD, "web-pictures");
mkdirSync(KEPT, { recursive: true });

export const SCRATCH = mkdtempSync(join(BUILD, "web-scratch-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true }));

/** Writes a file under SCRATCH, and returns its path. */
export function write(name, contents) {
  const path = join(SCRATCH, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
  return path;
}

// From the root, the examples may read each other's images.
const RUN = { cwd: ROOT, stdio: "pipe", timeout: 60000, maxBuffer: 1 << 28 };

/** Runs the command, which may fail. */
export const trySumi = (...words) => spawnSync(SUMI, words, { ...RUN, encoding: "utf8" });

/** Runs the command, which must not fail, and returns its output as bytes. */
export const sumi = (...words) => execFileSync(SUMI, words, RUN);

/** The flags that set parameters, from pairs of a name and a value. */
export const setFlags = (values) =>
  values.flatMap(([name, value]) => ["--set", `${name}=${value}`]);

/** Writes an image of these layers under SCRATCH, and returns its path. */
export function paintLayers(name, size, layers) {
  const source = write("paint.lua", `return surface { ${layers} }`);
  sumi("render", source, "-o", join(SCRATCH, name), "--size", size);
  return join(SCRATCH, name);
}

/** The same for a small image of one colour. */
export const paint = (name, color) => paintLayers(name, "4x4", `fill "${color}"`);

/** The CPU's picture. Every picture here is premultiplied RGBA, top row first. */
export function render(file, { width, height }, ...flags) {
  const size = `${width}x${height}`;
  const bytes = sumi("render", file, "-o", "-", "--size", size, "--duration", "0.001", ...flags);
  assert.equal(bytes.length, 4 * width * height);
  return { width, height, bytes: premultiplied(bytes) };
}

export const premultiplied = (bytes) =>
  Uint8Array.from(bytes, (byte, i) =>
    i % 4 === 3 ? byte : Math.round((byte * bytes[i | 3]) / 255),
  );

/** Lua for a colour that tells up to seven of a model's materials apart. */
function colorOfMaterials(sections) {
  const names = [...new Set(sections.map(({ material }) => material))].filter(Boolean);
  const bits = (i) => [1, 2, 4].map((bit) => Number((((i % 7) + 1) & bit) > 0));
  return names.map((name, i) => `part [==[${name}]==] * vec3(${bits(i)})`).join(" + ");
}

/**
 * `actual`, with the expected pixels wherever a silhouette explains the difference, or a border
 * between the materials of `sections`. There GPUs differ among themselves, by what one of a pixel's
 * four samples gives. `view` is the flags that choose the mesh and the camera.
 */
export function forgiveSilhouette(actual, expected, view, sections = []) {
  const [ONE_SAMPLE, JUMP] = [64, 24];
  const shapes = ["normal * 0.5 + 0.5", colorOfMaterials(sections)].filter(Boolean).map((color) => {
    const file = write("shape.lua", `return surface { fill(vec4(${color}, 1)) }`);
    return render(file, expected, ...view).bytes;
  });
  const row = 4 * expected.width;
  const forgiven = Uint8Array.from(actual.bytes);
  for (let at = row; at < forgiven.length - row; at += 4) {
    const jumps = (shape) =>
      [4, row].some((step) => gap(shape, at - step, shape, at + step) > JUMP);
    const onEdge = shapes.some(jumps);
    if (onEdge && gap(forgiven, at, expected.bytes, at) <= ONE_SAMPLE)
      forgiven.set(expected.bytes.subarray(at, at + 4), at);
  }
  return { ...actual, bytes: forgiven };
}

/** The most that a channel differs between two pixels, each given by its first byte. */
const gap = (a, i, b, k) => Math.max(...[0, 1, 2, 3].map((c) => Math.abs(a[i + c] - b[k + c])));

/** The share of pixels off by over 3/255, and whether a 3 x 3 block is wholly off by over 32. */
export function compare(actual, expected) {
  const { width, height } = expected;
  assert.deepEqual([actual.width, actual.height], [width, height]);
  const wrong = new Set();
  const far = new Set();
  for (let at = 0; at < expected.bytes.length; at++) {
    const off = Math.abs(actual.bytes[at] - expected.bytes[at]);
    if (off > 3) wrong.add(at >> 2);
    if (off > 32) far.add(at >> 2);
  }
  const startsBlock = (pixel) =>
    pixel % width < width - 2 &&
    [0, width, 2 * width].every((row) => [0, 1, 2].every((x) => far.has(pixel + row + x)));
  return { share: wrong.size / (width * height), block: [...far].some(startsBlock) };
}

/** Leaves two pictures to be looked at, and says where. */
export function keep(actual, expected, name) {
  const path = join(KEPT, `${name.replace(/\W+/g, "-")}.pam`);
  const header = `P7\nWIDTH ${actual.width}\nHEIGHT ${2 * actual.height}\nDEPTH 4\nMAXVAL 255\n`;
  writeFileSync(
    path,
    Buffer.concat([
      Buffer.from(`${header}TUPLTYPE RGB_ALPHA\nENDHDR\n`),
      Buffer.from(actual.bytes),
      Buffer.from(expected.bytes),
    ]),
  );
  return `${path} has it above the expected picture`;
}

/** "The same picture": 99.9% of pixels within 3/255, and no block wholly off. */
export function assertSame(actual, expected, name) {
  const { share, block } = compare(actual, expected);
  if (share <= 0.001 && !block) return;
  const how = `${(100 * share).toFixed(2)}% of pixels differ${block ? ", and a whole block" : ""}`;
  assert.fail(`${name}: ${how}; ${keep(actual, expected, name)}`);
}
