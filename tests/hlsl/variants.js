// The variants that Unity would compile a pass in, and a few of them that stand for all.

/**
 * Exactly one of a set's options holds in a variant. An option is macros with spaces between them.
 * @typedef {object} KeywordSet
 * @property {string[]} options
 * @property {string} [stage] "vertex" or "fragment", if only that stage sees it
 */

const DESKTOP =
  "SHADER_API_DESKTOP UNITY_PBS_USE_BRDF1 UNITY_LIGHT_PROBE_PROXY_VOLUME " +
  "UNITY_SPECCUBE_BLENDING UNITY_SPECCUBE_BOX_PROJECTION";
const PHONE =
  "SHADER_API_MOBILE UNITY_PBS_USE_BRDF2 UNITY_NO_SCREENSPACE_SHADOWS UNITY_LIGHTMAP_DLDR_ENCODING";

// What Unity defines by itself for a computer, its headsets, phones, and a Quest.
const PLATFORMS = [
  `SHADER_API_D3D11 ${DESKTOP}`,
  `SHADER_API_D3D11 ${DESKTOP} STEREO_INSTANCING_ON`,
  `SHADER_API_VULKAN ${PHONE}`,
  `SHADER_API_METAL ${PHONE}`,
  `SHADER_API_GLES3 ${PHONE} STEREO_MULTIVIEW_ON`,
];
export const PLAIN_PLATFORM = PLATFORMS[0].split(" ");
// Both eyes side by side in one target, which only the built-in pipeline has.
const DOUBLE_WIDE = `SHADER_API_D3D11 ${DESKTOP} UNITY_SINGLE_PASS_STEREO`;

/** @param {string} keywords */
const switches = (keywords) => keywords.split(" ").map((keyword) => ["", keyword]);

const LIGHTS = ["POINT", "DIRECTIONAL", "SPOT", "POINT_COOKIE", "DIRECTIONAL_COOKIE"];
const SHADOWED_LIGHTS = [
  "POINT SHADOWS_CUBE",
  "POINT_COOKIE SHADOWS_CUBE SHADOWS_SOFT",
  "SPOT SHADOWS_DEPTH SHADOWS_SOFT",
  "DIRECTIONAL SHADOWS_SCREEN",
  "DIRECTIONAL_COOKIE SHADOWS_SCREEN",
];
const MIXED = switches("SHADOWS_SHADOWMASK LIGHTMAP_SHADOW_MIXING");

/** @type {Record<string, string[][]>} The sets that Unity's shorthand pragmas stand for. */
const SHORTHANDS = {
  fog: [["", "FOG_LINEAR", "FOG_EXP", "FOG_EXP2"]],
  instancing: switches("INSTANCING_ON"),
  shadowcaster: [["SHADOWS_DEPTH", "SHADOWS_CUBE"]],
  fwdadd: [LIGHTS],
  fwdadd_fullshadows: [[...LIGHTS, ...SHADOWED_LIGHTS], ...MIXED],
  fwdbase: [
    ["DIRECTIONAL"],
    ...switches("LIGHTPROBE_SH VERTEXLIGHT_ON SHADOWS_SCREEN"),
    ...switches("LIGHTMAP_ON DYNAMICLIGHTMAP_ON DIRLIGHTMAP_COMBINED"),
    ...MIXED,
  ],
};

/**
 * @param {string} preprocessed a pass, with the pragmas that are in force
 * @param {boolean} urp
 * @returns {KeywordSet[]}
 */
export function keywordSets(preprocessed, urp) {
  if (!preprocessed.includes("#pragma vertex")) throw new Error("the pass has lost its pragmas");
  const pragmas = preprocessed.matchAll(
    /^\s*#pragma (?:multi_compile|shader_feature)(?:_local)?_?(\w*)(.*)/gm,
  );
  const declared = [...pragmas].flatMap(([, suffix, rest]) => {
    if (SHORTHANDS[suffix]) return SHORTHANDS[suffix].map((options) => ({ options }));
    if (!["", "vertex", "fragment"].includes(suffix)) throw new Error(`unknown pragma ${suffix}`);
    const options = (rest.match(/\w+/g) ?? []).map((word) => word.replace(/^_+$/, ""));
    return { options: options.length === 1 ? ["", ...options] : options, stage: suffix };
  });
  return [
    { options: urp ? PLATFORMS : [PLATFORMS[0], DOUBLE_WIDE, ...PLATFORMS.slice(1)] },
    { options: ["", "UNITY_COLORSPACE_GAMMA"] },
    ...declared,
  ];
}

/**
 * Variants among which each option meets every option of the other sets, since a fault in a shader
 * seldom needs more than two keywords. Each is an option's index for each set.
 * @param {KeywordSet[]} sets
 * @returns {number[][]}
 */
export function coveringPairs(sets) {
  /** @type {(a: number, i: number, b: number, k: number) => string} */
  const pair = (a, i, b, k) => (a < b ? [a, i, b, k] : [b, k, a, i]).join();
  const unmet = new Set();
  for (const [a, first] of sets.entries())
    for (const [b, second] of sets.slice(0, a).entries())
      for (const i of first.options.keys())
        for (const k of second.options.keys()) unmet.add(pair(a, i, b, k));

  // Each variant starts from an unmet pair, and takes the options that meet most others.
  const variants = [];
  for (const seed of unmet) {
    const [a, i, b, k] = seed.split(",").map(Number);
    const chosen = new Map().set(a, i).set(b, k);
    for (const [set, { options }] of sets.entries()) {
      if (chosen.has(set)) continue;
      const gains = options.map(
        (_, option) => [...chosen].filter(([s, o]) => unmet.has(pair(set, option, s, o))).length,
      );
      chosen.set(set, gains.indexOf(Math.max(...gains)));
    }
    for (const [s, o] of chosen) for (const [t, p] of chosen) unmet.delete(pair(s, o, t, p));
    variants.push(sets.map((_, set) => chosen.get(set)));
  }
  return variants;
}

/**
 * The variants of all the first options, and of all the last: a plain computer's, and a Quest's with
 * every feature on.
 * @param {KeywordSet[]} sets
 * @returns {number[][]}
 */
export function extremes(sets) {
  return [sets.map(() => 0), sets.map(({ options }) => options.length - 1)];
}

/**
 * @param {KeywordSet[]} sets
 * @param {number[]} variant
 * @param {string} stage
 */
export function keywordsOf(sets, variant, stage) {
  return sets
    .flatMap((set, i) => ((set.stage || stage) === stage ? set.options[variant[i]].split(" ") : []))
    .filter((keyword) => keyword !== "");
}
