// What the preview gives to copy: commands, the camera, and the line that places a decal.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { assertSame, forgiveSilhouette, paint, render, SCRATCH, SUMI, write } from "./sumi.js";
import { eventually, open, surface, WINDOW } from "./tab.js";

function runInShell(command) {
  const env = { ...process.env, PATH: `${dirname(SUMI)}:${process.env.PATH}` };
  execFileSync("sh", ["-c", command], { cwd: SCRATCH, env, stdio: "pipe" });
}

async function drag({ mouse }, right, down) {
  await mouse.move(200, 200);
  await mouse.down();
  await mouse.move(200 + right, 200 + down);
  await mouse.up();
}

const AWKWARD = "'$HOME' \"*\"\n\\";

test("the commands write what the page shows, with a chosen TGA file and any text", async (t) => {
  write("beyond/size.lua", "return 0.3");
  paint("it's/red.png", "red");
  const source = surface(`loop = 4, stamp { param.image("logo", "red.png"), size = 1 }:rotate(time),
    circle { radius = 0.2 }:move(fract(now) - 0.5, 0.6):fill(param.color("ink", "red")),
    text { param.text("a word", "A"), size = require "../beyond/size.lua" }:fill "white"`);
  const flags = ["--allow", "beyond", "--set", "ink=#123456"];
  const tab = await open(t, "it's/看板 $1.lua", source, { width: 420, height: 700 }, ...flags);
  const { page, press, textOf } = tab;
  const onePixel = [0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 24, 0, 128, 128, 0];
  await (await tab.field("logo")).uploadFile(write("teal.tga", Buffer.from(onePixel)));
  await tab.field("Reset logo", ":not([hidden])");
  await tab.retype("a word", AWKWARD);
  // In the evening a float's steps are 8 ms, and this lies halfway through one.
  await page.emulateTimezone("UTC");
  await page.evaluate(() => void (Date.prototype.getTime = () => 80000.2775 * 1000));
  await tab.retype("Time in seconds", "5.3");
  await page.click('[aria-label="White"]');

  const saved = await tab.savePng("看板 $1.png", 512);
  await press("Render command");
  assert.match(await textOf("#render-notes"), /teal\.tga in the current folder/);
  await tab.screenshot("render");
  const command = await textOf("#render-command code");
  assert.match(command, /--size 512x512 --time 1\.3 --now [\d:.]+ --background white/);
  runInShell(`${command} -o drawn.png`);
  assertSame(saved, await tab.readPng("drawn.png"), "the render command");
  await page.keyboard.press("Escape");

  await press("Export code");
  await page.locator("#targets ::-p-text(unity)").click();
  await page.waitForSelector('#source[aria-busy="false"]');
  await tab.screenshot("narrow-code");
  const { height } = await (await page.$("#source")).boundingBox();
  assert.ok(height > 350, `the code has ${height} pixels of 700`);

  await page.locator("#targets ::-p-text(three)").click();
  await eventually(async () => assert.match(await textOf("#files button"), /three/));
  await page.evaluate(
    () => (navigator.clipboard.writeText = async (text) => (globalThis.copied = text)),
  );
  await page.locator("#copy").click();
  runInShell(await textOf("#command code"));
  const imageOf = (module) => /"parameter": "logo".*?"data": "(.*?)"/s.exec(module)[1];
  const codeOf = (module) => module.replace(/"kind": "image", "value": ".*?"/, "");
  const written = readFileSync(join(SCRATCH, "out/看板 $1.three.js"), "utf8");
  const copied = await page.evaluate(() => globalThis.copied);
  assert.equal(imageOf(copied), imageOf(written));
  assert.ok(codeOf(copied) === codeOf(written));
});

test("the camera is as --camera takes it, and a click's line puts a decal under the click", async (t) => {
  const source = (settings, line) =>
    surface(`${settings}, ${line ? `circle { radius = 0.25 }:fill("red")${line}` : ""}`);
  const tab = await open(t, "decal.lua", surface(""), WINDOW);
  const { page, textOf } = tab;
  await page.click('[aria-label="Black"]');
  await page.$eval("#picture", (canvas) => (canvas.style.borderRadius = "0"));
  for (const [mesh, scale, camera, right, down] of [
    ["torus", "1,1,1", "20,40", -12, 50],
    ["cylinder", "3,0.6,2", "-160,25,4", -30, 45],
    ["cube", "1,1,1", "100,70", 12, -10],
  ]) {
    const settings = `mesh = "${mesh}", scale = { ${scale} }, camera = { ${camera} }`;
    tab.save(source(settings));
    await eventually(async () => assert.equal(await textOf("#camera"), `--camera ${camera}`));
    await drag(page, 25, 5);
    await eventually(async () => assert.notEqual(await textOf("#camera"), `--camera ${camera}`));
    assert.ok(await (await page.$("#spot")).isHidden(), "a drag is no click");
    const view = ["--mesh", mesh, "--scale", scale, ...(await textOf("#camera")).split(" ")];

    const box = await (await page.$("#picture")).boundingBox();
    const [x, y] = [Math.round(box.width / 2) + right, Math.round(box.height / 2) + down];
    await page.mouse.click(box.x + x, box.y + y);
    await page.waitForSelector("#spot", { visible: true });
    tab.save(source(settings, await textOf("#project")));

    const expected = render(tab.file, box, ...view, "--background", "black");
    const red = [...Array(box.width * box.height).keys()].filter(
      (i) => expected.bytes[4 * i] > 144,
    );
    const mean = (part) => red.reduce((sum, i) => sum + part(i) + 0.5, 0) / red.length;
    const miss = Math.hypot(
      mean((i) => i % box.width) - x,
      mean((i) => Math.floor(i / box.width)) - y,
    );
    assert.ok(
      red.length > 20 && miss < 0.75,
      `${mesh}: ${red.length} pixels, ${miss} from the click`,
    );
    await eventually(async () =>
      assertSame(forgiveSilhouette(await tab.picture(), expected, view), expected, mesh),
    );
  }
  await tab.screenshot("decal");
});
