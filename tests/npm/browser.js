// The JavaScript interface in Chromium, from a plain server with no bundler.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, join, normalize } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { newPage } from "../web/browser.js";
import { stageExample } from "../web/examples.js";
import {
  assertSame,
  forgiveSilhouette,
  KEPT,
  premultiplied,
  render,
  ROOT,
  write,
} from "../web/sumi.js";
import {
  ARABIC,
  assertExportsAsNative,
  assertWithinOne,
  CHOSEN_EXAMPLES,
  EXAMPLES,
  FONTS,
  labelIn,
  nativePixels,
  PACKAGE,
  PROJECT,
  SHOT,
  TARGETS,
  THAI,
  writeWoff2,
} from "./installed.js";

const FONT_FOLDER = "/usr/share/fonts";
const MOST_DOWNLOAD = 1.5e6;

/** Addresses are the disk's own paths, so that a script names a font as it does natively. */
const served = [];
const server = createServer((request, response) => {
  const path = normalize(decodeURIComponent(new URL(request.url, "http://127.0.0.1").pathname));
  try {
    assert.ok([PROJECT, FONT_FOLDER].some((folder) => path.startsWith(`${folder}/`)));
    const body = readFileSync(path);
    served.push(path);
    const type = { js: "text/javascript", html: "text/html" }[path.split(".").pop()];
    response.writeHead(200, { "content-type": type ?? "application/octet-stream" }).end(body);
  } catch {
    response.writeHead(404).end();
  }
});
await once(server.listen(0, "127.0.0.1"), "listening");
after(() => server.close());

const PAGE = write(
  "project/site/index.html",
  `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<script type="importmap">{"imports": {"sumi": "${PACKAGE}/lib/browser.js"}}</script>
<input><canvas width="${SHOT.width}" height="${SHOT.height}"></canvas>
<script type="module">
  import { load } from "sumi";
  const canvas = document.querySelector("canvas");
  const base64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const shot = ${JSON.stringify(SHOT)};
  Object.assign(globalThis, {
    load,
    onCpu: (surface) => base64(surface.render(shot).data),
    async play(surface) {
      const playing = await surface.play(canvas, { resize: false });
      playing.clock.pause();
      playing.clock.seek(shot.time, shot.now);
      return playing;
    },
    // As the player's own frame left it: after its callback, and before the browser shows it.
    afterChange: (change) => new Promise((done) => setTimeout(() => {
      change();
      requestAnimationFrame(() => {
        const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
        copy.drawImage(canvas, 0, 0);
        done(base64(copy.getImageData(0, 0, canvas.width, canvas.height).data));
      });
    })),
  });
</script>`,
);

async function openPage(t) {
  const page = await newPage();
  t.after(() => page.close());
  await page.setCacheEnabled(false);
  served.length = 0;
  await page.goto(`http://127.0.0.1:${server.address().port}${PAGE}`);
  return page;
}

const bytesOf = (base64) => Buffer.from(base64, "base64");
const pictureOf = (bytes) => ({ ...SHOT, bytes: premultiplied(bytes) });
const wasServed = (name) => served.some((path) => basename(path) === name);

test("chromium: every example", async (t) => {
  const page = await openPage(t);
  const draw = (path, allow) =>
    globalThis.load(path, { allow, print() {} }).then(
      (surface) => [globalThis.onCpu(surface), surface.dispose()],
      ({ message }) => [null, message],
    );
  for (const { name, path, byFamily } of CHOSEN_EXAMPLES)
    await t.test(name, async () => {
      const [pixels, message] = await page.evaluate(draw, path, [EXAMPLES, FONT_FOLDER]);
      if (byFamily) return assert.match(message, /font\.system: .*font\.file/);
      assert.ok(pixels, message);
      assertWithinOne(bytesOf(pixels), nativePixels(path));
    });
});

