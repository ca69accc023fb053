// The preview, as people really use it: input methods, keys, narrow windows, tabs and restarts.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startPreview } from "./previewing.js";
import { assertSame, paint, render, write } from "./sumi.js";
import { eventually, open, openTab, surface, WINDOW } from "./tab.js";

/** Shows unfinished text in the focused field, as an input method does. */
async function compose(page, text) {
  const session = await page.createCDPSession();
  const caret = { selectionStart: text.length, selectionEnd: text.length };
  await session.send("Input.imeSetComposition", { text, ...caret });
}

test("an input method's word shows as it is composed, and outlasts a save", async (t) => {
  const source = (radius) =>
    surface(`circle { radius = param.number("radius", ${radius}) }:fill "teal",
      text { param.text("題", ""), font = font.system "Noto Sans CJK JP", size = 0.6 }:fill "white"`);
  const { page, field, save, shows, valueOf } = await open(t, "作品 1/看板.lua", source(0.3));
  await (await field("題")).focus();
  await compose(page, "すみ");
  await shows("題=すみ");
  save(source(0.6));
  await shows("題=すみ");
  await page.keyboard.sendCharacter("墨");
  await shows("題=墨");
  assert.deepEqual([await valueOf("題"), await page.title()], ["墨", "看板.lua · sumi"]);
});

test("text that the font lacks is an error once it is finished, and saves still show", async (t) => {
  const source = (color) => surface(`text { param.text("word", "A"), size = 1 }:fill "${color}"`);
  const tab = await open(t, "ascii.lua", source("white"));
  await tab.retype("word", "B");
  await tab.shows("word=B");
  const answered = tab.page.waitForResponse((response) =>
    response.request().postData()?.includes("ｓ"),
  );
  await compose(tab.page, "ｓ");
  await answered;
  await tab.shows("word=B");
  assert.equal(await tab.textOf("#status"), "Live");

  await tab.page.keyboard.sendCharacter("墨");
  await tab.assertStatus(/Error/);
  assert.match(await tab.textOf("#error-message"), /"word".*U\+58A8/);
  tab.save(source("gold"));
  await tab.shows();
});

test("a value outlasts its parameter's absence, but not a change of kind", async (t) => {
  const disc = (radius) => surface(`circle { radius = ${radius} }:fill "gold"`);
  const { page, retype, save, shows } = await open(t, "kinds.lua", disc('param.number("a", 0.3)'));
  const names = () => page.$$eval(".control h3", (all) => all.map((h3) => h3.textContent));
  await retype("a", "0.8", '[type="number"]');
  await shows("a=0.8");
  for (const [radius, controls, ...values] of [
    ['param.number("b", 0.5) * param.number("a", 0.3)', ["b", "a"], "a=0.8"],
    ['param.vec2("a", { 0.2, 0 }).x', ["a"]],
    ["0.6", []],
    ['param.number("a", 0.1)', ["a"], "a=0.8"],
  ]) {
    save(disc(radius));
    await shows(...values);
    assert.deepEqual(await names(), controls);
  }
  assert.deepEqual(page.errors, []);
});

