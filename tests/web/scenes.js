// Runs in the browser: the scenes in which three.js draws an export, with either of its renderers.
import { snapped } from "./snapping.js";

export async function pose(surface, { time = 0, now = 0, values = [] }) {
  surface.clock.pause();
  surface.clock.seek(time, now);
  for (const [name, value] of values) await surface.set(name, value);
}

/** The mesh that a web export holds. */
function geometryOf(THREE, { vertices, corners, secondUvs, colors }) {
  const decode = (base64) => Uint8Array.fromBase64(base64).buffer;
  const floats = new THREE.InterleavedBuffer(new Float32Array(decode(vertices)), 8);
  const geometry = new THREE.BufferGeometry();
  const extra = (base64, width) =>
    new THREE.BufferAttribute(new Float32Array(decode(base64)), width);
  if (secondUvs) geometry.setAttribute("uv1", extra(secondUvs, 2));
  if (colors) geometry.setAttribute("color", extra(colors, 4));
  return geometry
    .setIndex(new THREE.BufferAttribute(new Uint32Array(decode(corners)), 1))
    .setAttribute("position", new THREE.InterleavedBufferAttribute(floats, 3, 0))
    .setAttribute("normal", new THREE.InterleavedBufferAttribute(floats, 3, 3))
    .setAttribute("uv", new THREE.InterleavedBufferAttribute(floats, 2, 6));
}

/** The command line's camera, from three.js's own classes. */
export function cameraFor(THREE, { width, height, mesh, camera: view }) {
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

/** The web export's mesh as a loader would give it: named materials, under named nodes. */
function modelFor(THREE, shot) {
  const meshes = shot.sections.map(({ first, count, material, names }) => {
    const whole = geometryOf(THREE, shot.mesh);
    whole.setIndex([...whole.index.array.subarray(3 * first, 3 * (first + count))]);
    const geometry = shot.snapped ? snapped(THREE, whole, cameraFor(THREE, shot), shot) : whole;
    const mesh = new THREE.Mesh(geometry, new THREE.MeshBasicMaterial({ name: material }));
    return names.reduce(
      (child, name) => Object.assign(new THREE.Group(), { name }).add(child),
      mesh,
    );
  });
  return new THREE.Group().add(...meshes);
}

/** An export on a shot's mesh, or on a quad. */
async function subjectFor(THREE, module, shot) {
  const aspect = shot.mesh ? 1 : shot.width / shot.height;
  const options = { lighting: "studio", aspect, flat: !shot.mesh, ...shot.options };
  if (shot.sections) {
    const object = modelFor(THREE, shot);
    const surface = await module.applyToModel(object, { ...options, flipV: false });
    return { object, surface, materials: surface.materials };
  }
  const surface = await module.createMaterial(options);
  return {
    object: new THREE.Mesh(geometryFor(THREE, shot), surface),
    surface,
    materials: [surface],
  };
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
export const asInSumi = (THREE) => ({
  side: THREE.DoubleSide,
  forceSinglePass: true,
  depthWrite: true,
  alphaTest: 0,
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
    const { object, surface, materials } = await subjectFor(THREE, await import(url), shot);
    for (const material of materials)
      Object.assign(material, asInSumi(THREE), shot.backSide && { side: THREE.BackSide });
    object.scale.fromArray(shot.mesh?.scale ?? [1, 1, 1]);
    const draw = () => renderScene(shot, cameraFor(THREE, shot), object);
    // Values must also reach a material that has been drawn already.
    if (shot.values) await draw();
    await pose(surface, shot);
    const picture = await draw();
    if (!shot.keepsMaterial) surface.dispose();
    object.traverse(({ geometry }) => geometry?.dispose());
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

  return { renderScene, three, threeLit, threeTexture, countDraws };
}