test("a page that types Arabic or Thai into a live text gives the native picture", async (t) => {
  for (const [script, label] of Object.entries({ arabic: ARABIC, thai: THAI })) {
    const file = write(
      "project/site/label.lua",
      labelIn(script === "thai" ? FONTS.thai : writeWoff2()),
    );
    const page = await openPage(t);
    await page.evaluate(
      async (allow) => {
        const surface = (globalThis.surface = await globalThis.load("label.lua", { allow }));
        globalThis.playing = await globalThis.play(surface);
        document.querySelector("input").oninput = ({ target }) =>
          surface.set("label", target.value);
      },
      [FONT_FOLDER],
    );
    await page.type("input", label);
    await page.screenshot({ path: join(KEPT, `npm-${script}.png`) });
    const typed = label.slice(0, -1);
    const [onCpu, onGpu] = await page.evaluate(
      async (shorter) => [
        globalThis.onCpu(globalThis.surface),
        await globalThis.afterChange(() => globalThis.surface.set("label", shorter)),
      ],
      typed,
    );
    assertWithinOne(bytesOf(onCpu), nativePixels(file, "--set", `label=${label}`));
    assertSame(
      pictureOf(bytesOf(onGpu)),
      pictureOf(nativePixels(file, "--set", `label=${typed}`)),
      `npm ${script}`,
    );
    assert.equal(wasServed("thbrk.tri"), script === "thai");
    assert.equal(wasServed("brotli.bin"), script === "arabic");
    assert.ok(!wasServed("whole.wasm"));
    assert.deepEqual(page.errors, []);
  }
});

test("the README's clock plays, after a download of under 1.5 MB gzipped", async (t) => {
  const page = await openPage(t);
  const clock = join(EXAMPLES, "clock.lua");
  const drawn = await page.evaluate(async (path) => {
    const surface = await globalThis.load(path);
    await globalThis.play(surface);
    return globalThis.afterChange(() => surface.set("accent", "tomato"));
  }, clock);
  const expected = pictureOf(nativePixels(clock, "--set", "accent=tomato"));
  assertSame(
    forgiveSilhouette(pictureOf(bytesOf(drawn)), expected, ["--mesh", "cube"]),
    expected,
    "npm clock",
  );

  assert.ok(wasServed("small.wasm"));
  const size = served.reduce(
    (sum, path) => sum + gzipSync(readFileSync(path), { level: 9 }).length,
    0,
  );
  t.diagnostic(`${served.length} files, ${size} bytes gzipped`);
  assert.ok(size < MOST_DOWNLOAD, `${size} bytes`);
});

const GALLERY_FONTS = {
  "font.system/Noto Sans/700": `${FONT_FOLDER}/truetype/noto/NotoSans-Bold.ttf`,
  "font.system/Noto Serif CJK JP/700": `${FONT_FOLDER}/opentype/noto/NotoSerifCJK-Bold.ttc`,
};

test("the livery's glTF plays in the small module, and the plaque's OBJ fetches the whole one", async (t) => {
  for (const name of ["livery", "plaque"]) {
    const file = join(ROOT, `examples/jobs/${name}.lua`);
    const { shot, view } = stageExample(file);
    const page = await openPage(t);
    const [onGpu, onCpu] = await page.evaluate(
      async (path, fonts, { width, height, camera }) => {
        const read = async (asked) => (await fetch(fonts[asked] ?? asked)).blob();
        const surface = await globalThis.load(path, { read });
        Object.assign(document.querySelector("canvas"), { width, height });
        (await globalThis.play(surface)).camera = camera;
        const drawn = await globalThis.afterChange(() => surface.set("name", "SUMI 7"));
        return [drawn, globalThis.onCpu(surface)];
      },
      join(EXAMPLES, `jobs/${name}.lua`),
      GALLERY_FONTS,
      shot,
    );
    assertWithinOne(bytesOf(onCpu), nativePixels(file, "--set", "name=SUMI 7"));
    const expected = render(file, shot, "--set", "name=SUMI 7", ...view);
    const drawn = { ...expected, bytes: premultiplied(bytesOf(onGpu)) };
    assertSame(forgiveSilhouette(drawn, expected, view, shot.sections), expected, `npm ${name}`);
    assert.equal(wasServed("whole.wasm"), name === "plaque");
  }
});

