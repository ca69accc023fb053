// Runs in the browser: a .glb, written by three.js, with what Assimp's test models leave out.
import * as THREE from "three";
import { GLTFExporter } from "three/addons/exporters/GLTFExporter.js";

/** Unlike itself when it is turned or mirrored. */
function texture(settings) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 4, height: 4 });
  const context = canvas.getContext("2d");
  for (let i = 0; i < 16; i++) {
    context.fillStyle = `hsl(${i * 47} 70% ${30 + 3 * i}% / ${i % 3 ? 1 : 0.6})`;
    context.fillRect(i % 4, i >> 2, 1, 1);
  }
  const common = { colorSpace: THREE.SRGBColorSpace, flipY: false };
  return Object.assign(new THREE.CanvasTexture(canvas), common, settings);
}

const floats = (values, width) => new THREE.Float32BufferAttribute(values, width);
const square = () => new THREE.PlaneGeometry(0.8, 0.8);
const painted = (settings) => new THREE.MeshStandardMaterial({ map: texture(), ...settings });
const tile = (settings, geometry = square()) => new THREE.Mesh(geometry, painted(settings));
const tiled = (wrap) =>
  texture({ wrapS: wrap, wrapT: wrap, repeat: new THREE.Vector2(2, 1.5), rotation: 0.3 });

function mirrored() {
  const mesh = tile({});
  mesh.scale.set(-1, 0.7, 1);
  return mesh;
}

function morphed() {
  const geometry = square();
  geometry.morphTargetsRelative = true;
  geometry.morphAttributes.position = [floats([0.4, 0, 0, 0, -0.6, 0, 0, 0, 0, 0, 0, 0.3], 3)];
  return Object.assign(tile({}, geometry), { morphTargetInfluences: [0.5] });
}

function skinned() {
  const joints = new THREE.Uint16BufferAttribute(Array(4).fill([0, 1, 0, 0]).flat(), 4);
  const weights = [1, 0.5, 0, 0].flatMap((share) => [1 - share, share, 0, 0]);
  const geometry = square().setAttribute("skinIndex", joints);
  const mesh = new THREE.SkinnedMesh(
    geometry.setAttribute("skinWeight", floats(weights, 4)),
    painted(),
  );
  const bones = [new THREE.Bone(), new THREE.Bone()];
  bones[0].add(bones[1]).translateY(-0.4);
  const group = new THREE.Group().add(mesh, bones[0]);
  group.updateMatrixWorld();
  mesh.bind(new THREE.Skeleton(bones));
  bones[1].rotateZ(-0.3).scale.y = 0.7;
  return group;
}

function instanced() {
  const mesh = new THREE.InstancedMesh(square(), painted(), 2);
  const place = (angle, x) =>
    new THREE.Matrix4()
      .makeRotationZ(angle)
      .scale(new THREE.Vector3(0.4, 0.7, 1))
      .setPosition(x, 0, 0);
  mesh.setMatrixAt(0, place(0.2, -0.25));
  mesh.setMatrixAt(1, place(3, 0.25));
  return mesh;
}

const TILES = [
  () => tile({ color: "#ffc080" }),
  () => tile({ map: texture({ magFilter: THREE.NearestFilter }) }),
  () => tile({ map: tiled(THREE.RepeatWrapping) }),
  () => tile({ map: tiled(THREE.MirroredRepeatWrapping) }),
  () => tile({ map: tiled(THREE.ClampToEdgeWrapping) }),
  () => tile({ transparent: true, opacity: 0.8 }),
  () => tile({ alphaTest: 0.8, map: texture({ magFilter: THREE.NearestFilter }) }),
  () =>
    tile({ color: "#404040", emissive: "#408040", emissiveMap: texture(), emissiveIntensity: 2 }),
  () =>
    tile(
      { vertexColors: true },
      square().setAttribute("color", floats([1, 0, 0, 0, 1, 0, 0, 0, 1, 1, 1, 1], 3)),
    ),
  () =>
    tile(
      { map: texture({ channel: 1 }) },
      square().setAttribute("uv1", floats([0, 0, 0, 1, 0.5, 0, 0.5, 1], 2)),
    ),
  mirrored,
  morphed,
  skinned,
];

/** gltfpack does not read these. */
const UNPACKABLE = [
  instanced,
  () => tile({ map: texture({ userData: { mimeType: "image/webp" } }) }),
];

/** In base64. */
export async function writeSampler({ packable }) {
  const scene = new THREE.Scene();
  const tiles = packable ? TILES : [...TILES, ...UNPACKABLE];
  tiles.forEach((make, i) =>
    scene.add(
      make()
        .translateX(i % 4)
        .translateY(i >> 2),
    ),
  );
  return new Uint8Array(await new GLTFExporter().parseAsync(scene, { binary: true })).toBase64();
}