test("fields take what designers type, and never show a stale value", async (t) => {
  const source = surface(
    'star { radius = 0.5 }:move(param.vec2("at", { 0, 0 })):fill(param.color("ink", "red"))',
  );
  const { page, field, retype, shows, textOf, valueOf } = await open(t, "fields.lua", source);
  await retype("ink as text", "no colour");
  assert.ok(await (await field("Reset ink")).isHidden());
  for (const [typed, color] of [
    ["FFB52E", "#ffb52e"],
    ["＃３３ｃｃ９９ ", "#33cc99"],
  ]) {
    await retype("ink as text", typed);
    await shows(`ink=${color}`);
  }
  await (await field("ink")).focus();
  await retype("ink as text", "#1234");
  await page.keyboard.type("5");
  assert.match(await textOf("#controls"), /“#12345” is not a colour/);
  await shows("ink=#33cc99");

  await (await field("at x")).focus();
  await (await page.$(".pad")).click({ offset: { x: 54, y: 36 } });
  assert.ok(Math.abs((await valueOf("at x")) - 0.5) < 0.05);
});

test("a chosen image stays when its file is saved over, or a wrong one is chosen", async (t) => {
  paint("plain.png", "red");
  const source = (size) => surface(`stamp { param.image("logo", "plain.png"), size = ${size} }`);
  const { page, field, save, shows, textOf } = await open(t, "chosen.lua", source(1));
  const kept = `logo=${paint("kept.png", "teal")}`;
  await (await field("logo")).uploadFile(paint("chosen.png", "teal"));
  await shows(kept);
  paint("chosen.png", "gold");
  await (await field("logo")).uploadFile(write("notes.png", "words"));
  await eventually(async () => assert.match(await textOf(".complaint"), /Cannot read notes\.png/));
  save(source(1.5));
  await shows(kept);
  await page.reload();
  await shows(kept);
});

test("the space bar plays after a click, and a time can be typed", async (t) => {
  const source = surface('circle { radius = 0.3 }:move(time - 101, 0):fill "gold"');
  const { page, file, field, press, retype, assertShows } = await open(t, "keys.lua", source);
  await press("flat");
  await page.keyboard.press("Space");
  await field("Play");
  await retype("Time in seconds", "101.25");
  await assertShows("typed time", (size) => render(file, size, "--time", "101.25"));
  await page.keyboard.press("Space");
  await field("Pause");
});

test("a flat picture zooms about the pointer, and by the keyboard", async (t) => {
  const star = 'star { radius = 0.9 }:fill "gold"';
  const { page, shows, assertShows } = await open(t, "zoomed.lua", surface(star));
  await page.$eval("#stage", (stage) => (stage.style = "width: 200px; height: 200px"));
  const showsStar = (transform) => {
    const file = write("enlarged.lua", surface(star + transform));
    return assertShows("zoom", (size) => render(file, size));
  };
  const { x, y, width, height } = await (await page.$("#picture")).boundingBox();
  const corner = [Math.ceil(x + 0.75 * width), Math.ceil(y + 0.25 * height)];
  const pointer = [(2 * (corner[0] - x)) / width - 1, 1 - (2 * (corner[1] - y)) / height];
  await page.mouse.move(...corner);
  await page.mouse.wheel({ deltaY: -800 });
  await showsStar(`:move(-vec2(${pointer})):scale(${Math.E}):move(${pointer})`);

  await page.focus("#picture");
  for (const key of ["0", "+", "+", "ArrowRight"]) await page.keyboard.press(key);
  await showsStar(`:scale(2):move(${-50 / width}, 0)`);
  await page.click("#picture", { count: 2 });
  await shows();
});

test("a long banner saves whole", async (t) => {
  const source = surface('aspect = 64, star { radius = 1 }:move(60, 0):fill "gold"');
  const { file, savePng } = await open(t, "banner.lua", source);
  const png = await savePng("banner.png", 1024);
  assertSame(png, render(file, { width: 1024, height: 16 }), "banner");
});

test("a narrow window on a dense screen keeps the picture in sight, and sharp", async (t) => {
  const radius = [..."abcdefgh"].map((name) => `param.number("${name}", 0.1)`).join(" + ");
  const viewport = { width: 380, height: 600, deviceScaleFactor: 2 };
  const source = surface(`circle { radius = ${radius} }:fill "gold"`);
  const { page, retype, shows, screenshot } = await open(t, "narrow.lua", source, viewport);
  await retype("h", "0", '[type="number"]');
  assert.ok(await (await page.$("#picture")).isIntersectingViewport({ threshold: 1 }));
  await shows("h=0");
  await screenshot("narrow");
});

test("a file that is broken from the start shows once it is mended", async (t) => {
  const tab = await open(t, "broken.lua", 'return surface {\n  fill "red"，\n}');
  assert.match(await tab.textOf(".faulty"), /fill "red"，/);
  assert.ok(await tab.page.$("#png:disabled"));
  assert.doesNotMatch(await tab.textOf("aside"), /none yet/);
  tab.save(surface(""));
  await tab.shows();
  await tab.assertStatus(/Live/);
});

test("each tab has its own text, and follows saves", async (t) => {
  const source = (color) => surface(`text { param.text("word", "A"), size = 1 }:fill "${color}"`);
  const first = await open(t, "tabs.lua", source("white"));
  await first.retype("word", "B");
  const second = await openTab(t, first.preview.url, WINDOW);
  await second.assertStatus(/Live/);
  first.save(source("gold"));
  await second.assertShows("second tab", (size) => render(first.file, size));
  await first.page.bringToFront();
  await first.shows("word=B");
});

test("it says when the command stops, and keeps its values only for the same file", async (t) => {
  const source = surface('text { param.text("word", "A"), size = 1 }:fill "white"');
  const tab = await open(t, "restarted.lua", source);
  const restart = (name) => startPreview(t, name, "--port", new URL(tab.preview.url).port);
  await tab.preview.stop();
  await tab.retype("word", "B");
  await tab.assertStatus(/Stopped/);
  assert.equal(await tab.textOf("#error-message"), "");
  const again = await restart("./restarted.lua");
  await tab.shows("word=B");
  await tab.assertStatus(/Live/);
  await tab.page.reload();
  await tab.shows("word=B");

  await again.stop();
  await restart(write("another.lua", source));
  await tab.shows();
});

test("the keys work as in any form", async (t) => {
  const source = surface(`circle { radius = param.number("radius", 0.5, { min = 0, max = 1 }) }
    :fill(param.color("ink", "gold"))`);
  const { page, field, valueOf } = await open(t, "form.lua", source);
  await page.focus("#scrubber");
  for (const key of ["Tab", "Tab", "Tab", "ArrowUp"]) await page.keyboard.press(key);
  assert.equal(await valueOf("radius", '[type="number"]'), "0.51");
  const space = { key: " ", bubbles: true, cancelable: true };
  const press = (swatch, key) => swatch.dispatchEvent(new KeyboardEvent("keydown", key));
  assert.ok(await (await field("ink")).evaluate(press, space), "the swatch keeps its key");
  await page.evaluate(() => new Promise(requestAnimationFrame));
  assert.ok(await page.$('[aria-label="Pause"]'));
});

test("the time stays when the loop changes, and an endless script is not called live", async (t) => {
  const source = (loop) => surface(`loop = ${loop}`);
  const tab = await open(t, "loop.lua", source(2), WINDOW, "--script-seconds", "1");
  await tab.retype("Time in seconds", "4.5");
  await tab.page.focus("#picture");
  tab.save(source(3));
  await eventually(async () => assert.equal(await tab.textOf("#loop"), "/ 3.00 s"));
  assert.equal(await tab.valueOf("Time in seconds"), "0.50");
  await tab.page.$eval("#status", (status) => {
    const note = () => (globalThis.wasRunning ||= status.textContent === "Running…");
    new MutationObserver(note).observe(status, { childList: true });
  });
  tab.save("while true do end");
  await tab.assertStatus(/Error/);
  assert.ok(await tab.page.evaluate(() => globalThis.wasRunning));
});

test("a draft shows the change while a slow shader compiles, and then gives way", async (t) => {
  const source = (sides) =>
    surface(`aspect = 2, polygon { sides = ${sides}, radius = param.number("r", 0.3) }:fill "red"`);
  const tab = await open(t, "slow.lua", source(3));
  await tab.retype("r", "0.7", '[type="number"]');
  await tab.compileIn(200);
  tab.save(source(4));
  await tab.shows("r=0.7");

  await tab.compileIn(Infinity);
  tab.save(source(5));
  await tab.assertShows("draft", (size) => render(tab.file, size, "--set", "r=0.7"), "#draft");
  const boxOf = async (selector) => (await tab.page.$(selector)).boundingBox();
  assert.deepEqual(await boxOf("#draft"), await boxOf("#picture"));

  await tab.compileIn(0);
  await tab.shows("r=0.7");
  await tab.page.waitForSelector("#draft", { hidden: true });

  await tab.compileIn(Infinity);
  tab.save(source(6));
  await tab.page.waitForSelector("#draft", { visible: true });
  await tab.page.click("#picture");
  assert.ok(await tab.page.$eval("#draft", (draft) => draft.hidden), "a click uncovers the canvas");
});
