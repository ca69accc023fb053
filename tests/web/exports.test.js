// What users do with the exports that a browser runs: open the page, set values, light the
// material, paste the code.
import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { drawIn, hostPage, launch, newPage, urlOf } from "./browser.js";
import {
  assertSame,
  compare,
  paint,
  paintLayers,
  render,
  ROOT,
  SCRATCH,
  setFlags,
  sumi,
  trySumi,
  write,
} from "./sumi.js";

const SIZE = { width: 160, height: 96 };
const page = await hostPage();

/** Writes a surface and exports it for both targets. */
function exported(name, source) {
  const file = write(`${name}.lua`, source);
  const folder = join(SCRATCH, `${name} out`);
  for (const target of ["web", "three"]) sumi("export", file, "--to", target, "-o", folder);
  const module = (three) =>
    readdirSync(folder).find(
      (entry) => /\.js$/.test(entry) && /\.three\.js$/.test(entry) === three,
    );
  return {
    file,
    index: pathToFileURL(join(folder, "index.html")).href,
    web: urlOf(join(folder, module(false))),
    three: urlOf(join(folder, module(true))),
  };
}

/** Both targets, given these values at run time, draw what the CPU does with those flags. */
async function assertBothDraw(surface, shot, ...flags) {
  const expected = render(surface.file, SIZE, ...flags);
  for (const target of ["web", "three"]) {
    const actual = await drawIn(page, target, surface[target], { ...SIZE, ...shot });
    assertSame(actual, expected, `${target} ${flags.join(" ")}`);
  }
}

/** The picture on the screen, as the user sees it. */
async function screenOf(tab) {
  const base64 = await tab.screenshot({ encoding: "base64" });
  return drawIn(page, "decodePng", base64);
}

const AWKWARD = "</script><!-- */ \"'`${alert(1)}` \\ {{name}}\nnext \u2028";
const luaString = (text) => `[==[${text}]==]`;

const named = exported(
  'a `name` "with" ${it} & <b>',
  `return surface {
    fill(param.color("色", "navy")),
    circle { radius = param.number("float", 0.3) }:move(param.vec2("time", { 0, 0 })):fill "gold",
    rect { size = param.number(${luaString(AWKWARD)}, 0.2) }:move(-1, 0):fill(param.color("opacity", "red")),
    star { radius = param.number("__proto__", 0.2) }:rotate(time):move(1, 0):fill "white",
    text { param.text("label", ${luaString("</script> */\n\"'`${x}` \\")}), size = 0.2 }:fill "white",
  }`,
);

test("any name works for a parameter", async () => {
  const values = [
    ["色", "#33669980"],
    ["float", 0.5],
    ["time", [0.25, -0.125]],
    [AWKWARD, 0.6],
    ["opacity", "rebeccapurple"],
    ["__proto__", 0.4],
  ];
  await assertBothDraw(named, { time: 0.5, values }, "--time", "0.5", ...setFlags(values));
});

/** Pasted into each site, the code draws what the CPU does. */
async function assertSitesDraw(sites, file) {
  const expected = render(file, SIZE, "--time", "0.5", "--background", "black");
  for (const site of sites) {
    const folder = mkdtempSync(join(SCRATCH, site));
    sumi("export", file, "--to", site, "-o", folder);
    const read = (end, encoding) =>
      readdirSync(folder)
        .filter((name) => name.endsWith(end))
        .map((name) => readFileSync(join(folder, name), encoding));
    const [code] = read(".glsl", "utf8");
    const channels = read(".png", "base64").map((base64) => ({ base64, wrap: "clamp" }));
    assert.match(code, /^[\n -~]*$/);
    const actual = await drawIn(page, site, code, { ...SIZE, time: 0.5, now: 0, channels });
    assertSame(actual, expected, `names on ${site}`);
  }
}

