// Puts a surface on a model that three.js has loaded, by the names of its materials, meshes and nodes.
import * as THREE from "three";
import { loadSurface } from "./material.js";
/** @import { Description, Model, Section } from "../web/state.js" */
/** @import { Adapter, MaterialOptions } from "./material.js" */

/** @typedef {{material: string, triangles: number, keys: string[]}} Piece Of a mesh, with one material. */

/** Loaders change the spaces and the punctuation of names. @param {string} name */
const nameKey = (name) => name.replace(/[\s_[\].:/]/g, "");

/** @type {(object: THREE.Object3D | null, root: THREE.Object3D) => THREE.Object3D[]} */
const lineage = (object, root) =>
  object && object !== root ? [object, ...lineage(object.parent, root)] : [];

/** @type {(mesh: THREE.Mesh, root: THREE.Object3D) => Piece[]} */
function piecesOf(mesh, root) {
  const { geometry, material } = mesh;
  const keys = [...lineage(mesh, root), root].map((one) => nameKey(one.userData.name ?? one.name));
  const whole = (geometry.index ?? geometry.attributes.position).count;
  /** @param {number} index */
  const grouped = (index) =>
    geometry.groups.reduce((sum, one) => sum + (one.materialIndex === index ? one.count : 0), 0);
  return [material].flat().map((own, i) => ({
    material: own.userData.sumiReplaces ?? own.name,
    triangles: (Array.isArray(material) ? grouped(i) : whole) / 3,
    keys,
  }));
}

/**
 * The likeliest section with the same material, or else with one that has no name. Those that
 * nothing tells apart are taken in their order.
 * @type {(model: Model, piece: Piece, met: Set<Section>) => number} Its look, or -1.
 */
function findLook({ looks, sections }, { material, triangles, keys }, met) {
  /** @param {Section} section */
  const likeness = (section) =>
    section.names.reduce((sum, name) => sum + (keys.includes(nameKey(name)) ? 2 : -1), 0) +
    (section.count === triangles ? 2 : 0) -
    (met.has(section) ? 0.5 : 0);
  const [same, unnamed] = [material, ""].map((name) =>
    sections.filter((section) => section.material === name),
  );
  const [best] = (same.length ? same : unnamed).sort((a, b) => likeness(b) - likeness(a));
  met.add(best);
  return best?.look ?? (looks.length === 1 ? 0 : -1);
}

/** @type {(mesh: THREE.Mesh, root: THREE.Object3D) => THREE.Matrix4} */
function placementOf(mesh, root) {
  const placement = new THREE.Matrix4();
  for (const object of lineage(mesh, root)) {
    if (object.matrixAutoUpdate) object.updateMatrix();
    placement.premultiply(object.matrix);
  }
  return placement;
}

/**
 * Replaces the materials under `root`. They all follow the members of the result.
 * @param {Description & {model: Model}} description
 * @param {Adapter} adapter
 * @param {THREE.Object3D} root
 * @param {MaterialOptions} options
 */
export async function dressModel(description, adapter, root, options) {
  if (!root?.isObject3D) throw new TypeError("applyToModel takes an Object3D, such as gltf.scene");
  const { model } = description;
  const surface = await loadSurface(description, adapter, { flipV: model.flipV, ...options });
  /** @type {Map<string, THREE.Material>} */
  const made = new Map();
  /** @type {Set<Section>} */
  const met = new Set();

  /** @type {(mesh: THREE.Mesh, piece: Piece) => THREE.Material | undefined} */
  function materialFor(mesh, piece) {
    const look = model.looks[findLook(model, piece, met)];
    if (!look) return void console.warn(`sumi: the export's model has no "${piece.material}"`);
    const placement = placementOf(mesh, root);
    const key = JSON.stringify([look.name, piece.material, placement.elements]);
    const material = made.get(key) ?? surface.material(look, placement);
    material.userData.sumiReplaces = piece.material;
    made.set(key, material);
    return material;
  }

  root.traverse((object) => {
    const mesh = /** @type {THREE.Mesh} */ (object);
    if (!mesh.isMesh) return;
    if (!mesh.geometry.attributes.normal) mesh.geometry = withFaceNormals(mesh.geometry);
    const before = [mesh.material].flat();
    const after = piecesOf(mesh, root).map((piece, i) => materialFor(mesh, piece) ?? before[i]);
    mesh.material = Array.isArray(mesh.material) ? after : after[0];
  });
  const materials = [...made.values()];
  return {
    ...surface.members,
    materials,
    dispose: () => materials.forEach((one) => one.dispose()),
  };
}

/** @param {THREE.BufferGeometry} geometry */
function withFaceNormals(geometry) {
  const apart = geometry.index ? geometry.toNonIndexed() : geometry;
  apart.computeVertexNormals();
  return apart;
}
