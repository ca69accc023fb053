// Draws a scene with the npm package that scripts/package last made, through its public interface.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { load } from "../../build-wasm/package/lib/node.js";
import { HEIGHT, serve, timed, WIDTH } from "./serve.js";

/** The fonts that the native build finds. @param {string} path */
function read(path) {
  const [, family] = /^font\.system\/(.+)\/400$/.exec(path) ?? [];
  const file = family ? String(execFileSync("fc-match", ["--format=%{file}", family])) : path;
  return existsSync(file) ? readFileSync(file) : null;
}

const script = fileURLToPath(new URL(`../scenes/${process.argv[2]}.lua`, import.meta.url));
const surface = await load(script, { read });
let pixels = new Uint8ClampedArray();

await serve({
  draw: (time) =>
    timed(
      () => (pixels = surface.render({ width: WIDTH, height: HEIGHT, time, borrow: true }).data),
    ),
  read: () =>
    new Uint8Array(pixels).map((byte, i) =>
      i % 4 === 3 ? byte : (byte * pixels[i | 3] + 127) / 255,
    ),
});