/** A row of discs, each of the size that the parameter of that name gives it. */
function discsNamed(names, ...layers) {
  const discs = names.map((name, i) => {
    const radius = `param.number(${luaString(name)}, ${0.04 + (0.12 * i) / names.length})`;
    const place = `${(i % 9) / 3 - 1.3}, ${0.8 - Math.floor(i / 9) / 3} + 0.1 * time`;
    return `circle { radius = ${radius} }:move(${place}):fill "gold"`;
  });
  return `return surface { ${[...discs, ...layers].join(",\n")} }`;
}

const SITES = ["shadertoy", "twigl"];

test("on the sites, names and text stay in their comments", async () => {
  await assertSitesDraw(SITES, named.file);
  const breakers = [
    "ends in \\",
    "ends in ??/",
    "a\n#error b",
    "a\r#error c",
    "/* open",
    "shut */",
  ];
  const lines = breakers.map(
    (words, i) => `text { ${JSON.stringify(words)}, size = 0.15 }:move(0, ${-i / 6}):fill "white"`,
  );
  const source = discsNamed(breakers, ...lines);
  for (const name of ["看板 * 'x'", "a\n#error d"])
    await assertSitesDraw(SITES, write(`${name}.lua`, source));
  const run = trySumi("export", write("ends in \\.lua", source), "--to", "twigl", "-o", SCRATCH);
  assert.match(run.stderr, /name cannot hold a slash/);
});

test("on the sites, a parameter may have a name that the site or GLSL has taken", async () => {
  const taken = `mainImage fragColor fragCoord iResolution iTime iDate iMouse iChannel0 HW_PERFORMANCE
    iCh0 st_assert shadertoy_out_color main resolution time mouse frame sound backbuffer outColor
    float mod mat2x2 image2D sampler2DArray GL_ES gl_FragCoord __LINE__ sumi_uv sumi_fit p color`;
  await assertSitesDraw(SITES, write("taken.lua", discsNamed(taken.split(/\s+/))));
});

// llvmpipe takes over a minute to draw either. The full run of examples.test.js draws the board.
test("on the sites, tables that are too long for one array still compile", async () => {
  const dots = write(
    "dots.lua",
    `local dots = {}
    for i = 1, 2500 do dots[i] = circle { radius = 0.02 }:orbit(i / 2500, i):fill "gold" end
    return surface(dots)`,
  );
  for (const file of [dots, join(ROOT, "examples/jobs/departures.lua")]) {
    const run = trySumi("export", file, "--to", "twigl", "-o", SCRATCH);
    if (file === dots) assert.match(run.stderr, /browsers on Windows may refuse more than 4096/);
    const code = readFileSync(join(SCRATCH, `${basename(file, ".lua")}.glsl`), "utf8");
    await page.evaluate((given) => globalThis.hosts.compileTwigl(given), code);
  }
});

test("on Shadertoy, an image may have any name", async () => {
  const tile = basename(paint("色 * \\.png", "teal"));
  const stamps = ["a", "xy", "defined", AWKWARD].map((name, i) => {
    const source = `param.image(${luaString(name)}, ${luaString(tile)})`;
    return `stamp { ${source}, at = { ${0.7 * i - 1}, 0 }, size = 0.5 }`;
  });
  await assertSitesDraw(["shadertoy"], write("channels.lua", `return surface { ${stamps} }`));
});

test("index.html works from a file: URL, asks for nothing, and keeps text as text", async () => {
  const tab = await newPage();
  const requests = [];
  tab.on("request", (request) => requests.push(request.url()));
  await tab.setViewport(SIZE);
  await tab.goto(named.index);
  await tab.waitForFunction(() => globalThis.surface);
  const seen = await tab.evaluate(async () => {
    globalThis.surface.clock.pause();
    globalThis.surface.clock.seek(2);
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    return [document.title, document.body.innerText, globalThis.surface.parameters[3].name];
  });
  assert.deepEqual(seen, ['a `name` "with" ${it} & <b>', "", AWKWARD]);
  assertSame(await screenOf(tab), render(named.file, SIZE, "--time", "2"), "index.html");
  assert.deepEqual([requests, tab.errors], [[named.index], []]);
  await tab.close();
});

