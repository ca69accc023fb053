// Small models with what makes real ones hard to bake, and the surfaces to bake on them.
import { join } from "node:path";
import { paintLayers, ROOT, write } from "./sumi.js";

const TYPES = { 1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4" };

/** Writes a .gltf. `describe(accessor)` returns its JSON; `accessor` takes a list of elements. */
function writeGltf(name, describe) {
  const file = { asset: { version: "2.0" }, accessors: [], bufferViews: [], buffers: [] };
  function accessor(elements, Numbers = Float32Array) {
    const bytes = Buffer.from(Numbers.from(elements.flat()).buffer);
    const uri = `data:application/octet-stream;base64,${bytes.toString("base64")}`;
    const index = file.buffers.push({ uri, byteLength: bytes.length }) - 1;
    file.bufferViews.push({ buffer: index, byteLength: bytes.length });
    file.accessors.push({
      bufferView: index,
      componentType: Numbers === Float32Array ? 5126 : 5123,
      count: elements.length,
      type: TYPES[elements[0].length ?? 1],
    });
    return index;
  }
  return write(name, JSON.stringify(Object.assign(file, describe(accessor))));
}

/** A primitive on a grid. `at(s, t)`, with both from 0 to 1, gives a vertex's attributes. */
function patch(accessor, cells, at) {
  const side = [...Array(cells + 1).keys()];
  const vertices = side.flatMap((t) => side.map((s) => at(s / cells, t / cells)));
  const corners = side.slice(1).flatMap((t) => side.slice(1).map((s) => t * (cells + 1) + s));
  const indices = corners.flatMap((i) => [
    i - cells - 2,
    i - cells - 1,
    i,
    i - cells - 2,
    i,
    i - 1,
  ]);
  const attributes = {};
  for (const name of Object.keys(vertices[0])) {
    const elements = vertices.map((vertex) => vertex[name]);
    attributes[name] = accessor(elements, name === "JOINTS_0" ? Uint16Array : Float32Array);
  }
  return { attributes, indices: accessor(indices, Uint16Array) };
}

/** Two halves of a bulge, which meet at a seam. `uv(half, s, t)` counts `s` from there. */
function dome(name, uv) {
  function vertex(half, s, t) {
    const [x, y] = [s - 1 + half, 1.4 * t - 0.7];
    const length = Math.hypot(0.3 * x, 0.3 * y, 1);
    return {
      POSITION: [x, y, -0.15 * (x * x + y * y)],
      NORMAL: [0.3 * x, 0.3 * y, 1].map((part) => part / length),
      ...(uv && { TEXCOORD_0: uv(half, Math.abs(x), t) }),
    };
  }
  return writeGltf(name, (accessor) => ({
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [0, 1].map((half) => patch(accessor, 4, vertex.bind(null, half))) }],
  }));
}

// Each island is bent into a fan, so that the tangents of its faces differ by some 20 degrees.
function fan(half, s, t) {
  const [angle, radius] = [1.4 * s, 0.15 + 0.3 * t];
  return [0.03 + half / 2 + radius * Math.cos(angle), 0.05 + radius * Math.sin(angle)];
}

export const DOMES = {
  "mirrored and bent": dome("bent.gltf", fan),
  overlapping: dome("overlapping.gltf", (_, s, t) => [s, t]),
  repeating: dome("repeating.gltf", (half, s, t) => [half ? 3 * s : -3 * s, 2 * t]),
  missing: dome("bare.gltf", null),
};

const tiles = 'fill "#c84", circle { radius = 0.6 }:move(0.2, 0.1):fill "#246"';
paintLayers("tile.png", "64x64", tiles);

const square = (s, t) => ({
  POSITION: [s - 0.5, t - 0.5, 0],
  NORMAL: [0, 0, 1],
  TEXCOORD_0: [s, 1 - t],
});
const shifted = (x, y) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, 0, 1];

