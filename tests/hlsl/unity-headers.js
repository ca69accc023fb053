// glslang and FXC compile every pass of the Unity exports against Unity's own headers, which the
// user supplies: see docs/unity-pipelines.md. scripts/test-platforms runs this:
//
//   node unity-headers.js SUMI FOLDER COMPILERS HEADERS
//
// FOLDER has compile.exe and gets the shaders. With SUMI_QUICK set, only glslang runs, on two
// variants of each pass.
import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { availableParallelism, devNull } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

import { compile } from "./compilers.js";
import { passesOf } from "./shaderlab.js";
import { PLAIN_PLATFORM, coveringPairs, extremes, keywordSets, keywordsOf } from "./variants.js";

const [sumi, folder, compilers, headers] = process.argv.slice(2);
const quick = Boolean(process.env.SUMI_QUICK);

const SURFACE = fileURLToPath(new URL("everything.lua", import.meta.url));
const ROOT = fileURLToPath(new URL("../..", import.meta.url));

// Those that add few lines to the others take few variants.
const EXPORTS = [
  { target: "unity", lit: true, opaque: true, choose: coveringPairs },
  { target: "unity", lit: false, opaque: false, choose: extremes },
  { target: "unity", lit: true, opaque: false, choose: extremes },
  { target: "unity", lit: false, opaque: true, choose: extremes },
  { target: "unity", lit: true, opaque: false, model: true, choose: extremes },
  { target: "unity-ui", lit: false, opaque: false, choose: coveringPairs },
  { target: "vrchat", lit: true, opaque: false, choose: extremes },
];

const STAGES = {
  vertex: { entry: "vert", profile: "vs" },
  fragment: { entry: "frag", profile: "ps" },
};
const MOST_INTERPOLATORS = 15; // what `#pragma target 3.5` promises
const OURS = "pass.hlsl";

// glslang cannot keep a buffer in a struct, as the header of probe volumes does.
/** @param {string} keyword */
const needsFxc = (keyword) => keyword.startsWith("PROBE_VOLUMES");

/** @typedef {{ name: string, number: number, urp: number, includes: string[] }} Unity */
/** @typedef {{ label: string, file: string, stage: string, line: string, keywords: string[], code: string }} Job */

/**
 * One version's headers. Shaders include a package's by its name, less any "@" and what follows.
 * @param {string} name such as 2022.3 or 6000.0
 * @returns {Unity}
 */
function openUnity(name) {
  const [year, minor] = name.split(".").map(Number);
  if (!(year > 0 && minor >= 0)) throw new Error(`${name} in ${headers} is no version of Unity`);
  const from = resolve(headers, name);
  const project = join(folder, name);
  mkdirSync(join(project, "Packages"), { recursive: true });
  for (const entry of readdirSync(from).filter((found) => found.startsWith("com.unity.")))
    symlinkSync(join(from, entry), join(project, "Packages", entry.split("@")[0]));
  const manifest = join(project, "Packages/com.unity.render-pipelines.universal/package.json");
  return {
    name,
    number: year < 6000 ? year * 100 + minor * 10 + 9 : (year + minor) * 10000 + 99,
    urp: parseInt(JSON.parse(readFileSync(manifest, "utf8")).version),
    includes: [project, join(from, "CGIncludes")],
  };
}

// Unity's compiler defines the first, without which the built-in headers use Direct3D 9's name. Its
// preprocessor also expands a macro before it pastes it, and URP's instancing relies on that once.
const PRELUDE = `
#define SV_Target SV_Target
#define TEST_PASTE(name) name##Array
#define TEST_EXPAND(name) TEST_PASTE(name)
#define UNITY_BUILTINS_WITH_WORLDTOOBJECTARRAYArray TEST_EXPAND(UNITY_BUILTINS_WITH_WORLDTOOBJECTARRAY)
`;

/**
 * Unity runs a preprocessor of its own before any compiler, and C's takes its place here.
 * @param {string} source
 * @param {Unity} unity
 * @param {string[]} macros
 * @param {string} language "c" keeps the pragmas; "assembler-with-cpp" drops them, but lets pass a
 *   macro of the OpenGL ES header that C forbids
 */
function preprocess(source, unity, macros, language) {
  const options = [
    ...["-w", "-undef", "-nostdinc", "-x", language, `-DUNITY_VERSION=${unity.number}`],
    ...unity.includes.map((path) => `-I${path}`),
    ...macros.map((macro) => `-D${macro}`),
  ];
  const input = `${PRELUDE}#line 1 "${OURS}"\n${source.replaceAll("#include_with_pragmas", "#include")}`;
  return execFileSync("cpp", options, { input, encoding: "utf8", maxBuffer: 1 << 26 });
}