test("a wrong name or value throws, and changes nothing", async () => {
  const outcome = await page.evaluate(async (url) => {
    const surface = await (await import(url)).mount(document.createElement("canvas"));
    const attempts = [
      ["flaot", 1],
      ["float", NaN],
      ["float", "1"],
      ["time", [1]],
      ["色", "reed"],
      ["色", [255, 128, 0]],
    ];
    const messages = attempts.map(([name, value]) => {
      try {
        return surface.set(name, value);
      } catch (error) {
        return error.message;
      }
    });
    const kept = surface.get("float");
    surface.dispose();
    return { messages, kept };
  }, named.web);
  const wanted = [
    /no parameter "flaot".*"float"/,
    /finite/,
    /finite/,
    /\[x, y\]/,
    /CSS colour/,
    /0 to 1/,
  ];
  wanted.forEach((pattern, i) => assert.match(outcome.messages[i], pattern));
  assert.equal(outcome.kept, 0.3);
});

test("a material takes three.js's own values, and shares none with the next", async () => {
  const seen = await page.evaluate(async (url) => {
    const [THREE, { createMaterial }] = await Promise.all([import("three"), import(url)]);
    const material = await createMaterial();
    material.get("time")[0] = 9;
    material.set("色", new THREE.Color("#336699"));
    material.set("time", new THREE.Vector2(1, 2));
    const bytes = material.get("色").map((part) => Math.round(255 * part));
    return [bytes, material.get("time"), (await createMaterial()).get("time")];
  }, named.three);
  assert.deepEqual(seen, [
    [0x33, 0x66, 0x99, 255],
    [1, 2],
    [0, 0],
  ]);
});

test("live text is laid out as the library does it", async () => {
  const surface = exported(
    "sign",
    `local line = param.text("line", "1", { chars = charset.ascii .. "あいう。えお𠮷田", max_length = 12 })
    local face = font.system { "Noto Sans CJK JP" }
    return surface {
      fill "black",
      text { line, font = face, size = 0.5, width = 1.5, lang = "ja" }:move(-0.8, 0):fill "white",
      text { line, font = face, size = 0.3, vertical = true, lang = "ja" }:move(0.8, 0):fill "gold",
    }`,
  );
  const shows = (text, ...history) => {
    const values = history.map((step) => ["line", step]);
    return assertBothDraw(surface, { values }, "--set", `line=${text}`);
  };
  await shows("あいう。えお", "あいう。えお");
  await shows("To 𠮷田\nAV", "1000", "To 𠮷田\nAV");
  await shows("", "1000", "");
  assert.deepEqual(page.warnings.splice(0), []);

  await shows("0123456789AB", "0123456789ABCDEF");
  assert.match(page.warnings.splice(0).join(), /"line" is cut to its max_length, 12/);
  await shows("ab", "a猫b");
  assert.match(page.warnings.splice(0).join(), /"line" lacks U\+732B/);
});

test("a script counts a text's characters, and escapes a player's", async () => {
  const { web } = exported(
    "counted",
    `local line = param.text("line", "<color=#f00>ab</color>")
    return surface { text { line, size = 0.2, styles = {} }:fill "white" }`,
  );
  const counts = await page.evaluate(async (url) => {
    const surface = await (await import(url)).mount(document.createElement("canvas"));
    const found = [surface.textCount("line")];
    for (const text of ["<ruby=xyz>a</ruby>", surface.escape("<ruby=xyz>a</ruby>")]) {
      surface.set("line", text);
      found.push(surface.textCount("line"));
    }
    surface.dispose();
    return found;
  }, web);
  assert.deepEqual(counts, [2, 1, 18]);
});

test("live text can be drawn from outlines, and grown past a texture's reach", async () => {
  const surface = exported(
    "grown",
    `local word = param.text("word", "a", { chars = "a墨絵" })
    local shape = text { word, font = font.system "Noto Sans CJK JP", size = 1 }
    return surface { outlines = true, fill "black", shape:glow("teal", 0.4), shape:fill "white" }`,
  );
  await assertBothDraw(surface, { values: [["word", "墨絵"]] }, "--set", "word=墨絵");
});

