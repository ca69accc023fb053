// Draws scenes with Skia for node.c. The canvas only records the calls, and draws them when a pixel
// is read: that read alone is timed, so Skia is not charged for JavaScript.
import { createCanvas, loadImage, Path2D } from "@napi-rs/canvas";
import { GLOW_STOPS, HEIGHT, serve, timed, WIDTH } from "./serve.js";
/** @import { Item } from "./serve.js" */

const canvas = createCanvas(WIDTH, HEIGHT);
const pen = canvas.getContext("2d");
pen.textRendering = "geometricPrecision"; // unhinted, and placed between pixels
const sprite = await loadImage(process.argv[2]);

/** @type {(color: number[], alpha?: number) => string} */
const css = (color, alpha = color[3]) =>
  `rgba(${color.slice(0, 3).map((part) => Math.round(255 * part))}, ${alpha})`;

/** @type {(trace: (path: Path2D) => void) => () => void} */
function filled(trace) {
  const path = new Path2D();
  trace(path);
  return () => pen.fill(path);
}

/** @type {(item: Item) => () => void} */
function glow({ color, numbers: [x, solid, outer] }) {
  const ramp = pen.createRadialGradient(x, 0, solid, x, 0, outer);
  for (let i = 0; i <= GLOW_STOPS; i++)
    ramp.addColorStop(i / GLOW_STOPS, css(color, color[3] * (1 - i / GLOW_STOPS) ** 2));
  const disc = filled((path) => path.arc(x, 0, outer, 0, 2 * Math.PI));
  return () => {
    pen.fillStyle = ramp;
    disc();
  };
}

/** @type {(item: Item) => () => void} */
function gradient({ color, numbers: [half, alpha] }) {
  const ramp = pen.createLinearGradient(-half, 0, half, 0);
  ramp.addColorStop(0, css(color, alpha));
  ramp.addColorStop(1, css(color));
  return () => {
    pen.fillStyle = ramp;
    pen.fillRect(-WIDTH, -WIDTH, 2 * WIDTH, 2 * WIDTH);
  };
}

/** @type {(item: Item) => () => void} */
function outline({ numbers }) {
  return filled((path) => {
    for (let i = 0; i < numbers.length; i += 1 + 2 * (numbers[i] || 1)) {
      const [degree, a, b, c, d, e, f] = numbers.slice(i, i + 7);
      if (degree === 0) path.moveTo(a, b);
      else if (degree === 1) path.lineTo(a, b);
      else if (degree === 2) path.quadraticCurveTo(a, b, c, d);
      else path.bezierCurveTo(a, b, c, d, e, f);
    }
  });
}

/**
 * By kind: prepares an item, and returns what draws it at the origin.
 * @type {((item: Item) => () => void)[]}
 */
const PREPARE = [
  ({ numbers: [radius] }) => filled((path) => path.arc(0, 0, radius, 0, 2 * Math.PI)),
  ({ numbers: [width, height, corner] }) =>
    corner
      ? filled((path) => path.roundRect(-width / 2, -height / 2, width, height, corner))
      : () => pen.fillRect(-width / 2, -height / 2, width, height),
  ({ numbers: [radius, width] }) =>
    filled((path) => {
      path.arc(0, 0, radius + width / 2, 0, 2 * Math.PI);
      path.moveTo(radius - width / 2, 0);
      path.arc(0, 0, radius - width / 2, 2 * Math.PI, 0, true);
    }),
  ({ numbers }) =>
    filled((path) => {
      path.moveTo(numbers[0], numbers[1]);
      for (let i = 2; i < numbers.length; i += 2) path.lineTo(numbers[i], numbers[i + 1]);
    }),
  ({ numbers: [side] }) =>
    () =>
      pen.drawImage(sprite, -side / 2, -side / 2, side, side),
  glow,
  gradient,
  outline,
  ({ numbers: [code, x, y, em] }) =>
    () => {
      pen.font = `${em}px "${process.argv[3]}"`;
      pen.fillText(String.fromCodePoint(code), x, y);
    },
];

/** @type {(Item & {draw: () => void})[]} */
const items = [];

/** @type {(time: number, background: number[]) => number} */
function drawFrame(time, background) {
  pen.resetTransform();
  pen.imageSmoothingQuality = "medium"; // with mipmaps, as sumi has
  pen.fillStyle = css(background);
  if (background[3] === 1) pen.fillRect(0, 0, WIDTH, HEIGHT);
  else pen.clearRect(0, 0, WIDTH, HEIGHT);
  for (const item of items) {
    pen.setTransform(1, 0, 0, 1, item.x, item.y);
    pen.rotate(-(item.angle + item.speed * time));
    pen.fillStyle = css(item.color);
    item.draw();
  }
  return timed(() => pen.getImageData(0, 0, 1, 1));
}

await serve({
  add: (item) => items.push({ ...item, draw: PREPARE[item.kind](item) }),
  draw: drawFrame,
  read: () => canvas.data(),
});