function puppetMeshes(accessor) {
  // The weights add up to 2, and the third joint has none.
  const arm = patch(accessor, 2, (s, t) => ({
    ...square(s, t),
    JOINTS_0: [0, 1, 1, 0],
    WEIGHTS_0: [2 - 2 * t, 2 * t, 0, 0],
  }));
  const smile = [...Array(9).keys()].map((i) => [0, i === 8 ? 0.25 : 0, 0]);
  const tiled = patch(accessor, 1, (s, t) => ({ ...square(s, t), TEXCOORD_0: [2 * s, 2 - 2 * t] }));
  const tinted = patch(accessor, 1, (s, t) => ({ ...square(s, t), COLOR_0: [s, t, 0.5] }));
  const ends = [0, 0.01].map((x) => [x, 0, -0.1]);
  return [
    {
      name: "arm",
      primitives: [{ ...arm, material: 0, targets: [{ POSITION: accessor(smile) }] }],
      weights: [0.5],
      extras: { targetNames: ["smile"] },
    },
    { name: "wheel", primitives: [{ ...tiled, material: 1 }] },
    {
      name: "leaf",
      primitives: [
        { ...tinted, material: 2 },
        { attributes: { POSITION: accessor(ends) }, mode: 1, material: 2 },
      ],
    },
  ];
}

function puppetAnimation(accessor) {
  const input = accessor([0, 1]);
  const turn = [0, 0.5].map((sine) => [0, 0, sine, 1]); // the second is too long
  const rise = [0, 1].map((y) => [-1.1, y, 0]);
  const tracks = [
    [2, "rotation", turn],
    [3, "weights", [0.5, 1]],
    [4, "translation", rise],
  ];
  return {
    name: "wave",
    samplers: tracks.map(([, , keys]) => ({ input, output: accessor(keys) })),
    channels: tracks.map(([node, path], sampler) => ({ sampler, target: { node, path } })),
  };
}

/** A skinned arm with a morph target, a wheel that two nodes show, and leaves that are instances. */
export const PUPPET = writeGltf("puppet.gltf", (accessor) => ({
  extensionsUsed: [
    "EXT_mesh_gpu_instancing",
    "KHR_lights_punctual",
    "KHR_materials_clearcoat",
    "STUDIO_rig_notes",
  ],
  extensions: { KHR_lights_punctual: { lights: [{ type: "point" }] }, STUDIO_rig_notes: {} },
  scenes: [{ name: "stage", nodes: [0] }],
  nodes: [
    { name: "体", children: [1, 3, 4, 5, 6, 7], extras: { price: 12.5 } },
    { name: "shoulder", children: [2] },
    { name: "elbow", translation: [0, 0.25, 0] },
    { name: "arm", mesh: 0, skin: 0, translation: [9, 9, 9] },
    { name: "left", mesh: 1, matrix: shifted(-1.1, 0) },
    { name: "right", mesh: 1, matrix: [0, -1, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0, 1.1, 0, 0, 1] },
    {
      name: "leaves",
      mesh: 2,
      extensions: {
        EXT_mesh_gpu_instancing: {
          attributes: { TRANSLATION: accessor([-0.6, 0.6].map((x) => [x, -1.1, 0])) },
        },
      },
    },
    { name: "eye", camera: 0, extensions: { KHR_lights_punctual: { light: 0 } } },
  ],
  cameras: [{ type: "perspective", perspective: { yfov: 0.5, znear: 0.1 } }],
  skins: [{ joints: [1, 2], inverseBindMatrices: accessor([shifted(0, 0), shifted(0, -0.25)]) }],
  meshes: puppetMeshes(accessor),
  animations: [puppetAnimation(accessor)],
  images: [{ uri: "tile.png" }],
  textures: [{ source: 0 }],
  materials: [
    {
      name: "skin",
      pbrMetallicRoughness: { baseColorFactor: [0.8, 0.3, 0.2, 1], metallicFactor: 0 },
      emissiveFactor: [0.1, 0, 0.3],
    },
    {
      name: "rubber",
      pbrMetallicRoughness: { baseColorTexture: { index: 0 }, roughnessFactor: 0.4 },
      occlusionTexture: { index: 0 },
      extensions: { KHR_materials_clearcoat: { clearcoatFactor: 1 } },
    },
    { name: "green", pbrMetallicRoughness: { metallicFactor: 0.25 } },
  ],
}));

