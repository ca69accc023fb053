// What is in a baked .glb. Every one here must pass Khronos's validator. With $SUMI_FULL, all of the
// plaques are baked, and Assimp's test models too.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DECAL_ON_ORIGINAL, DOMES, PUPPET, script } from "./bake_models.js";
import { assertValid, bake } from "./glb.js";
import { assertSame, render, ROOT, SCRATCH, sumi, trySumi, write } from "./sumi.js";

const FULL = Boolean(process.env.SUMI_FULL);
const MODELS = "/usr/share/assimp/models";
const ORIGINAL = script("original", "lit = true, original {}");

const named = (list, name) => list.find((each) => each.name === name);
const primitiveOf = (glb, node) => glb.meshes[named(glb.nodes, node).mesh].primitives[0];
const rounded = (numbers) => numbers.map((number) => Math.round(1000 * number) / 1000 + 0);

const puppet = await bake(DECAL_ON_ORIGINAL, PUPPET);

test("nodes keep their numbers, names, places, cameras, lights and extras", () => {
  const source = JSON.parse(readFileSync(PUPPET, "utf8"));
  for (const [i, { name }] of source.nodes.entries()) assert.equal(puppet.nodes[i].name, name);
  assert.deepEqual(puppet.nodes[0], { ...source.nodes[0], children: [1, 4, 5, 6, 7] });
  assert.deepEqual(puppet.nodes[7], source.nodes[7]);
  assert.deepEqual(puppet.nodes[4].translation, [-1.1, 0, 0]);
  assert.deepEqual(puppet.cameras, source.cameras);
  assert.deepEqual(puppet.extensions, { KHR_lights_punctual: { lights: [{ type: "point" }] } });
  assert.match(puppet.said, /the extension STUDIO_rig_notes of .* is left out/);
});

test("a skinned mesh goes to the root, and each vertex keeps its joints and its morph", () => {
  assert.deepEqual(puppet.scenes, [{ name: "stage", nodes: [0, 3] }]);
  assert.deepEqual(puppet.skins[0].joints, [1, 2]);
  assert.equal(puppet.numbers(puppet.skins[0].inverseBindMatrices)[29], -0.25);
  const { weights, extras } = named(puppet.meshes, "arm");
  assert.deepEqual([weights, extras], [[0.5], { targetNames: ["smile"] }]);
  const { attributes, targets } = primitiveOf(puppet, "arm");
  const [points, joints, shares, moves] = [
    attributes.POSITION,
    attributes.JOINTS_0,
    attributes.WEIGHTS_0,
    targets[0].POSITION,
  ].map(puppet.numbers);
  assert.equal(points.length, 27);
  for (let i = 0; i < 9; i++) {
    const [x, y] = points.slice(3 * i);
    const toElbow = [0, 1, 2, 3].map((k) => joints[4 * i + k] * shares[4 * i + k]);
    assert.equal(Math.max(...toElbow), y + 0.5);
    assert.equal(moves[3 * i + 1], x === 0.5 && y === 0.5 ? 0.25 : 0);
  }
});

test("animations keep their keys", () => {
  const [{ name, channels, samplers }] = puppet.animations;
  const tracks = channels.map(({ sampler, target }) => [
    `${puppet.nodes[target.node].name} ${target.path}`,
    ...[samplers[sampler].input, samplers[sampler].output].map((i) => rounded(puppet.numbers(i))),
  ]);
  assert.equal(name, "wave");
  assert.deepEqual(tracks, [
    ["elbow rotation", [0, 1], [0, 0, 0, 1, 0, 0, 0.447, 0.894]],
    ["arm weights", [0, 1], [0.5, 1]],
    ["left translation", [0, 1], [-1.1, 0, 0, -1.1, 1, 0]],
  ]);
});

test("a material keeps what sumi has no channel for, on its own UVs", () => {
  const { occlusionTexture, extensions } = named(puppet.materials, "rubber");
  assert.deepEqual(extensions, { KHR_materials_clearcoat: { clearcoatFactor: 1 } });
  assert.deepEqual(puppet.texel(occlusionTexture, 0, 0), [0xcc, 0x88, 0x44, 255]);
  const own = primitiveOf(puppet, "left").attributes[`TEXCOORD_${occlusionTexture.texCoord}`];
  assert.deepEqual(new Set(puppet.numbers(own)), new Set([0, 2]));
});

test("a clear coat keeps its normal map only on the UVs that the tangents are for", async () => {
  const source = JSON.parse(readFileSync(PUPPET, "utf8"));
  const coatOf = ({ materials }) => named(materials, "rubber").extensions.KHR_materials_clearcoat;
  coatOf(source).clearcoatNormalTexture = { index: 0 };
  const coated = write("coated.gltf", JSON.stringify(source));
  assert.equal(coatOf(await bake(ORIGINAL, coated)).clearcoatNormalTexture.texCoord, 0);
  assert.match((await bake(DECAL_ON_ORIGINAL, coated)).said, /'rubber' loses its normal map/);
});

