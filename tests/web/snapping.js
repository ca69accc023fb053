// Runs in the browser. SwiftShader moves each corner to a sixteenth of a pixel, where GPUs and
// llvmpipe keep a 256th, and that shifts a sharp edge's grey by up to 8/255.

const STEPS_A_PIXEL = 16;

/** Where a corner must move in its triangle's plane to lie on such a step, as weights of the three. */
function weightsOnStep(THREE, triangle, corner, camera, { width, height }) {
  const seen = corner.clone().project(camera);
  const onStep = (at, side) =>
    Math.round((at * side * STEPS_A_PIXEL) / 2) / ((side * STEPS_A_PIXEL) / 2);
  const caster = new THREE.Raycaster();
  caster.setFromCamera({ x: onStep(seen.x, width), y: onStep(seen.y, height) }, camera);
  const moved = caster.ray.intersectPlane(triangle.getPlane(new THREE.Plane()), seen);
  const weights = moved && triangle.getBarycoord(moved, new THREE.Vector3());
  // A triangle that is seen from its side has no such place near by.
  return weights && weights.length() < 2 ? weights : triangle.getBarycoord(corner, seen);
}

/** The same planes with the same attributes on them, in triangles that SwiftShader need not move. */
export function snapped(THREE, geometry, camera, shot) {
  const scale = new THREE.Vector3(...(shot.mesh?.scale ?? [1, 1, 1]));
  const [given, result] = [geometry.toNonIndexed(), geometry.toNonIndexed()];
  camera.updateMatrixWorld();
  for (let first = 0; first < given.attributes.position.count; first += 3) {
    const corners = [first, first + 1, first + 2];
    const triangle = new THREE.Triangle().setFromAttributeAndIndices(
      given.attributes.position,
      ...corners,
    );
    for (const corner of [triangle.a, triangle.b, triangle.c]) corner.multiply(scale);
    if (!triangle.getArea()) continue;
    [triangle.a, triangle.b, triangle.c].forEach((corner, i) => {
      const weights = [...weightsOnStep(THREE, triangle, corner, camera, shot)];
      for (const [name, from] of Object.entries(given.attributes))
        for (let k = 0; k < from.itemSize; k++) {
          const mixed = corners.reduce(
            (sum, at, n) => sum + weights[n] * from.getComponent(at, k),
            0,
          );
          result.attributes[name].setComponent(first + i, k, mixed);
        }
    });
  }
  return result;
}
