// Runs in the browser: the scenes in which three.js draws an export, with either of its renderers.
import { snapped } from "./snapping.js";

export async function pose(surface, { time = 0, now = 0, values = [] }) {
  surface.clock.pause();
  surface.clock.seek(time, now);
  for (const [name, value] of values) await surface.set(name, value);
}

/** The mesh that a web export holds. */
function geometryOf(THREE, { vertices, corners }) {
  const decode = (base64) => Uint8Array.fromBase64(base64).buffer;
  const floats = new THREE.InterleavedBuffer(new Float32Array(decode(vertices)), 8);
  return new THREE.BufferGeometry()
    .setIndex(new THREE.BufferAttribute(new Uint32Array(decode(corners)), 1))
    .setAttribute("position", new THREE.InterleavedBufferAttribute(floats, 3, 0))
    .setAttribute("normal", new THREE.InterleavedBufferAttribute(floats, 3, 3))
    .setAttribute("uv", new THREE.InterleavedBufferAttribute(floats, 2, 6));
}

/** The command line's camera, from three.js's own classes. */
function cameraFor(THREE, { width, height, mesh, camera: view }) {
  if (!mesh) return new THREE.PerspectiveCamera(40).translateZ(0.5 / Math.tan(Math.PI / 9));
  const { yaw, pitch, distance } = view;
  const { degToRad } = THREE.MathUtils;
  const camera = new THREE.PerspectiveCamera(40, width / height, distance / 100, distance * 10);
  const centre = new THREE.Vector3(...mesh.centre);
  camera.position.setFromSphericalCoords(distance, degToRad(90 - pitch), degToRad(yaw)).add(centre);
  camera.lookAt(centre);
  return camera;
}

function geometryFor(THREE, shot) {
  const geometry = shot.mesh ? geometryOf(THREE, shot.mesh) : new THREE.PlaneGeometry();
  if (shot.backSide) {
    geometry.index.array.reverse();
    geometry.attributes.normal.array.forEach((part, i, all) => (all[i] = -part));
  }
  return shot.snapped ? snapped(THREE, geometry, cameraFor(THREE, shot), shot) : geometry;
}

/** Takes a WebGLRenderer's context away, and gives it back. */
async function loseContext(renderer) {
  const next = (event) =>
    new Promise((done) => renderer.domElement.addEventListener(event, () => setTimeout(done)));
  renderer.forceContextLoss();
  await next("webglcontextlost");
  renderer.forceContextRestore();
  await next("webglcontextrestored");
}

/** As in sumi, only the nearest side shows, even where it is translucent. */
const asInSumi = (THREE) => ({
  side: THREE.DoubleSide,
  forceSinglePass: true,
  blending: THREE.NoBlending,
  premultipliedAlpha: true,
});

/** Makes a material blend a premultiplied map, and gives a white wall to stand behind it. */
function blendOverWhite(THREE, material) {
  const blend = { blending: THREE.CustomBlending, blendSrc: THREE.OneFactor };
  Object.assign(material, blend, { premultipliedAlpha: false, transparent: true });
  return new THREE.Mesh(new THREE.PlaneGeometry(9, 9), new THREE.MeshBasicMaterial()).translateZ(
    -1,
  );
}

/** Two lights, and a wall that takes the shadow of what is before it. */
function litStage(THREE) {
  const sun = new THREE.DirectionalLight("white", 2);
  sun.position.set(1, 2, 3);
  sun.castShadow = true;
  const wall = new THREE.Mesh(new THREE.PlaneGeometry(9, 9), new THREE.MeshStandardMaterial());
  wall.translateZ(-1.5).receiveShadow = true;
  return [sun, new THREE.AmbientLight("white", 0.4), wall];
}

