// Runs in the browser: a .glb as GLTFLoader reads it, with one of the values that its lighting takes.
import * as THREE from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { readPicture } from "./hosts.js";

const renderer = new THREE.WebGLRenderer({ alpha: true, antialias: true });

const dither = { value: 0 };

const SHOWN = {
  color: "sRGBTransferOETF(diffuseColor)",
  emission: "sRGBTransferOETF(vec4(totalEmissiveRadiance, 1.0))",
  metallic: "vec4(vec3(metalnessFactor), 1.0)",
  smoothness: "vec4(vec3(1.0 - roughnessFactor), 1.0)",
  roughness: "vec4(vec3(roughnessFactor), 1.0)",
  normal: "vec4(normal * mat3(viewMatrix) * 0.5 + 0.5 + dither, 1.0)",
};

// As in sumi, only the nearest face shows, from either side.
function show(material, channel) {
  Object.assign(material, { side: THREE.DoubleSide, depthWrite: true, forceSinglePass: true });
  Object.assign(material, { blending: THREE.NoBlending, needsUpdate: true });
  const value = SHOWN[channel] ?? "gl_FragColor";
  material.customProgramCacheKey = () => channel;
  material.onBeforeCompile = (shader) => {
    shader.uniforms.dither = dither;
    shader.fragmentShader = `uniform float dither;\n${shader.fragmentShader}`.replace(
      "#include <dithering_fragment>",
      `gl_FragColor = ${value};\ngl_FragColor.rgb *= gl_FragColor.a;`,
    );
  };
  for (const map of Object.values(material)) if (map?.isTexture) map.anisotropy = 8;
}

let scene;

export async function load(url) {
  ({ scene } = await new GLTFLoader().loadAsync(url));
}

/** Turns over the green of the loaded model's normal maps. */
export function flipGreen() {
  scene.traverse((each) => each.material?.normalScale.setY(-1));
}

export function draw({ width, height }, centre, [yaw, pitch, distance], channel, offset = 0) {
  dither.value = offset;
  scene.traverse((each) => {
    each.visible = !each.isLine;
    if (each.isMesh) show(each.material, channel);
  });
  const { degToRad } = THREE.MathUtils;
  const camera = new THREE.PerspectiveCamera(40, width / height, distance / 4, distance * 2);
  const target = new THREE.Vector3(...centre);
  camera.position.setFromSphericalCoords(distance, degToRad(90 - pitch), degToRad(yaw)).add(target);
  camera.lookAt(target);
  renderer.setSize(width, height, false);
  renderer.render(scene, camera);
  return readPicture(renderer.domElement);
}
