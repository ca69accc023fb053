// A wgsl export as a program for wgsl_host.js, from nothing but what its file says.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** The inputs of a flat picture: the quad of side 1, just filling a view of 40 degrees. */
function flatInputs(source, { width, height, time = 0, now = 0, plate = 1 }) {
  const loop = Number(/which you wrap at (\S+)/.exec(source)?.[1] ?? Infinity);
  return `let position = vec3f(uv - 0.5, 0);
    let world = position;
    let normal = vec3f(0, 0, 1);
    let view_normal = normal;
    let view_position = vec3f(position.xy, ${-0.5 / Math.tan(Math.PI / 9)});
    let object_scale = vec3f(1);
    let zero = corner.at.z; // which the compiler cannot fold, so that the GPU does the sums
    let aspect = zero + ${width / height};
    let metres = vec3f(uv.x * aspect, uv.y, 0) * ${plate};
    let time = zero + ${time % loop};
    let now = zero + ${now};`;
}

function textureOf(folder, [, name, width, height, format]) {
  const base64 = readFileSync(join(folder, name), "base64");
  const floats = format.startsWith("RGBA32F");
  return {
    ...{ width: Number(width), height: Number(height), floats },
    ...(floats ? { levels: [base64] } : { png: base64 }),
    sampled: /clamped|repeating/.test(format),
    filtered: format.includes("trilinear"),
    repeats: format.includes("repeating"),
  };
}

export function programOf(path, shot) {
  const source = readFileSync(path, "utf8");
  const textures = source.matchAll(/^\/\/ {3}\w+: (.+), (\d+) x (\d+), (RGBA.*)$/gm);
  const defaults = source.matchAll(/^ +@size\(16\) .*\/\/ = (?:vec.f\()?([^)\n]+)/gm);
  return {
    source,
    statements: `${flatInputs(source, shot)}\n${/let color = .*/.exec(source)[0]}\nreturn color;`,
    uniforms: [...defaults].map(([, numbers]) => numbers.split(",").map(Number)),
    textures: [...textures].map((line) => textureOf(dirname(path), line)),
  };
}
