// Turns exports into whole shaders that a compiler can take: { name, source, stages }.
import { readFileSync } from "node:fs";

import { passesOf } from "./shaderlab.js";

const STAND_IN = new URL("../unity/stand-in/", import.meta.url);

// Unity's keywords, in sets that between them take every branch of the exported passes.
const VARIANTS = {
  plain: [],
  baked: [
    "UNITY_COLORSPACE_GAMMA",
    "UNITY_REVERSED_Z",
    "FOG",
    "LIGHTMAP_ON",
    "DYNAMICLIGHTMAP_ON",
    "LOD_FADE_CROSSFADE",
    "EDITOR_VISUALIZATION",
    "BAKE_EMISSION",
    "_DBUFFER",
    "_WRITE_RENDERING_LAYERS",
    "_MAIN_LIGHT_SHADOWS_SCREEN",
    "_CASTING_PUNCTUAL_LIGHT_SHADOW",
    "_GBUFFER_NORMALS_OCT",
    "UNITY_UI_CLIP_RECT",
    "UNITY_UI_ALPHACLIP",
  ],
  probes: [
    "UNITY_SHOULD_SAMPLE_SH",
    "VERTEXLIGHT_ON",
    "PROBE_VOLUMES_L1",
    "PROBE_VOLUMES_L2",
    "UNITY_SPECCUBE_BLENDING",
    "UNITY_SPECCUBE_BOX_PROJECTION",
  ],
};
// These choose among pragmas or types that only Unity knows, or the pass defines them itself.
const OTHER_KEYWORDS = [
  "UNITY_VERSION",
  "SHADER_API_GLES3",
  "SHADER_API_METAL",
  "SHADER_API_VULKAN",
  "_SURFACE_TYPE_TRANSPARENT",
  "SOFTBOXES", // only the stand-ins test this, to light a relief as sumi does
];

const functionsOf = (source) =>
  [...source.matchAll(/^(float\d?) (\w+)\(([^)]*)\)\s*\{[^]*?^\}/gm)].map(
    ([text, type, name, parameters]) => ({
      text,
      type,
      name,
      types: parameters.match(/\bfloat\d?\b/g) ?? [],
    }),
  );

// A fragment stage that calls the functions with values that the compiler cannot know.
function callerOf(functions) {
  let count = 0;
  const argument = (type) => `(${type})(test_inputs[${count++}] * test_pixel)`;
  const calls = functions.map(({ type, name, types }) => {
    const result = `${name}(${types.map(argument).join(", ")})`;
    return `    test_sum += dot(${result}, (${type})test_inputs[${count++}]);\n`;
  });
  return `
float4 test_inputs[${count}];
float4 frag(float4 test_pixel : TEXCOORD0) : SV_Target
{
    float test_sum = 0.0;
${calls.join("")}    return test_sum;
}
`;
}

// The `hlsl` export, called as its header says.
export function plainShader(name, source) {
  const [, entry] = source.match(/^\/\/ +float4 color = (\w+)\(/m);
  const called = functionsOf(source).filter((found) => found.name === entry);
  if (called.length !== 1) throw new Error(`${name} does not define ${entry}`);
  return { name, source: source + callerOf(called), stages: ["frag"] };
}

// Compilers look closely only at what is called, so this calls all of the library.
export function libraryShader(source) {
  return { name: "library", source: source + callerOf(functionsOf(source)), stages: ["frag"] };
}

// The stand-ins light a surface with these functions of the library.
function studioOf(library) {
  return functionsOf(library)
    .filter(({ name }) => /^sumi_(ggx_highlight|studio_light|light_surface)$/.test(name))
    .map(({ text }) => text.replaceAll("sumi_", "library_"))
    .join("\n");
}

function standIn(file, library) {
  if (file === "studio.hlsl") return studioOf(library);
  const text = readFileSync(new URL(file, STAND_IN), "utf8");
  return text.replace(/^#include "(.*)".*/gm, (_, inner) => standIn(inner, library));
}

// One stand-in takes the place of all of a pass's headers. Unity keeps its pragmas to itself.
function withStandIn(pass, pipeline, library) {
  return pass
    .replace(/#include ".*/, () => standIn(`${pipeline}.hlsl`, library))
    .replace(/#(include|pragma)\w* .*/g, "");
}

function keywordsTested(source) {
  const conditions = source.match(/^\s*#(if|ifdef|ifndef|elif) .*/gm) ?? [];
  return new Set(
    conditions
      .join("\n")
      .replace(/\/\/.*/g, "")
      .match(/\b[A-Z_]\w+/g),
  );
}

// The variants in which the source differs.
function variantsOf(name, source) {
  const tested = keywordsTested(source);
  const known = [...Object.values(VARIANTS).flat(), ...OTHER_KEYWORDS];
  for (const keyword of tested)
    if (!known.includes(keyword)) throw new Error(`${name}: no variant has ${keyword}`);
  return Object.entries(VARIANTS).flatMap(([variant, keywords]) => {
    const defines = keywords.filter((k) => tested.has(k)).map((k) => `#define ${k} 1\n`);
    if (keywords.length > 0 && defines.length === 0) return [];
    return { name: `${name}.${variant}`, source: defines.join("") + source };
  });
}

// These repeat the surface's code, which is slow to compile, round a few lines of their own.
const REPEATS = ["Meta", "Unlit2D"];
let turn = 0;

// Every pass of a ShaderLab file in every variant, but for those that repeat: one of them, in turn.
export function unityShaders(name, shaderLab, library) {
  const always = [];
  const repeats = [];
  for (const pass of passesOf(shaderLab)) {
    const pipeline = pass.urp ? "urp" : "builtin";
    const source = withStandIn(pass.source, pipeline, library);
    const variants = variantsOf(`${name}.${pipeline}.${pass.name}`, source);
    (REPEATS.includes(pass.name) ? repeats : always).push(...variants);
  }
  if (repeats.length > 0) always.push(repeats[turn++ % repeats.length]);
  return always.map((variant) => ({ ...variant, stages: ["vert", "frag"] }));
}
