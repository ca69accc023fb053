// Draws scenes with CanvasKit, which is Skia as WebAssembly, on the CPU. Each frame is recorded as
// a picture, and only playing that is timed, so CanvasKit is not charged for JavaScript.
import start from "canvaskit-wasm";
import { readFileSync } from "node:fs";
import { GLOW_STOPS, HEIGHT, serve, timed, WIDTH } from "./serve.js";
/** @import { Canvas, Paint, PathBuilder } from "canvaskit-wasm" */
/** @import { Item } from "./serve.js" */

/** @typedef {(canvas: Canvas, paint: Paint) => void} Drawing */

const kit = await start();
const format = {
  width: WIDTH,
  height: HEIGHT,
  colorType: kit.ColorType.RGBA_8888,
  alphaType: kit.AlphaType.Premul,
  colorSpace: kit.ColorSpace.SRGB,
};
const pixels = kit.Malloc(Uint8Array, 4 * WIDTH * HEIGHT);
// Its canvas does not keep it from the garbage collector.
const surface = kit.MakeRasterDirectSurface(format, pixels, 4 * WIDTH);
const sprite = kit.MakeImageFromEncoded(readFileSync(process.argv[2])).makeCopyWithDefaultMipmaps();

/** @type {(color: number[], alpha: number) => Float32Array} */
const withAlpha = ([r, g, b], alpha) => kit.Color4f(r, g, b, alpha);

/** @type {(trace: (builder: PathBuilder) => void) => Drawing} */
function filled(trace) {
  const builder = new kit.PathBuilder();
  trace(builder);
  const path = builder.detachAndDelete();
  return (canvas, paint) => canvas.drawPath(path, paint);
}

/** @type {(item: Item, paint: Paint) => Drawing} */
function glow({ color, numbers: [x, solid, outer] }, paint) {
  const shares = Array.from({ length: GLOW_STOPS + 1 }, (_, i) => i / GLOW_STOPS);
  const colors = shares.map((share) => withAlpha(color, color[3] * (1 - share) ** 2));
  const places = shares.map((share) => (solid + share * (outer - solid)) / outer);
  paint.setAlphaf(1);
  paint.setShader(kit.Shader.MakeRadialGradient([x, 0], outer, colors, places, kit.TileMode.Clamp));
  return (canvas) => canvas.drawCircle(x, 0, outer, paint);
}

/** @type {(item: Item, paint: Paint) => Drawing} */
function gradient({ color, numbers: [half, alpha] }, paint) {
  const colors = [withAlpha(color, alpha), withAlpha(color, color[3])];
  paint.setAlphaf(1);
  paint.setShader(
    kit.Shader.MakeLinearGradient([-half, 0], [half, 0], colors, null, kit.TileMode.Clamp),
  );
  return (canvas) => canvas.drawPaint(paint);
}

/** @type {(item: Item) => Drawing} */
function outline({ numbers }) {
  return filled((builder) => {
    const steps = [builder.moveTo, builder.lineTo, builder.quadTo, builder.cubicTo];
    for (let i = 0, count; i < numbers.length; i += 1 + count) {
      count = 2 * (numbers[i] || 1);
      steps[numbers[i]].apply(builder, numbers.slice(i + 1, i + 1 + count));
    }
  });
}

/** @type {(width: number, height: number) => Float32Array} */
const centred = (width, height) => kit.XYWHRect(-width / 2, -height / 2, width, height);

/** @type {(item: Item) => Drawing} */
function stamp({ numbers: [side] }) {
  const whole = kit.XYWHRect(0, 0, sprite.width(), sprite.height());
  const filter = [kit.FilterMode.Linear, kit.MipmapMode.Nearest]; // a canvas's "medium" quality
  return (canvas) => canvas.drawImageRectOptions(sprite, whole, centred(side, side), ...filter);
}

/** By kind: prepares an item. @type {((item: Item, paint: Paint) => Drawing)[]} */
const PREPARE = [
  ({ numbers: [radius] }) =>
    (canvas, paint) =>
      canvas.drawCircle(0, 0, radius, paint),
  ({ numbers: [width, height, corner] }) =>
    (canvas, paint) =>
      canvas.drawRRect(kit.RRectXY(centred(width, height), corner, corner), paint),
  ({ numbers: [radius, width] }) =>
    filled((builder) =>
      builder.addCircle(0, 0, radius + width / 2).addCircle(0, 0, radius - width / 2, true),
    ),
  ({ numbers }) => filled((builder) => builder.addPolygon(numbers, true)),
  stamp,
  glow,
  gradient,
  outline,
];

/** @type {(Item & {paint: Paint, draw: Drawing})[]} */
const items = [];

/** @param {Item} item */
function add(item) {
  const paint = new kit.Paint();
  paint.setAntiAlias(true);
  paint.setColor(withAlpha(item.color, item.color[3]));
  items.push({ ...item, paint, draw: PREPARE[item.kind](item, paint) });
}

/** @type {(time: number, background: number[]) => number} */
function drawFrame(time, background) {
  const recorder = new kit.PictureRecorder();
  const canvas = recorder.beginRecording(kit.XYWHRect(0, 0, WIDTH, HEIGHT));
  canvas.clear(withAlpha(background, background[3]));
  for (const { x, y, angle, speed, paint, draw } of items) {
    canvas.save();
    canvas.translate(x, y);
    canvas.rotate((-(angle + speed * time) * 180) / Math.PI, 0, 0);
    draw(canvas, paint);
    canvas.restore();
  }
  const picture = recorder.finishRecordingAsPicture();
  const target = surface.getCanvas();
  const took = timed(() => target.drawPicture(picture));
  for (const object of [picture, recorder]) object.delete();
  return took;
}

await serve({ add, draw: drawFrame, read: () => pixels.toTypedArray().slice() });