test("the small module reads WebP and GIF, and turns a JPEG as its camera asks", async (t) => {
  const seal = (format) => execFileSync("convert", [join(EXAMPLES, "seal.png"), `${format}:-`]);
  // An APP1 segment whose one tag is the orientation 6, a quarter turn.
  const exif = Buffer.from(
    "ffe100224578696600004d4d002a00000008000101120003000000010006000000000000",
    "hex",
  );
  const upright = seal("jpg");
  const turned = Buffer.concat([upright.subarray(0, 2), exif, upright.subarray(2)]);
  const images = {
    "a.webp": seal("webp"),
    "a.gif": seal("gif"),
    "a.jpg": upright,
    "b.jpg": turned,
  };
  const page = await openPage(t);
  const pictures = new Set();
  for (const [name, bytes] of Object.entries(images)) {
    write(`project/site/${name}`, bytes);
    const file = write(
      "project/site/image.lua",
      `return surface { stamp { "${name}", size = 1.5 } }`,
    );
    const drawn = await page.evaluate(() => globalThis.load("image.lua").then(globalThis.onCpu));
    assertWithinOne(bytesOf(drawn), nativePixels(file));
    pictures.add(drawn);
  }
  assert.equal(pictures.size, 4);
  assert.ok(!wasServed("whole.wasm"));
});

test("a worker exports what the native command does, to every target", async (t) => {
  const clock = join(EXAMPLES, "clock.lua");
  write(
    "project/site/worker.js",
    `import { load } from "${PACKAGE}/lib/browser.js";
    const surface = await load("${clock}");
    const exports = await Promise.all(${JSON.stringify(TARGETS)}.map((target) => surface.export(target).catch(String)));
    postMessage(JSON.stringify(exports, (key, value) => (key === "bytes" ? [...value] : value)));`,
  );
  const page = await openPage(t);
  const exports = await page.evaluate(
    () =>
      new Promise((done, fail) => {
        const worker = new Worker("worker.js", { type: "module" });
        worker.onmessage = ({ data }) => done(data);
        worker.onerror = ({ message }) => fail(new Error(message));
      }),
  );
  for (const [i, result] of JSON.parse(exports).entries())
    await assertExportsAsNative(clock, TARGETS[i], async () => {
      if (typeof result === "string") throw new Error(result.replace("SumiError: ", ""));
      return result;
    });
  assert.ok(!wasServed("whole.wasm"));
});

test("a module that does not arrive is named, with the cause, and is asked for again", async (t) => {
  const page = await openPage(t);
  const outcomes = await page.evaluate(async () => {
    const answers = [
      () => Promise.reject(new TypeError("offline")),
      async () => new Response("<!doctype html>", { headers: { "content-type": "text/html" } }),
      fetch,
    ];
    const said = [];
    for (globalThis.fetch of answers)
      said.push(
        await globalThis.load("s.lua", { source: "return surface { aspect = 2 }" }).then(
          ({ aspect }) => aspect,
          ({ name, code, message }) => `${name} ${code} ${message}`,
        ),
      );
    return said;
  });
  assert.match(outcomes[0], /^SumiError file .*small\.wasm: offline$/);
  assert.match(outcomes[1], /^SumiError file .*small\.wasm: .* a web page$/);
  assert.equal(outcomes[2], 2);
});

test("a script on a site reads only its folders, and is held to its time", async (t) => {
  const page = await openPage(t);
  const failureOf = (source) =>
    page.evaluate(
      (text) =>
        globalThis
          .load("s.lua", { source: text, scriptSeconds: 0.3 })
          .catch(({ code, line, message }) => `${code} ${line} ${message}`),
      source,
    );
  for (const path of [join(EXAMPLES, "seal.png"), "../node_modules/sumi/examples/seal.png"])
    assert.match(
      await failureOf(`return surface { stamp { "${path}" } }`),
      /^file 1 .*outside the folders/,
    );
  assert.ok(!wasServed("seal.png"));
  assert.match(
    await failureOf('return surface { stamp { "none.png" } }'),
    /^file 1 .*no such file/,
  );
  assert.match(await failureOf("\nwhile true do end"), /^limit 2 /);
  assert.match(
    await failureOf("local function f() return (('a'):gsub('a', f)) end f()"),
    /^script 1 .*overflow/,
  );
});
