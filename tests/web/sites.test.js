// The web export in other people's pages: their styles, their frameworks and their images.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { drawIn, hostPage, newPage, urlOf } from "./browser.js";
import {
  assertSame,
  forgiveSilhouette,
  paint,
  render,
  ROOT,
  SCRATCH,
  sumi,
  write,
} from "./sumi.js";

const SIZE = { width: 64, height: 32 };
const page = await hostPage();

function exported(name, source, target = "web") {
  const file = source ? write(`${name}.lua`, source) : join(ROOT, `examples/jobs/${name}.lua`);
  const folder = join(SCRATCH, name);
  sumi("export", file, "--to", target, "-o", folder);
  const url = urlOf(join(folder, target === "web" ? `${name}.js` : `${name}.three.js`));
  return { file, url, index: pathToFileURL(join(folder, "index.html")).href };
}

const star = exported("star", 'return surface { fill "navy", star { radius = 0.9 }:fill "gold" }');

/** Mounts on a 400 x 200 canvas, and gives its box and its pixels after each list of its parent's widths. */
const sizesUnder = (style, ...sweeps) =>
  page.evaluate(
    async (url, css, lists) => {
      const parent = document.body.appendChild(document.createElement("div"));
      const canvas = parent.appendChild(document.createElement("canvas"));
      Object.assign(canvas, { width: 400, height: 200, style: css });
      const surface = await (await import(url)).mount(canvas);
      const sizes = [];
      for (const widths of lists) {
        for (const width of widths) {
          parent.style.width = `${width}px`;
          await new Promise(requestAnimationFrame);
        }
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
        sizes.push([canvas.offsetWidth, canvas.offsetHeight, canvas.width, canvas.height]);
      }
      surface.dispose();
      parent.remove();
      return [...sizes, [canvas.width, canvas.height, canvas.style.contain]];
    },
    star.url,
    style,
    sweeps,
  );

test("a canvas keeps the shape that its page gives it, however the window changes", async () => {
  const narrowing = Array.from({ length: 11 }, (_, i) => 520 - 2 * i + (i % 2));
  const restored = [400, 200, ""];
  for (const [style, sweeps, ...expected] of [
    ["width: 100%; height: auto", [narrowing], [500, 250, 500, 250]],
    ["max-width: 100%; height: auto", [[300], [700]], [300, 150, 300, 150], [400, 200, 400, 200]],
    ["width: 100%; aspect-ratio: 4", [[300], [400]], [300, 75, 300, 75], [400, 100, 400, 100]],
    ["height: 60px; padding: 10px 20px; border: 1px solid", [[300]], [162, 82, 120, 60]],
    ["width: 100%; padding: 10px; box-sizing: border-box", [[300]], [300, 160, 280, 140]],
  ])
    assert.deepEqual(await sizesUnder(style, ...sweeps), [...expected, restored], style);
});

test("players come and go on one canvas, and on many, and the living go on drawing", async () => {
  const other = exported("other", 'return surface { mesh = "cube", fill "red" }');
  const pictures = await page.evaluate(
    async (urls, size) => {
      const [{ mount }, { mount: mountOther }] = await Promise.all(urls.map((url) => import(url)));
      const fresh = () => Object.assign(document.createElement("canvas"), size);
      const [canvas, options, seen] = [fresh(), { resize: false }, []];
      const look = (surface) => (surface.draw(), seen.push(globalThis.hosts.readPicture(canvas)));

      const [first, second] = await Promise.all([mount(canvas, options), mount(canvas, options)]);
      first.dispose();
      first.dispose();
      look(second);
      const guest = await mountOther(canvas, options);
      guest.draw();
      guest.dispose();
      look(second);
      second.dispose();
      const third = await mount(canvas, options);
      look(third);
      globalThis.kept = Array.from({ length: 17 }, fresh);
      for (const another of globalThis.kept) (await mount(another)).dispose();
      look(third);
      third.dispose();
      return seen;
    },
    [star.url, other.url],
    SIZE,
  );
  const expected = render(star.file, SIZE);
  pictures.forEach(({ base64 }, i) =>
    assertSame({ ...SIZE, bytes: Buffer.from(base64, "base64") }, expected, `players ${i}`),
  );
});

test("an image may be too wide for the GPU, an SVG file, or followed by a bad one", async () => {
  paint("red.png", "red");
  const source = 'return surface { fill "white", image { param.image("logo", "red.png") } }';
  const [web, three] = ["web", "three"].map((target) => exported("logo", source, target));
  const color = "#3366cc80";
  const expected = render(web.file, SIZE, "--set", `logo=${paint("blue.png", color)}`);
  const good = urlOf(join(SCRATCH, "blue.png"));
  const bad = urlOf(write("bad.png", "words"));
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2">
    <rect width="2" height="2" fill="${color}"/></svg>`;
  const wide = await page.evaluate(async (fillStyle) => {
    const context = new OffscreenCanvas(20000, 8).getContext("2d");
    Object.assign(context, { fillStyle }).fillRect(0, 0, 20000, 8);
    return URL.createObjectURL(await context.canvas.convertToBlob());
  }, color);
  for (const [target, { url }] of Object.entries({ web, three }))
    for (const logo of [wide, urlOf(write("drawing.svg", drawing))]) {
      const actual = await drawIn(page, target, url, { ...SIZE, values: [["logo", logo]] });
      assertSame(actual, expected, `${target} ${logo}`);
    }

  const outcome = await page.evaluate(
    async (url, ...logos) => {
      const surface = await (await import(url)).mount(document.createElement("canvas"));
      const settled = await Promise.allSettled(logos.map((logo) => surface.set("logo", logo)));
      const shown = surface.get("logo");
      surface.dispose();
      return [shown, settled[1].reason.message];
    },
    web.url,
    good,
    bad,
  );
  assert.deepEqual(outcome, [good, `${bad} is no image that this browser reads`]);
});

async function openIndex(t, { index }, size) {
  const tab = await newPage();
  t.after(() => tab.close());
  await tab.setViewport(size);
  await tab.goto(index);
  await tab.waitForFunction(() => globalThis.surface);
  const screen = async () =>
    drawIn(page, "decodePng", await tab.screenshot({ encoding: "base64" }));
  return { tab, screen };
}

test("the page shows the scoreboard by its own scale and camera", async (t) => {
  const [board, size] = [exported("scoreboard"), { width: 320, height: 160 }];
  const view = ["--mesh", "cylinder", "--camera", "3,2,4.3", "--scale", "4.3,0.62,4.3"];
  const expected = render(board.file, size, "--background", "black", ...view);
  const { screen } = await openIndex(t, board, size);
  assertSame(forgiveSilhouette(await screen(), expected, view), expected, "scoreboard");
});

test("a strip that is zoomed takes the whole window", async (t) => {
  const layers = 'fill "navy", star { radius = 0.9 }:move(0.3, 0):fill "gold"';
  const size = { width: 160, height: 120 };
  const strip = exported("strip", `return surface { aspect = 8, ${layers} }`);
  const { tab, screen } = await openIndex(t, strip, size);
  await tab.evaluate(async () => {
    globalThis.surface.crop = { x: 0, y: 0, zoom: 12 };
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
  // It was 20 pixels high, so it is 240 now: twice the window.
  const enlarged = write("enlarged.lua", `return surface { group { ${layers} }:scale(2) }`);
  assertSame(await screen(), render(enlarged, size), "zoomed strip");
});
