// What the peers in Node share: answering node.c, which sends one line of JSON at a time.
import { createInterface } from "node:readline";

export const [WIDTH, HEIGHT, GLOW_STOPS] = [1920, 1080, 8];

/**
 * As in scene.h.
 * @typedef {{kind: number, x: number, y: number, angle: number, speed: number,
 *   color: number[], numbers: number[]}} Item
 *
 * @typedef {object} Peer
 * @property {(item: Item) => void} [add]
 * @property {(time: number, background: number[]) => number} draw Returns its milliseconds.
 * @property {() => Uint8Array} read The last frame, as premultiplied RGBA.
 */

/** Milliseconds of processor time. @param {() => unknown} work */
export function timed(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** @param {Peer} peer */
export async function serve(peer) {
  let background = [0, 0, 0, 0];
  for await (const line of createInterface({ input: process.stdin })) {
    const { item, color, time, read } = JSON.parse(line);
    if (item) peer.add?.(item);
    else if (color) background = color;
    else process.stdout.write(read ? peer.read() : `${peer.draw(time, background)}\n`);
  }
}
