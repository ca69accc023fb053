// The examples, and how each is shown to an export and to the CPU.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT, SCRATCH, trySumi } from "./sumi.js";

export const EXAMPLES = join(ROOT, "examples");
export const TIME = 1.3;
export const NOW = { flag: "10:08:42", seconds: 36522 };
const PIXELS = 160 * 128;
const MESH_SIZE = { width: 256, height: 256 };
/** In a smaller picture, a real model's spokes and rims are thinner than a pixel. */
const MODEL_SIZE = { width: 768, height: 768 };

const isExample = (path) => path.endsWith(".lua") && !path.split("/").includes("lib");
export const allExamples = () =>
  readdirSync(EXAMPLES, { recursive: true }).filter(isExample).sort();

/** Exports an example, and returns the command's outcome and the path of each file by its end. */
export function exportTo(target, file, ...flags) {
  const folder = join(SCRATCH, target, file);
  const run = trySumi("export", file, "--to", target, "-o", folder, ...flags);
  const path = (end) =>
    join(
      folder,
      readdirSync(folder).find((name) => name.endsWith(end)),
    );
  return { ...run, folder, path };
}

/** A constant that a web export holds as JSON. */
export const constantOf = (module, name) =>
  JSON.parse(new RegExp(`^const ${name} = (.*?);$`, "ms").exec(module)[1]);

/** The mesh that an example names, as `--mesh` takes it. */
function meshOf(file) {
  const [, name] = /\bmesh = "(.+?)"/.exec(readFileSync(file, "utf8"));
  return name.includes(".") ? join(dirname(file), name) : name;
}

function sizeFor(aspect) {
  const height = Math.round(Math.sqrt(PIXELS / aspect));
  return { width: Math.round(height * aspect), height };
}

/**
 * An example's web export and its description, and two shots of it: `flat`, and `shot`, which is on
 * its mesh if it has one. `view` is then the flags that give the CPU that mesh, camera and scale.
 */
export function stageExample(file, size) {
  const web = exportTo("web", file);
  assert.equal(web.status, 0, web.stderr);
  const module = readFileSync(web.path(".js"), "utf8");
  const [surface, mesh] = ["SURFACE", "MESH"].map((name) => constantOf(module, name));
  const flat = {
    ...sizeFor(surface.aspect || 1.25),
    time: TIME,
    now: NOW.seconds,
    plate: surface.scale[1],
  };
  if (!mesh) return { web, surface, flat, shot: flat, view: [] };
  const sections = surface.model?.sections;
  size ??= sections ? MODEL_SIZE : MESH_SIZE;
  const camera = { yaw: mesh.yaw, pitch: mesh.pitch, distance: 3 * mesh.radius };
  const view = ["--mesh", meshOf(file), "--camera", Object.values(camera).join()];
  view.push("--scale", surface.scale.join());
  return { web, surface, flat, shot: { ...flat, ...size, mesh, camera, sections }, view };
}
