// Draws a page with Skia: node skia.js SCENE.json RESULT. The result is the best time for a frame,
// as a double, and then the red channel of the last frame. The canvas only records what it is asked
// to draw, and reading a pixel plays that back, so timing the read leaves JavaScript out.
import { readFileSync, writeFileSync } from "node:fs";
import { createCanvas, Path2D } from "@napi-rs/canvas";

/**
 * @typedef {[opens: boolean, ...points: number[]]} Curve
 * @type {{ way: string, family: string, width: number, height: number, frames: number,
 *   turn: number, em: number, outlines: Curve[][], placed: [number, string, number, number][] }}
 */
const scene = JSON.parse(readFileSync(process.argv[2], "utf8"));
const { width, height, em } = scene;

/** @param {Curve[]} curves */
function pathOf(curves) {
  const path = new Path2D();
  for (const [opens, x, y, a, b, c, d, e, f] of curves) {
    if (opens) path.moveTo(x, y);
    if (c === undefined) path.lineTo(a, b);
    else if (e === undefined) path.quadraticCurveTo(a, b, c, d);
    else path.bezierCurveTo(a, b, c, d, e, f);
  }
  return path;
}

const paths = scene.outlines.map(pathOf);
const context = createCanvas(width, height).getContext("2d");
context.font = `${em}px "${scene.family}"`;

/** @param {number} frame */
function record(frame) {
  const [cos, sin] = [em * Math.cos(frame * scene.turn), em * Math.sin(frame * scene.turn)];
  context.resetTransform();
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.fillStyle = "black";
  for (const [outline, character, x, y] of scene.placed) {
    const [left, top] = [width / 2 + cos * x - sin * y, height / 2 - sin * x - cos * y];
    if (scene.way === "bitmaps") {
      context.fillText(character, left, top);
    } else {
      context.setTransform(cos, -sin, -sin, -cos, left, top);
      context.fill(paths[outline]);
    }
  }
}

let best = Infinity;
for (let frame = scene.frames; frame > 0; frame--) {
  record(frame);
  const start = process.cpuUsage();
  context.getImageData(0, 0, 1, 1);
  const { user, system } = process.cpuUsage(start);
  best = Math.min(best, (user + system) / 1000);
}
const red = context.getImageData(0, 0, width, height).data.filter((_, i) => i % 4 === 0);
const time = new Uint8Array(new Float64Array([best]).buffer);
writeFileSync(process.argv[3], Buffer.concat([time, new Uint8Array(red.buffer)]));