test("live text under a live stroke changes between outlines and its atlas", async () => {
  const surface = exported(
    "stroked",
    `local word = param.text("word", "a", { chars = "ab墨絵" })
    local face, width = font.system "Noto Sans CJK JP", param.number("width", 0.04)
    return surface {
      fill "black",
      text { word, font = face, size = 0.4 }:move(-0.6, 0):stroke("gold", width),
      text { word, font = face, size = 0.4 }:move(0.6, 0):glow("teal", width),
      number { 100 * width, font = face, size = 0.4 }:move(0, -0.6):stroke("white", width),
    }`,
  );
  // The first width is finer than a texel, and the last takes the glow nearly to its limit.
  for (const width of [0.004, 0.04, 0.15]) {
    const values = [
      ["word", "墨b絵"],
      ["width", width],
    ];
    await assertBothDraw(surface, { values }, ...setFlags(values));
  }
});

test("an image can be replaced, by one of another shape and with alpha", async () => {
  paintLayers("first.png", "8x8", 'fill "red"');
  const second = paintLayers(
    "second.png",
    "32x16",
    'polygon { sides = 3, radius = 1 }:fill "#3366ccc0"',
  );
  const surface = exported(
    "stamped",
    'return surface { fill "white", stamp { param.image("logo", "first.png"), size = 1.4 } }',
  );
  await assertBothDraw(surface, {});
  await assertBothDraw(surface, { values: [["logo", urlOf(second)]] }, "--set", `logo=${second}`);

  const width = await page.evaluate(
    async (url, src) => {
      const material = await (await import(url)).createMaterial();
      await material.set("logo", Object.assign(new Image(), { src }));
      return material.get("logo").width;
    },
    surface.three,
    `${urlOf(second)}?unloaded`,
  );
  assert.equal(width, 32);
});

test("surfaces that differ only in their vertex stage share no program", async () => {
  write(
    "wipe.lua",
    "return function(x) return layer(function(p) return rgba(step(p.x, x), 0, 0, 1) end) end",
  );
  for (const phase of [1, 5]) {
    const source = `return surface { loop = 1, require "wipe"(atan(asin(sin(time + ${phase})))) }`;
    await assertBothDraw(exported(`wipe${phase}`, source), { keepsMaterial: true });
  }
});

test("a loop keeps its precision after a week", async () => {
  // A week is a whole number of these loops, but not of the float nearest to 0.7.
  const surface = exported(
    "looped",
    'return surface { loop = 0.7, circle { radius = 0.3 }:move(40 * time, 0):fill "white" }',
  );
  await assertBothDraw(surface, { time: 604800.01 }, "--time", "0.01");
});

test("a ticker with no loop is still in its place after a week", async () => {
  const surface = exported(
    "ticker",
    'return surface { text { "NEWS", size = 0.5 }:tile(2, 9):move(-time * 0.5, 0):fill "white" }',
  );
  await assertBothDraw(surface, { time: 604800.01 }, "--time", "0.01");
});

test("a board of 40 texts has few textures, and a frame's changes are one upload", async () => {
  const board = exported("board", readFileSync(join(ROOT, "examples/jobs/departures.lua")));
  const values = [
    ["time 1", ""],
    ["destination 2", "みなみ空港 西海本町"],
    ["track 5", "12"],
    ["remark 8", "Delayed 25 min."],
  ];
  const size = { width: 320, height: 160 };
  const expected = render(board.file, size, ...setFlags(values));
  for (const target of ["web", "three"])
    assertSame(await drawIn(page, target, board[target], { ...size, values }), expected, target);

  const three = readFileSync(join(SCRATCH, "board out/board.three.js"), "utf8");
  const samplers = new Set(three.match(/^uniform .*sampler2D \w+/gm)); // both stages declare them
  assert.ok(samplers.size > 0 && samplers.size <= 4, [...samplers].join());

  const uploads = await page.evaluate(
    (...given) => globalThis.hosts.countUploads(...given),
    board.web,
    values,
  );
  assert.ok(uploads.first > 0 && uploads.first <= 4, `${uploads.first} textures`);
  assert.deepEqual([uploads.changed, uploads.unchanged], [1, 0]);
  assert.deepEqual(page.warnings.splice(0), []);
});

