// What the exports' declarations must allow, and what they must refuse.
import * as THREE from "three";
import { mount, type Surface } from "./sign.js";
import { createMaterial } from "./sign.three.js";

export async function useCanvas(canvas: HTMLCanvasElement): Promise<Surface> {
  const sign = await mount(canvas, { orbit: true });
  sign.set("back", "tomato");
  sign.set("back", [0, 0.5, 0]);
  sign.set("at", sign.get("at"));
  sign.set('the "radius"', 0.1 + sign.get("weight"));
  sign.set("weight", "bold");
  sign.set("dots", new Float32Array(4), 1);
  sign.set("dots", [[0, 1]]);
  sign.set("tints", ["gold", [1, 1, 1, 1]]);
  sign.set("title", sign.escape(sign.get("title").toLowerCase()));
  await sign.set("paint", new OffscreenCanvas(1, 1).getContext("2d")!.canvas).then(() => {});
  sign.clock.seek(sign.textCount("title"));
  return sign;
}

export function misuse(sign: Surface) {
  // @ts-expect-error no such parameter
  sign.set("titel", "B");
  // @ts-expect-error not a string
  sign.set("title", 3);
  // @ts-expect-error no such label
  sign.set("weight", "heavy");
  // @ts-expect-error too many numbers
  sign.set("at", [1, 2, 3]);
  // @ts-expect-error not a text
  sign.textCount("back");
}

export async function useThree() {
  const material = await createMaterial({ lighting: "none", aspect: 16 / 9 });
  material.set("back", new THREE.Color(0, 1, 0));
  material.set("tints", [new THREE.Color("gold")]);
  material.set("at", new THREE.Vector2(-0.5, 0));
  material.side = THREE.DoubleSide;
  return new THREE.Mesh(new THREE.PlaneGeometry(2, 2), material);
}