const DECAL = `star { radius = 0.95 }:fill("#2f9"):material { metallic = 0.5, smoothness = 0.9, emission = 0.5 }
  :project { from = { 0.3, 0, 2 }, direction = { 0, 0, -1 }, size = 3, depth = 4 }`;

/** Writes a surface, and returns its path. */
export const script = (name, fields) => write(`${name}.lua`, `return surface { ${fields} }`);
export const DECAL_ON_ORIGINAL = script("decal", `lit = true, original {}, ${DECAL}`);

const PAINTED = ["color", "metallic", "smoothness", "emission"];
const FRONT = [10, 10, 4];

/**
 * A surface with waves in its height, and one that shows the normals which they should give, from
 * the height's gradient. Those are in the world, which is scaled.
 */
function waves(name, scale = [1, 1, 1]) {
  const phase = "dot(world_position, vec3(2, 1.2, 0.8))";
  const relief = `fill("gray"):material { height = 0.3 * sin(${phase}) }`;
  const normals = `local n, rise = normalize(normal / vec3(${scale})), 0.3 * cos(${phase}) * vec3(2, 1.2, 0.8)
    local shown = normalize(n - rise + n * dot(n, rise)) * 0.5 + 0.5
    return surface { scale = { ${scale} }, fill(shown + param.number("dither", 0)) }`;
  return {
    file: script(name, `lit = true, scale = { ${scale} }, ${relief}`),
    normals: write(`${name}-normals.lua`, normals),
    channels: ["normal"],
    scale,
  };
}

const job = (name, mesh) => ({
  file: join(ROOT, `examples/jobs/${name}.lua`),
  mesh: join(ROOT, "examples/jobs", mesh),
  channels: PAINTED,
});

/** What viewers are shown: each has a surface's `file`, a `mesh`, a `camera` and `channels`. */
export const SCENES = {
  plaque: { ...job("plaque", "plaque/plate.obj"), camera: [14, 10, 0.3], maps: "1024x512" },
  livery: { ...job("livery", "livery/racer.glb"), camera: [32, 18, 4.6] },
  puppet: { file: DECAL_ON_ORIGINAL, mesh: PUPPET, camera: [10, 10, 5], channels: PAINTED },
  cube: { file: DECAL_ON_ORIGINAL, mesh: "cube", camera: [30, 20, 2.5], channels: PAINTED },
  "an unlit sign": {
    file: script(
      "sign",
      'emission = circle { radius = 0.4 }:fill "red", star { radius = 0.9 }:fill "#08f"',
    ),
    mesh: "quad",
    camera: [0, 0, 2],
    channels: ["picture"],
  },
  "waves across a sphere's seam": { ...waves("waves"), mesh: "sphere", camera: [180, 0, 2] },
  // The hardest: a pixel there spans many tangents, and the viewer's mipmaps average them.
  "waves on its pole": { ...waves("waves"), mesh: "sphere", camera: [180, 40, 2] },
  "waves on a stretched cube": { ...waves("long", [2, 1, 1]), mesh: "cube", camera: [30, 20, 3] },
  "waves on the puppet": { ...waves("waves"), mesh: PUPPET, camera: [10, 10, 4.5] },
  ...Object.fromEntries(
    Object.entries(DOMES).map(([uvs, mesh]) => [
      `waves on UVs that are ${uvs}`,
      { ...waves("waves"), mesh, camera: FRONT },
    ]),
  ),
};