const SOLIDS = {
  sphere: (THREE, material) => new THREE.Mesh(new THREE.SphereGeometry(), material),
  /** Two instances, with no UVs. */
  pair(THREE, material) {
    const ball = new THREE.SphereGeometry(0.5).deleteAttribute("uv");
    const pair = new THREE.InstancedMesh(ball, material, 2);
    for (const i of [0, 1]) pair.setMatrixAt(i, new THREE.Matrix4().makeTranslation(i - 0.5, 0, 0));
    return pair;
  },
};

/** `rendererFor` gives a renderer of a shot's size, and `readPicture` what a canvas shows. */
export function sceneHosts(THREE, rendererFor, readPicture) {
  async function renderScene(shot, camera, ...objects) {
    const renderer = await rendererFor(shot);
    renderer.shadowMap.enabled = true;
    renderer.render(new THREE.Scene().add(...objects), camera);
    return readPicture(renderer.domElement);
  }

  async function three(url, shot) {
    const { createMaterial } = await import(url);
    const aspect = shot.mesh ? 1 : shot.width / shot.height;
    const material = await createMaterial({ lighting: "studio", aspect, ...shot.options });
    Object.assign(material, asInSumi(THREE), shot.backSide && { side: THREE.BackSide });
    const geometry = geometryFor(THREE, shot);
    const object = new THREE.Mesh(geometry, material);
    object.scale.fromArray(shot.mesh?.scale ?? [1, 1, 1]);
    const draw = () => renderScene(shot, cameraFor(THREE, shot), object);
    // Values must also reach a material that has been drawn already.
    if (shot.values) await draw();
    await pose(material, shot);
    const picture = await draw();
    if (!shot.keepsMaterial) material.dispose();
    geometry.dispose();
    return picture;
  }

  /** A solid under three.js's lights, in an export's material or else in a standard one. */
  async function threeLit(url, shot) {
    const material = url
      ? await (await import(url)).createMaterial()
      : new THREE.MeshStandardMaterial(shot.standard);
    if (url) await pose(material, shot);
    const camera = new THREE.PerspectiveCamera(40).translateZ(3.2);
    const solid = SOLIDS[shot.solid ?? "sphere"](THREE, Object.assign(material, shot.settings));
    solid.castShadow = solid.receiveShadow = true;
    return renderScene(shot, camera, solid, ...litStage(THREE));
  }

  /** An export's texture, as the map of a plain material that fills the picture. */
  async function threeTexture(url, shot) {
    const { width, height } = shot;
    const { createTexture } = await import(url);
    const surface = await createTexture(await rendererFor(shot), {
      width,
      height,
      ...shot.options,
    });
    surface.update();
    await pose(surface, shot);
    const material = new THREE.MeshBasicMaterial({ map: surface.texture, ...asInSumi(THREE) });
    if (shot.losesContext) await loseContext(await rendererFor(shot));
    surface.update();
    const quad = new THREE.Mesh(new THREE.PlaneGeometry(), material);
    const behind = shot.overWhite ? [blendOverWhite(THREE, material)] : [];
    const picture = await renderScene(shot, cameraFor(THREE, shot), quad, ...behind);
    surface.dispose();
    return picture;
  }

  /**
   * The frames, of 1,000 at 60 a second, in which the renderer drew an export's texture. `always` is
   * the values to set in every frame, and `once` has those for some frames, by their numbers.
   */
  async function countDraws(url, { always = [], once = {}, ...shot }) {
    const renderer = await rendererFor({ width: 8, height: 8, ...shot });
    const surface = await (await import(url)).createTexture(renderer, { width: 8 });
    const { render } = renderer;
    const drawn = [];
    for (let frame = 0; frame < 1000; frame++) {
      renderer.render = (...given) => (drawn.push(frame), render.apply(renderer, given));
      const time = (frame + 0.5) / 60;
      await pose(surface, { time, now: 3600 + time, values: [...always, ...(once[frame] ?? [])] });
      if (surface.update() !== (drawn.at(-1) === frame))
        throw new Error("update gave a wrong answer");
    }
    renderer.render = render;
    surface.dispose();
    return drawn;
  }

  return { three, threeLit, threeTexture, countDraws };
}
