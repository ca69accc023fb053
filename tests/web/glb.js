// Baking a .glb, reading it back, and asking Khronos's validator about it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { validateBytes } from "gltf-validator";
import { SCRATCH, trySumi } from "./sumi.js";

const WIDTHS = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT4: 16 };
const NUMBERS = { 5123: Uint16Array, 5125: Uint32Array, 5126: Float32Array };

/** It must have no error and no warning. */
export async function assertValid(path) {
  const { issues } = await validateBytes(new Uint8Array(readFileSync(path)), { maxIssues: 0 });
  const faults = issues.messages.filter(({ severity }) => severity <= 1);
  assert.deepEqual(faults.slice(0, 3), [], path);
}

/** Its JSON, with functions that give an accessor's numbers and a map's texels. */
function readGlb(path) {
  const bytes = readFileSync(path);
  const end = 20 + bytes.readUInt32LE(12);
  const json = JSON.parse(bytes.toString("utf8", 20, end));
  function view(index) {
    const { byteOffset, byteLength } = json.bufferViews[index];
    return Uint8Array.from(bytes.subarray(end + 8 + byteOffset).subarray(0, byteLength));
  }
  function numbers(index) {
    const { bufferView, componentType, count, type, sparse } = json.accessors[index];
    if (!sparse) return [...new NUMBERS[componentType](view(bufferView).buffer)];
    const [all, width] = [new Float32Array(count * WIDTHS[type]), WIDTHS[type]];
    const values = new Float32Array(view(sparse.values.bufferView).buffer);
    for (const [i, at] of new Uint32Array(view(sparse.indices.bufferView).buffer).entries())
      all.set(values.subarray(i * width, (i + 1) * width), at * width);
    return [...all];
  }
  function texels(map, x, y, width) {
    const input = view(json.images[json.textures[map.index].source].bufferView);
    const words = ["png:-", "-crop", `${width}x1+${x}+${y}`, "-depth", "8", "rgba:-"];
    return [...execFileSync("convert", words, { input })];
  }
  return { ...json, numbers, texels, texel: (map, x, y) => texels(map, x, y, 1) };
}

let count = 0;

/** Bakes a valid model. Returns what readGlb does, with its `path` and what the command `said`. */
export async function bake(file, mesh, size = "64x64", ...flags) {
  const path = join(SCRATCH, `baked-${count++}.glb`);
  const run = trySumi(
    "render",
    file,
    "--mesh",
    mesh,
    "--bake",
    "--size",
    size,
    "-o",
    path,
    ...flags,
  );
  assert.equal(run.status, 0, run.stderr);
  await assertValid(path);
  return { ...readGlb(path), path, said: run.stderr };
}