// Unity's compiler knows these types on phones, and tells its translator their precision.
const PRECISE_TYPES = [
  "Texture2D",
  "Texture2DArray",
  "Texture3D",
  "TextureCube",
  "TextureCubeArray",
]
  .concat("sampler2D", "sampler3D", "samplerCUBE")
  .join("|");

/** @param {string} preprocessed */
const forCompiler = (preprocessed) =>
  preprocessed
    .replace(/^ +/gm, "")
    .replace(/^# (\d+) "(?:.*\/)?(.*)".*/gm, '#line $1 "$2"')
    .replace(new RegExp(`\\b(${PRECISE_TYPES})_(float|half)\\b`, "g"), "$1");

/**
 * @param {import("./shaderlab.js").Pass} pass
 * @param {Unity} unity
 * @param {typeof coveringPairs} choose
 */
function* stagesOf(pass, unity, choose) {
  const plain = preprocess(pass.source, unity, [...PLAIN_PLATFORM, "SHADER_TARGET=35"], "c");
  const sets = keywordSets(plain, pass.urp);
  const demanding = [...plain.matchAll(/#pragma target 4\.5 (\w+)/g)].map((match) => match[1]);
  for (const variant of choose(sets)) {
    for (const stage of Object.keys(STAGES)) {
      const keywords = keywordsOf(sets, variant, stage).filter((word) => !quick || !needsFxc(word));
      const high = keywords.some((keyword) => demanding.includes(keyword));
      const macros = [`SHADER_TARGET=${high ? 45 : 35}`, `SHADER_STAGE_${stage.toUpperCase()}`];
      if (pass.lightMode && !pass.urp) macros.push(`UNITY_PASS_${pass.lightMode.toUpperCase()}`);
      macros.push(...keywords);
      const code = forCompiler(preprocess(pass.source, unity, macros, "assembler-with-cpp"));
      yield { keywords, stage, code, model: high ? "5_0" : "4_0" };
    }
  }
}

function* exportedPasses() {
  for (const { target, lit, opaque, model = false, choose } of EXPORTS) {
    const name = `${target}-${lit ? "lit" : "unlit"}-${opaque ? "opaque" : "transparent"}${model ? "-model" : ""}`;
    const into = join(folder, name);
    const settings = [`lit=${lit}`, `opaque=${opaque}`, `model=${model}`];
    const flags = ["--allow", ROOT, ...settings.flatMap((setting) => ["--set", setting])];
    execFileSync(sumi, ["export", SURFACE, "--to", target, "-o", into, ...flags], {
      stdio: "pipe",
    });
    for (const file of readdirSync(into).filter((found) => found.endsWith(".shader")))
      for (const pass of passesOf(readFileSync(join(into, file), "utf8")))
        yield { pass, label: `${name}/${file}`, choose: quick ? extremes : choose };
  }
}

/**
 * Each stage that differs from all before it, in a file that is named after its code.
 * @param {Unity[]} versions
 * @returns {Generator<Job>}
 */
function* distinctJobs(versions) {
  const seen = new Set();
  for (const { pass, label, choose } of exportedPasses()) {
    for (const unity of versions.filter(({ urp }) => urp >= pass.leastUrp)) {
      for (const { keywords, stage, code, model } of stagesOf(pass, unity, choose)) {
        const file = `${createHash("sha1")
          .update(stage + code)
          .digest("hex")
          .slice(0, 12)}.hlsl`;
        if (seen.has(file)) continue;
        seen.add(file);
        writeFileSync(join(folder, file), code);
        const where = `${unity.name} ${pass.urp ? "URP" : "built-in"} ${pass.name} ${stage}`;
        const line = `${STAGES[stage].profile}_${model} ${STAGES[stage].entry} ${file}`;
        yield {
          label: `${label} ${where}: ${keywords.join(" ")}`,
          file,
          stage,
          line,
          keywords,
          code,
        };
      }
    }
  }
}

/**
 * Unpacked, as phones may have them. The position and the layer of the target take none.
 * @param {string} code
 */
function interpolatorsOf(code) {
  /** @param {string} name */
  const members = (name) => code.match(new RegExp(`struct ${name}\\s*\\{([^}]*)\\}`))?.[1] ?? "";
  const own = members("Varyings");
  const all = own.includes("HostPoint") ? own + members("HostPoint") : own;
  return all.match(/:\s*(?!SV_POSITION|SV_RenderTargetArrayIndex)\w+\s*;/g)?.length ?? 0;
}

/**
 * To glslang a half is a float, so it cannot tell the headers' overloads for the two apart. This
 * keeps the first of each, and the lines' numbers.
 * @param {string} code
 */
function withoutHalves(code) {
  const floats = code.replace(/\b(?:half|min16float)(\d?(?:x\d)?)\b/g, "float$1");
  const defined = new Set();
  let kept = "";
  let from = 0;
  const heads = /\b\w+\s+(\w+)\s*\(([^()]*)\)\s*\{/g;
  for (let head; (head = heads.exec(floats));) {
    const braces = /[{}]/g;
    braces.lastIndex = heads.lastIndex;
    for (let depth = 1, brace; depth > 0 && (brace = braces.exec(floats));)
      depth += brace[0] === "{" ? 1 : -1;
    heads.lastIndex = braces.lastIndex || floats.length;
    const signature = head[1] + head[2].replace(/\w+\s*(,|$)|\s/g, "$1");
    if (defined.has(signature)) {
      const lines = floats.slice(head.index, heads.lastIndex).replace(/[^\n]/g, "");
      kept += floats.slice(from, head.index) + lines;
      from = heads.lastIndex;
    }
    defined.add(signature);
  }
  return kept + floats.slice(from);
}

/** @param {Job} job */
async function glslang({ file, code, stage }) {
  const { entry } = STAGES[stage];
  const options = ["--quiet", "-D", "-V", "-Od", "--hlsl-dx9-compatible", "-S", entry, "-e", entry];
  const layout = ["--auto-map-bindings", "--auto-map-locations", "-o", devNull];
  // It cannot assign to the one component of a float1.
  const simpler = withoutHalves(code).replaceAll(".fogCoord.x =", ".fogCoord =");
  const path = join(folder, `floats-${file}`);
  writeFileSync(path, simpler);
  try {
    await promisify(execFile)("glslangValidator", [...options, ...layout, path]);
    rmSync(path);
    return "";
  } catch (error) {
    return `${error.stdout ?? ""}${error.stderr ?? ""}` || String(error);
  }
}

/**
 * Warnings in Unity's own lines are not ours to mend. Nor is X3205, which FXC gives wherever a float
 * becomes a phone's half, hundreds of times in those lines.
 * @param {string} message
 */
const isOurFault = (message) =>
  !message.includes(": warning X") || (message.includes(`${OURS}(`) && !message.includes("X3205"));

const tally = { glslang: { tried: 0, clean: 0 }, FXC: { tried: 0, clean: 0 } };
let mostInterpolators = 0;

/** @type {(check: string, job: Job, messages: string) => void} */
function fail(check, job, messages) {
  console.log(`${check}, ${join(folder, job.file)}, ${job.label}\n${messages.trim()}\n`);
  process.exitCode = 1;
}

/** @type {(compiler: keyof tally, job: Job, messages: string) => void} */
function record(compiler, job, messages) {
  tally[compiler].tried++;
  if (messages) fail(compiler, job, messages);
  else tally[compiler].clean++;
}

/** @param {Iterable<Job>} jobs shared with the other workers */
async function work(jobs) {
  for await (const job of quick ? jobs : compile(jobs, folder, compilers, ["-Gec"])) {
    if (!quick) record("FXC", job, job.messages.split("\n").filter(isOurFault).join("\n"));
    if (!job.keywords.some(needsFxc)) record("glslang", job, await glslang(job));
    const count = interpolatorsOf(job.code);
    if (count > MOST_INTERPOLATORS) fail("interpolators", job, `it has ${count}`);
    mostInterpolators = Math.max(mostInterpolators, count);
  }
}

const versions = readdirSync(headers).map(openUnity);
if (versions.length === 0) throw new Error(`${headers} has no folders`);
const jobs = distinctJobs(versions);
await Promise.all(Array.from({ length: availableParallelism() }, () => work(jobs)));
if (mostInterpolators === 0) throw new Error("no pass has a struct of Varyings to count");

const names = versions.map(({ name, urp }) => `${name} (URP ${urp})`).join(", ");
console.log(`Unity ${names}, with up to ${mostInterpolators} interpolators.`);
for (const [compiler, { tried, clean }] of Object.entries(tally))
  if (tried > 0) console.log(`${compiler}: ${clean} of ${tried} stages are clean.`);
