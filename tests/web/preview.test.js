// One session with the preview, from the first picture to an export, in a real browser.
// Its screenshots are left in the build folder.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { browser } from "./browser.js";
import { saveByRenaming, startPreview } from "./previewing.js";
import {
  assertSame,
  compare,
  paintLayers,
  render,
  SCRATCH,
  setFlags,
  sumi,
  write,
} from "./sumi.js";
import { eventually, openTab } from "./tab.js";

const SOURCE = `local accent = param.color("accent", "#ff5a36")
local radius = param.number("radius", 0.3, { min = 0, max = 0.8 })
local face = font.system { "Noto Sans CJK JP", fallback = font.system { "Noto Naskh Arabic" } }

return surface {
  loop = 4,
  fill "#101418",
  grid { cell = 0.25, width = 0.006, color = "#2a3440" },
  star { radius = radius }:rotate(time * pi / 10):move(param.vec2("centre", { 0, 0.3 })):fill(accent),
  text { param.text("title", "sumi"), font = face, size = 0.3 }:move(0, -0.55):fill "white",
  stamp { param.image("badge", "badge.png"), at = { 0.8, 0.8 }, size = 0.25 },
}
`;

const drawBadge = (name, color) =>
  paintLayers(name, "16x16", `circle { radius = 0.8 }:fill "${color}"`);

test("the preview", async (t) => {
  drawBadge("badge.png", "#2a3440");
  const file = write("sign.lua", SOURCE);
  const preview = await startPreview(t, "sign.lua");
  const tab = await openTab(t, preview.url, { width: 960, height: 560 });
  const { page, requests, field, textOf, valueOf, press, retype, picture, screenshot } = tab;

  /** What the picture should show, as flags of `sumi render`. */
  const wanted = { file, time: 0, view: [], values: new Map() };
  const sets = () => setFlags([...wanted.values]);
  const cpu = (size) =>
    render(wanted.file, size, "--time", `${wanted.time}`, ...sets(), ...wanted.view);
  const assertShown = (step) => tab.assertShows(step, cpu);

  await t.test("plays, pauses and scrubs", async () => {
    await field("title");
    await page.click('[aria-label="Black"]');
    await eventually(async () => assert.match(await valueOf("Time in seconds"), /^[1-3]/));
    assert.equal(await textOf("#loop"), "/ 4.00 s");
    await page.click("#play");
    await field("Play");
    await page.click("#scrubber");
    wanted.time = await page.$eval("#scrubber", (scrubber) => scrubber.valueAsNumber);
    assert.ok(Math.abs(wanted.time - 2) < 0.05);
    await assertShown("scrubbed");
  });

  await t.test("has a working control for each parameter", async () => {
    await (await field("radius", '[type="range"]')).click();
    const radius = await valueOf("radius", '[type="number"]');
    assert.ok(Math.abs(radius - 0.4) < 0.02);
    await retype("accent as text", "gold");
    await (await page.$(".pad")).click({ offset: { x: 27, y: 27 } });
    const badge = drawBadge("other.png", "tomato");
    await (await field("badge")).uploadFile(badge);
    const centre = await page.$$eval('[aria-label^="centre "]', (xy) => xy.map((n) => n.value));
    assert.ok(Math.hypot(Number(centre[0]) + 0.25, centre[1] - 0.25) < 0.05);
    wanted.values = new Map(Object.entries({ radius, accent: "gold", centre, badge }));
    await assertShown("controls");

    for (const name of ["accent", "centre", "badge"]) {
      await (await field(`Reset ${name}`)).click();
      wanted.values.delete(name);
    }
    await assertShown("reset");
  });

  await t.test("has the library shape what is typed", async () => {
    for (const title of ["سلام 123", '<b>&"x"</b>', "墨で描く"]) {
      await retype("title", title);
      wanted.values.set("title", title);
      await assertShown("text");
    }
    await screenshot("flat");
  });

  await t.test("follows a save, and keeps the values", async () => {
    const before = await picture();
    saveByRenaming(file, SOURCE.replace("#101418", "#14263a").replace("#ff5a36", "#ffb347"));
    await assertShown("saved");
    assert.ok(compare(before, await picture()).share > 0.5);
  });

  await t.test("shows an error over the last good picture, until it is mended", async () => {
    wanted.file = write("good.lua", readFileSync(file));
    write("sign.lua", SOURCE.replace("star {", "stra --[[<b>]] {"));
    await page.waitForSelector("#error", { visible: true });
    assert.match(await textOf("#error-message"), /^sign\.lua:9: .*stra/);
    assert.match(await textOf(".faulty"), /^ {2}stra --\[\[<b>\]\] \{/);
    await screenshot("error");
    await assertShown("broken");

    wanted.file = write("sign.lua", SOURCE);
    await page.waitForSelector("#error", { hidden: true });
    await assertShown("mended");
  });

  await t.test("saves a PNG", async () => {
    assertSame(await tab.savePng("sign.png", 512), cpu({ width: 512, height: 512 }), "PNG");
  });

  await t.test("orbits a mesh, and keeps the camera across a save", async () => {
    write("sign.lua", SOURCE.replace("loop = 4,", 'loop = 4, mesh = "cube", lit = true,'));
    await page.waitForSelector(".on-mesh");
    await page.mouse.move(300, 300);
    await page.mouse.down();
    await page.mouse.move(325, 290);
    await page.mouse.up();
    await page.$eval("#picture", (canvas) => (canvas.style.borderRadius = "0"));
    const { yaw, pitch } = (await (await fetch(`${preview.url}surface`)).json()).picture.mesh;
    wanted.view = ["--background", "black", "--camera", `${yaw - 10},${pitch - 4}`];
    await assertShown("orbited");
    write("sign.lua", readFileSync(file, "utf8").replace("#101418", "#26364a"));
    await assertShown("saved on a mesh");

    await press("sphere");
    wanted.view = ["--background", "black", "--mesh", "sphere"];
    await assertShown("sphere");
    await press("cube");
    await page.click('[aria-label="Checks"]');
    await screenshot("mesh");
  });

  await t.test("copies the code that the command exports", async () => {
    const permissions = ["clipboard-read", "clipboard-sanitized-write"];
    await browser.defaultBrowserContext().overridePermissions(preview.url, permissions);
    await press("Export code");
    await page.locator("#targets ::-p-text(three)").click();
    await eventually(async () => assert.equal(await textOf("#files button"), "sign.three.js"));
    await page.locator("#copy").click();
    await eventually(async () => assert.equal(await textOf("#copy"), "Copied"));
    await screenshot("code");
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    sumi("export", file, "--to", "three", "-o", SCRATCH, ...sets());
    assert.ok(copied === readFileSync(join(SCRATCH, "sign.three.js"), "utf8"));

    await page.locator("#targets ::-p-text(twigl)").click();
    await page.waitForSelector("#source.refused");
    await page.keyboard.press("Escape");
  });

  await t.test("asked for nothing but its own server, and logged no error", () => {
    const foreign = requests.filter((url) => !url.replace("blob:", "").startsWith(preview.url));
    assert.deepEqual([foreign.filter((url) => !url.startsWith("data:")), page.errors], [[], []]);
  });
});
