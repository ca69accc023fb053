// Runs in the browser: a model as three.js's own loaders read it, with no shading.
import * as THREE from "three";
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import { DRACOLoader } from "three/addons/loaders/DRACOLoader.js";
import { FBXLoader } from "three/addons/loaders/FBXLoader.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { MTLLoader } from "three/addons/loaders/MTLLoader.js";
import { OBJLoader } from "three/addons/loaders/OBJLoader.js";
import { readPicture } from "./hosts.js";

const renderer = new THREE.WebGLRenderer({ alpha: true, antialias: true });
const draco = new DRACOLoader().setDecoderPath("/addons/libs/draco/gltf/");

let scene, centre;
const mipmapped = new Set();

/** The older loaders return before their textures have come. */
async function withTextures(read) {
  const manager = new THREE.LoadingManager();
  const done = new Promise((resolve) => (manager.onLoad = resolve));
  manager.itemStart("model");
  const model = await read(manager);
  manager.itemEnd("model");
  await done;
  return model;
}

/** @type {Record<string, (url: string) => Promise<THREE.Object3D | undefined>>} */
const LOADERS = {
  async gltf(url) {
    const loader = new GLTFLoader().setDRACOLoader(draco).setMeshoptDecoder(MeshoptDecoder);
    return (await loader.loadAsync(url)).scene;
  },
  glb: (url) => LOADERS.gltf(url),
  async fbx(url) {
    const model = await withTextures((manager) => new FBXLoader(manager).loadAsync(url));
    // In FBX a map takes the colour's place, and this loader multiplies them.
    model.traverse(({ material }) => material?.map && material.color.set("white"));
    return model;
  },
  obj: (url) =>
    withTextures(async (manager) => {
      const text = await (await fetch(url)).text();
      const library = url.replace(/[^/]*$/, text.match(/^mtllib (.*?)\s*$/m)[1]);
      const materials = await new MTLLoader(manager).loadAsync(library);
      return new OBJLoader(manager).setMaterials(materials).parse(text);
    }),
};

/** Under an even light of pi, Lambert's material shows its colour and its emission alone. */
function unshaded(own) {
  const material = new THREE.MeshLambertMaterial({ side: THREE.DoubleSide, flatShading: true });
  const kept = "color map vertexColors emissive emissiveMap emissiveIntensity";
  for (const key of `${kept} opacity transparent alphaTest depthWrite`.split(" "))
    material[key] = own[key] ?? material[key];
  for (const map of [material.map, material.emissiveMap])
    if (map?.generateMipmaps) mipmapped.add(map);
  return material;
}

/** Loads a model, and returns the size of the box round its triangles; null if it has none. */
export async function load(url) {
  scene?.traverse((each) => each.geometry?.dispose());
  mipmapped.forEach((map) => map.dispose());
  mipmapped.clear();
  const model = await LOADERS[url.split(".").pop().toLowerCase()](url);
  scene = new THREE.Scene().add(model ?? new THREE.Group());
  const others = [];
  scene.traverse((each) => {
    if (each.isLight || each.isLine || each.isPoints) others.push(each);
    else if (Array.isArray(each.material)) each.material = each.material.map(unshaded);
    else if (each.material) each.material = unshaded(each.material);
    each.frustumCulled = false;
  });
  for (const each of others) each.removeFromParent();
  scene.add(new THREE.AmbientLight("white", Math.PI)).updateMatrixWorld();
  const box = new THREE.Box3().setFromObject(scene, true);
  centre = box.getCenter(new THREE.Vector3());
  return box.isEmpty() ? null : box.getSize(new THREE.Vector3()).toArray();
}

/** The model that was loaded last, as `--camera` sees it. Any mipmaps are read trilinearly. */
export function draw({ width, height }, [yaw, pitch, distance], withMipmaps) {
  const minFilter = withMipmaps ? THREE.LinearMipmapLinearFilter : THREE.LinearFilter;
  for (const map of mipmapped) Object.assign(map, { minFilter, needsUpdate: true });
  const { degToRad } = THREE.MathUtils;
  const camera = new THREE.PerspectiveCamera(40, width / height, distance / 2, distance * 2);
  camera.position.setFromSphericalCoords(distance, degToRad(90 - pitch), degToRad(yaw)).add(centre);
  camera.lookAt(centre);
  renderer.setSize(width, height, false);
  renderer.render(scene, camera);
  return readPicture(renderer.domElement);
}