test("a second set of colours and a custom attribute of instances each get a note", async () => {
  const source = JSON.parse(readFileSync(PUPPET, "utf8"));
  const vertices = primitiveOf(source, "leaves").attributes;
  vertices.COLOR_1 = vertices.COLOR_0;
  const instances = named(source.nodes, "leaves").extensions.EXT_mesh_gpu_instancing.attributes;
  instances._WIND = instances.TRANSLATION;
  const windy = write("windy.gltf", JSON.stringify(source));
  for (const file of [ORIGINAL, DECAL_ON_ORIGINAL]) {
    const { said } = await bake(file, windy);
    const lost = [...said.matchAll(/attribute (\w+) of .* is left out/g)].map(([, name]) => name);
    assert.deepEqual(lost.sort(), ["COLOR_1", "_WIND"]);
  }
});

test("nodes and instances share a mesh and its UVs until a decal tells them apart", async () => {
  assert.notEqual(named(puppet.nodes, "left").mesh, named(puppet.nodes, "right").mesh);
  assert.equal(named(puppet.nodes, "leaves").children.length, 2);
  assert.match(puppet.said, /gets new ones for 'rubber', 'green'\n/);

  const plain = await bake(
    script("star", 'lit = true, fill "red", star { radius = 0.9 }:fill "blue"'),
    PUPPET,
  );
  assert.equal(named(plain.nodes, "left").mesh, named(plain.nodes, "right").mesh);
  assert.ok(named(plain.nodes, "leaves").extensions.EXT_mesh_gpu_instancing);
  assert.equal(Math.max(...plain.numbers(primitiveOf(plain, "left").attributes.TEXCOORD_0)), 2);
  assert.equal(plain.images.length, 1);
  assert.doesNotMatch(plain.said, /new ones/);
});

test("UVs that give every point a texel are kept, and others are replaced", async () => {
  for (const [uvs, mesh] of Object.entries(DOMES)) {
    const { said } = await bake(DECAL_ON_ORIGINAL, mesh);
    assert.equal(said.includes("gets new ones"), uvs !== "mirrored and bent", uvs);
  }
});

test("a spiral stair that lies over itself still has each of its colours", async () => {
  const turns = [...Array(25).keys()].flatMap((i) =>
    [0.5, 1].map((r) => `v ${r * Math.cos(i / 2)} ${i / 40} ${r * Math.sin(i / 2)}`),
  );
  const steps = [...Array(24).keys()].map(
    (i) => `f ${[1, 3, 4, 2].map((k) => 2 * i + k).join(" ")}`,
  );
  const stair = write("stair.obj", [...turns, ...steps].join("\n"));
  const file = script("rising", "fill(vec3(position.y, 0.5, 0.2))");
  const { path } = await bake(file, stair, "256x256");
  const draw = (by, mesh) => render(by, { width: 200, height: 200 }, "--mesh", mesh);
  assertSame(draw(script("shown", "original {}"), path), draw(file, stair), "stair");
});

test("a channel that is the same all over is a factor", async () => {
  const fields = 'lit = true, metallic = 0.2, smoothness = 0.6, fill "#ff800080"';
  const { images, materials } = await bake(script("even", fields), DOMES.missing);
  const { baseColorFactor, metallicFactor, roughnessFactor } = materials[0].pbrMetallicRoughness;
  assert.deepEqual(rounded(baseColorFactor), [1, 0.216, 0, 0.502]);
  assert.deepEqual(rounded([metallicFactor, roughnessFactor]), [0.2, 0.4]);
  assert.deepEqual([images, materials[0].alphaMode], [undefined, "BLEND"]);
});

test("clear texels have the colour beside them, and hard edges make a mask", async () => {
  const soft = await bake(script("dot", 'circle { radius = 0.5 }:fill "#20c0ff"'), "quad");
  const [{ pbrMetallicRoughness, alphaMode, extensions }] = soft.materials;
  assert.deepEqual([alphaMode, extensions], ["BLEND", { KHR_materials_unlit: {} }]);
  assert.deepEqual(soft.texel(pbrMetallicRoughness.baseColorTexture, 2, 2), [32, 192, 255, 0]);
  const hard = await bake(script("half", "fill(rgba(1, 0, 0, step(0.5, uv.x)))"), "quad");
  assert.equal(hard.materials[0].alphaMode, "MASK");
});

test("neither pole of a sphere is padded with the other", async () => {
  const halves = script("halves", "fill(rgba(step(0, position.y), 0, 0))");
  const { materials, texels } = await bake(halves, "sphere", "512x512");
  const map = materials[0].pbrMetallicRoughness.baseColorTexture;
  const reds = (row) => new Set(texels(map, 0, row, 512).filter((_, i) => i % 4 === 0));
  assert.deepEqual([reds(0), reds(511)], [new Set([255]), new Set([0])]);
});

