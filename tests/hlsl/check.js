// FXC and DXC compile the HLSL library, zeros.lua, and the `hlsl` and `unity` exports of each
// surface. Any message from either is a failure. scripts/test-platforms runs this:
//
//   node check.js SUMI FOLDER COMPILERS SURFACE...
//
// FOLDER has compile.exe and gets the shaders. COMPILERS has fxc.dll and dxc.dll.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { compile } from "./compilers.js";
import { libraryShader, plainShader, unityShaders } from "./shaders.js";

const [sumi, folder, compilers, ...surfaces] = process.argv.slice(2);

const ZEROS = fileURLToPath(new URL("zeros.lua", import.meta.url));

// The lowest shader model that each compiler gets from Unity's `#pragma target 3.5`.
const MODELS = { FXC: "4_0", DXC: "6_0" };
const PROFILES = { vert: "vs", frag: "ps" };

// Each compiler has something to say about these, or else the check is deaf.
const fragment = (body) => `float4 frag(float4 p : TEXCOORD0) : SV_Target { ${body} }`;
const FAULTY = [
  { name: "error", source: fragment("return q;"), stages: ["frag"] },
  { name: "warning", source: fragment("float2 q = p; return q.xyxy;"), stages: ["frag"] },
];

// The texts of the exported files that have the extension.
function exported(name, extension, ...options) {
  const into = join(folder, name);
  execFileSync(sumi, ["export", ...options, "-o", into], { stdio: "pipe" });
  const files = readdirSync(into).filter((file) => file.endsWith(extension));
  if (files.length === 0) throw new Error(`${into} has no ${extension} file`);
  return files.map((file) => readFileSync(join(into, file), "utf8"));
}

function* allShaders() {
  const [library] = exported("library", ".hlsl", "--library", "hlsl");
  yield libraryShader(library);
  yield plainShader("zeros", exported("zeros", ".hlsl", ZEROS, "--to", "hlsl")[0]);
  for (const surface of surfaces) {
    const name = surface.replace(/\.lua$/, "").replace(/\W/g, "-");
    const to = (target) => [surface, "--allow", ".", "--to", target];
    yield plainShader(name, exported(name, ".hlsl", ...to("hlsl"))[0]);
    for (const [i, shaderLab] of exported(name, ".shader", ...to("unity")).entries())
      yield* unityShaders(`${name}.${i}`, shaderLab, library);
  }
}

function* jobsOf(shaders) {
  for (const { name, source, stages } of shaders) {
    writeFileSync(join(folder, `${name}.hlsl`), source);
    for (const [compiler, model] of Object.entries(MODELS))
      for (const stage of stages)
        yield { compiler, line: `${PROFILES[stage]}_${model} ${stage} ${name}.hlsl` };
  }
}

for await (const { compiler, line, messages } of compile(jobsOf(FAULTY), folder, compilers))
  if (!messages) throw new Error(`${compiler} found nothing wrong with ${line}`);

const results = [];
const jobs = jobsOf(allShaders());
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    for await (const result of compile(jobs, folder, compilers)) {
      if (result.messages) console.log(`${result.compiler} ${result.line}\n${result.messages}\n`);
      results.push(result);
    }
  }),
);

for (const compiler of Object.keys(MODELS)) {
  const own = results.filter((result) => result.compiler === compiler);
  const clean = own.filter((result) => !result.messages);
  const slowest = own.reduce((a, b) => (a.seconds > b.seconds ? a : b));
  console.log(
    `${compiler}: ${clean.length} of ${own.length} stages of ${surfaces.length} surfaces are clean.`,
    `The slowest took ${slowest.seconds.toFixed(1)} s: ${slowest.line}`,
  );
}
if (results.some((result) => result.messages)) {
  console.log(`The shaders are in ${folder}`);
  process.exitCode = 1;
}