test("a script types a line into the dialogue box", async () => {
  const box = exported("dialogue", readFileSync(join(ROOT, "examples/jobs/dialogue.lua")));
  const size = { width: 512, height: 160 };
  const line =
    "<ruby=やどや>宿屋</ruby>へようこそ！<hot>一晩</hot>で<coin/>20です。" +
    "<color=#8cf>魔王の城</color>へゆくのなら、道具もそろえておきなさいな。";
  for (const [target, typed] of Object.entries({ web: 12.5, three: 100 })) {
    const values = Object.entries({ speaker: "宿屋のあるじ", line, typed });
    const actual = await drawIn(page, target, box[target], { ...size, values, time: 0.4 });
    assertSame(actual, render(box.file, size, "--time", "0.4", ...setFlags(values)), target);
  }
  assert.deepEqual(page.warnings.splice(0), []);
});

test("the page shows the surface's mesh, which a drag turns", async () => {
  const surface = exported(
    "box",
    `return surface { mesh = "cube", lit = true, fill "teal", star { radius = 0.8 }:fill "gold" }`,
  );
  const size = { width: 192, height: 256 };
  const cpu = (...flags) => render(surface.file, size, "--background", "black", ...flags);
  const tab = await newPage();
  await tab.setViewport(size);
  await tab.goto(surface.index);
  await tab.waitForFunction(() => globalThis.surface);
  const before = await screenOf(tab);
  assertSame(before, cpu(), "the default view");

  await tab.mouse.move(100, 100);
  await tab.mouse.down();
  await tab.mouse.move(160, 60);
  await tab.mouse.up();
  await tab.mouse.wheel({ deltaY: 200 });
  await tab.waitForFunction(() => globalThis.surface.camera?.distance);
  const camera = await tab.evaluate(() => Object.values(globalThis.surface.camera).join());
  const after = await screenOf(tab);
  assert.ok(compare(before, after).block);
  assertSame(after, cpu("--camera", camera), "a turned view");
  await tab.close();

  const flat = await drawIn(page, "web", surface.web, { ...SIZE, flat: true });
  assertSame(flat, render(surface.file, SIZE, "--mesh", "none"), "the flat option");
});

test("a canvas with no style stays its size on a dense screen, and survives a lost context", async () => {
  const tab = await hostPage();
  await tab.setViewport({ width: 800, height: 600, deviceScaleFactor: 2 });
  const picture = await drawIn(tab, "webAfterLoss", named.web);
  assertSame(picture, render(named.file, { width: 600, height: 300 }), "a restored context");
  await tab.close();
});

test("on a screen scaled by 125%, the canvas has just the pixels that it covers", async (t) => {
  const scaled = await launch("--force-device-scale-factor=1.25");
  t.after(() => scaled.close());
  const [tab] = await scaled.pages();
  await tab.setViewport(null);
  await tab.goto(named.index);
  await tab.waitForFunction(() => globalThis.surface);
  const size = await tab.$eval("canvas", async (canvas) => {
    // Its edges are at 0.6 and 253.1 screen pixels across, and at 0 and 125.6 down.
    canvas.style = "position: fixed; left: 0.5px; top: 0; width: 202px; height: 100.48px";
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    return [canvas.width, canvas.height];
  });
  assert.deepEqual(size, [252, 126]);
});

test("a model that cannot be shown is refused by name", () => {
  write("bare.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
  for (const [mesh, cause] of [
    ["bare.obj", /bare\.obj.*UV/],
    ["gone.obj", /gone\.obj/],
  ]) {
    const source = `return surface { mesh = "${mesh}", circle { radius = 1 }:fill "red" }`;
    const run = trySumi("export", write("model.lua", source), "--to", "web", "-o", SCRATCH);
    assert.equal(run.status, 1);
    assert.match(run.stderr, cause);
    assert.throws(() => readFileSync(join(SCRATCH, "index.html")));
  }
});