/** The red light that a viewer shows at a texel, after blending. */
function emitted({ materials: [material], texel }, x) {
  const { emissiveTexture, emissiveFactor, extensions, pbrMetallicRoughness: pbr } = material;
  const alpha = pbr.baseColorTexture ? texel(pbr.baseColorTexture, x, 32)[3] / 255 : 1;
  const encoded = emissiveTexture ? texel(emissiveTexture, x, 32)[0] / 255 : 1;
  const light = emissiveFactor[0] * ((encoded + 0.055) / 1.055) ** 2.4;
  return alpha * light * (extensions?.KHR_materials_emissive_strength.emissiveStrength ?? 1);
}

test("emission keeps its strength above 1, and where the colour is clear", async () => {
  const half = (x, color) => `rect { size = { 1, 2 } }:move(${x}, 0):fill("${color}")`;
  const lamp = (x, color, strength) => `${half(x, color)}:material { emission = ${strength} }`;
  const cases = [
    [`${lamp(-0.5, "red", 1)}, ${lamp(0.5, "red", 0.25)}`, 1, 0.25],
    [`${lamp(-0.5, "red", 30)}, ${lamp(0.5, "red", 2)}`, 30, 2],
    [`${lamp(-0.5, "#ff000066", 5)}, ${lamp(0.5, "red", 1)}`, 2, 1],
    [`emission = group { ${half(-0.5, "red")}, ${half(0.5, "#ff000066")} }`, 1, 0.4],
  ];
  for (const [fields, ...expected] of cases) {
    const glb = await bake(script("lamp", `lit = true, ${fields}`), "quad");
    for (const [i, light] of expected.entries())
      assert.ok(Math.abs(emitted(glb, 16 + 32 * i) / light - 1) < 0.02, fields);
  }
});

test("packed and compressed models give the same picture as the plain one", async () => {
  const duck = `${MODELS}/glTF2/BoxTextured-glTF/BoxTextured.gltf`;
  const view = (path) => render(ORIGINAL, { width: 80, height: 80 }, "--mesh", path);
  const expected = view((await bake(DECAL_ON_ORIGINAL, duck, "256x256")).path);
  for (const flags of [[], ["-c"]]) {
    const packed = join(SCRATCH, `packed${flags}.glb`);
    execFileSync("gltfpack", ["-i", duck, "-o", packed, ...flags], { stdio: "pipe" });
    const { path, extensionsRequired } = await bake(DECAL_ON_ORIGINAL, packed, "256x256");
    assert.equal(extensionsRequired, undefined);
    const { bytes } = view(path);
    const total = bytes.reduce((sum, byte, i) => sum + Math.abs(byte - expected.bytes[i]), 0);
    assert.ok(total / bytes.length < 0.5, `${flags}: ${total / bytes.length}`);
  }
});

test("an FBX keeps its skin and its animation", async () => {
  const glb = await bake(DECAL_ON_ORIGINAL, `${MODELS}/FBX/animation_with_skeleton.fbx`, "256x256");
  assert.ok(glb.skins[0].joints.length > 1 && glb.animations[0].channels.length > 1);
});

test("each row of the sheet gives a plaque of its own", async () => {
  const job = join(ROOT, "examples/jobs/plaque");
  const size = FULL ? ["--size", "2048x1024"] : ["--size", "256x128", "--shard", "1/17"];
  const folder = join(SCRATCH, "plaques");
  for (const part of FULL ? [1, 2, 3, 4, 5].map((i) => ["--shard", `${i}/5`]) : [[]])
    sumi(
      "render",
      `${job}.lua`,
      "--data",
      `${job}s.csv`,
      "--bake",
      ...size,
      ...part,
      "-o",
      `${folder}/{id}.glb`,
    );
  const paths = readdirSync(folder).map((name) => join(folder, name));
  for (const path of paths) await assertValid(path);
  assert.equal(new Set(paths.map((path) => readFileSync(path, "latin1"))).size, FULL ? 50 : 3);
});

const isModel = (name) => /\.(gltf|glb|fbx|obj)$/i.test(name);

test(
  "each of Assimp's test models can be baked, if it can be drawn",
  { skip: !FULL },
  async (context) => {
    const paths = ["glTF", "glTF2", "FBX", "OBJ"].flatMap((folder) =>
      readdirSync(join(MODELS, folder), { recursive: true })
        .filter(isModel)
        .map((name) => join(MODELS, folder, name)),
    );
    const draw = ["render", DECAL_ON_ORIGINAL, "--size", "8x8", "-o", join(SCRATCH, "a.png")];
    const drawn = paths.filter((path) => trySumi(...draw, "--mesh", path).status === 0);
    assert.ok(drawn.length > 40);
    for (const path of drawn)
      await context.test(path, () => bake(DECAL_ON_ORIGINAL, path, "512x512"));
  },
);
