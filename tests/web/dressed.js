// Runs in the browser: models that three.js's own loaders have read, in an export or in baked maps.
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { OBJLoader } from "three/addons/loaders/OBJLoader.js";
import { asInSumi, cameraFor, pose } from "./scenes.js";
import { snapped } from "./snapping.js";

/** What MeshStandardMaterial's shader lights, as colours. */
const CHANNELS = {
  color: "sRGBTransferOETF(diffuseColor).rgb",
  normal: "normal * 0.5 + 0.5",
  metallic: "vec3(metalnessFactor)",
  smoothness: "vec3(1.0 - roughnessFactor)",
  emission: "sRGBTransferOETF(vec4(totalEmissiveRadiance, 1.0)).rgb",
};

const isGltf = (url) => !url.endsWith(".obj");

const loadModel = async (url) =>
  isGltf(url) ? (await new GLTFLoader().loadAsync(url)).scene : new OBJLoader().loadAsync(url);

const meshesOf = (model) => model.getObjectsByProperty("isMesh", true);

/** Without them, three.js flattens a normal map along the axis on which the UVs are stretched. */
function addTangents(geometry) {
  if (!geometry.index) geometry.setIndex([...Array(geometry.attributes.position.count).keys()]);
  geometry.computeTangents();
}

/** Makes it draw the channel that `shown.value` numbers, in place of its light. */
function showChannels(material, shown) {
  const { onBeforeCompile } = material;
  const key = material.customProgramCacheKey();
  const list = Object.values(CHANNELS).join(", ");
  material.customProgramCacheKey = () => `${key} channels`;
  material.onBeforeCompile = (shader) => {
    onBeforeCompile(shader);
    shader.uniforms.shown = shown;
    shader.fragmentShader = `uniform int shown;\n${shader.fragmentShader}`.replace(
      "#include <dithering_fragment>",
      `gl_FragColor = vec4(vec3[](${list})[shown], 1.0);`,
    );
  };
}

export function modelHosts(THREE, renderScene) {
  async function textureAt(url, { srgb, flipY = true }) {
    const texture = await new THREE.TextureLoader().loadAsync(url);
    texture.wrapS = texture.wrapT = THREE.RepeatWrapping;
    return Object.assign(texture, { flipY }, srgb && { colorSpace: THREE.SRGBColorSpace });
  }

  function snapModel(model, camera, shot) {
    model.updateMatrixWorld();
    for (const mesh of meshesOf(model)) {
      const inWorld = mesh.geometry.clone().applyMatrix4(mesh.matrixWorld);
      const back = mesh.matrixWorld.clone().invert();
      mesh.geometry = snapped(THREE, inWorld, camera, shot).applyMatrix4(back);
    }
  }

  /** Under sumi's own lights. `shot.slots` has numbers or images' URLs, by a material's name. */
  async function threeModel(url, shot) {
    const model = await loadModel(shot.model);
    const camera = cameraFor(THREE, shot);
    if (shot.snapped) snapModel(model, camera, shot);
    const surface = await (await import(url)).applyToModel(model, { lighting: "studio" });
    for (const material of surface.materials) Object.assign(material, asInSumi(THREE));
    await renderScene(shot, camera, model); // changes must reach what has been drawn already
    await pose(surface, shot);
    for (const { name, slots } of surface.materials)
      for (const [slot, value] of Object.entries(shot.slots?.[name] ?? {}))
        slots[slot].value = typeof value === "string" ? await textureAt(value, shot) : value;
    const picture = await renderScene(shot, camera, model);
    surface.dispose();
    return picture;
  }

  /** How each mesh of the model is drawn, by its name. */
  async function describeModel(url, shot) {
    const model = await loadModel(shot.model);
    await (await import(url)).applyToModel(model);
    const describe = ({ transparent, depthWrite, side }) =>
      (transparent ? (depthWrite ? "cut out" : "blended") : "opaque") +
      (side === THREE.DoubleSide ? " on both sides" : "");
    return Object.fromEntries(meshesOf(model).map((one) => [one.name, describe(one.material)]));
  }

  async function bakedMaterial({ maps, model }) {
    const flipY = !isGltf(model);
    const load = (name, srgb) => textureAt(maps[name], { srgb, flipY });
    return new THREE.MeshStandardMaterial({
      map: await load("color", true),
      normalMap: await load("normal"),
      normalScale: new THREE.Vector2(1, flipY ? 1 : -1),
      metalness: 1,
      metalnessMap: await load("metallic"),
      roughnessMap: await load("roughness"),
      emissive: "white",
      emissiveMap: await load("emission", true),
    });
  }

  async function dress(model, url, shot) {
    const module = url && (await import(url));
    if (module?.applyToModel) return module.applyToModel(model);
    const material = module ? await module.createMaterial() : await bakedMaterial(shot);
    for (const mesh of meshesOf(model).filter((one) => one.material.name === shot.painted)) {
      mesh.material = material;
      if (!module) addTangents(mesh.geometry);
    }
  }

  /**
   * A picture of each channel. The model has the export; or with no URL, the baked maps in place of
   * its material `shot.painted`.
   */
  async function threeChannels(url, shot) {
    const model = await loadModel(shot.model);
    await dress(model, url, shot);
    const shown = { value: 0 };
    for (const material of new Set(meshesOf(model).map((mesh) => mesh.material)))
      showChannels(material, shown);
    const pictures = {};
    for (const name of Object.keys(CHANNELS)) {
      pictures[name] = await renderScene(shot, cameraFor(THREE, shot), model);
      shown.value++;
    }
    return pictures;
  }

  return { threeModel, describeModel, threeChannels };
}
