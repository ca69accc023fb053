// The preview's page in a tab, and what a user can do and see there.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { browser, drawIn, hostPage, newPage } from "./browser.js";
import { saveByRenaming, startPreview } from "./previewing.js";
import { assertSame, KEPT, render, SCRATCH, write } from "./sumi.js";

const PATIENCE = Number(process.env.SUMI_PATIENCE ?? 60000); // milliseconds
const decoder = await hostPage();

/** Tries until the check passes, for the page takes its time. */
export async function eventually(check) {
  for (const deadline = Date.now() + PATIENCE; ; await sleep(100)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** Runs in the page. */
function slowCompiler(milliseconds) {
  const isFirst = !("compileTime" in globalThis);
  globalThis.compileTime = milliseconds;
  if (!isFirst) return;
  const { prototype } = WebGL2RenderingContext;
  const { getProgramParameter } = prototype;
  prototype.getProgramParameter = function (program, name) {
    const { COMPLETION_STATUS_KHR } = this.getExtension("KHR_parallel_shader_compile");
    const taken = performance.now() - (program.firstAsked ??= performance.now());
    if (name === COMPLETION_STATUS_KHR && taken < globalThis.compileTime) return false;
    return getProgramParameter.call(this, program, name);
  };
}

/** Opens the page until the test ends. */
export async function openTab(context, url, viewport) {
  const page = await newPage();
  context.after(() => page.close());
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
  await page.setViewport(viewport);
  await page.goto(url);

  const field = (label, type = "") => page.waitForSelector(`${type}[aria-label="${label}"]`);
  const textOf = (selector) => page.$eval(selector, (element) => element.innerText);
  const press = (label) => page.locator(`button::-p-text(${label})`).click();

  /** A canvas as the page last drew it, with nothing over it. */
  async function picture(canvas = "#picture") {
    const fade = (opacity) =>
      page.$$eval(
        `${canvas} ~ *`,
        (all, to) => all.forEach(({ style }) => (style.opacity = to)),
        opacity,
      );
    await fade("0");
    const base64 = await (await page.$(canvas)).screenshot({ encoding: "base64" });
    await fade("");
    return drawIn(decoder, "decodePng", base64);
  }

  async function readPng(name) {
    const png = await eventually(() => readFileSync(join(SCRATCH, name), "base64"));
    return drawIn(decoder, "decodePng", png);
  }

  return {
    page,
    readPng,
    requests,
    field,
    textOf,
    press,
    picture,
    valueOf: async (label, type) => (await field(label, type)).evaluate((input) => input.value),
    screenshot: (name) => page.screenshot({ path: join(KEPT, `preview-${name}.png`) }),
    assertStatus: (pattern) =>
      eventually(async () => assert.match(await textOf("#status"), pattern)),

    /** Waits for the picture that `expected` gives for the canvas's size. */
    assertShows(name, expected, canvas) {
      const bySize = {};
      return eventually(async () => {
        const actual = await picture(canvas);
        const wanted = (bySize[`${actual.width}x${actual.height}`] ??= expected(actual));
        assertSame(actual, wanted, `preview ${name}`);
      });
    },

    /** From now on a shader takes this long to compile. With Infinity it waits for the next call. */
    compileIn: (milliseconds) => page.evaluate(slowCompiler, milliseconds),

    async retype(label, text, type) {
      await (await field(label, type)).evaluate((input) => (input.focus(), input.select()));
      await page.keyboard.sendCharacter(text);
    },

    async savePng(name, size) {
      const session = await browser.target().createCDPSession();
      await session.send("Browser.setDownloadBehavior", {
        behavior: "allow",
        downloadPath: SCRATCH,
      });
      await page.select("#png-size", `${size}`);
      await press("Save PNG");
      return readPng(name);
    },
  };
}

export const WINDOW = { width: 760, height: 400 };
export const surface = (layers) => `return surface { fill "#203040", ${layers} }`;

/** Previews a new file. `shows` waits for what `sumi render` draws of it with those values. */
export async function open(t, name, source, viewport = WINDOW, ...flags) {
  const file = write(name, source);
  const preview = await startPreview(t, name, ...flags);
  const tab = await openTab(t, preview.url, viewport);
  await tab.assertStatus(/Live|Error/);
  return {
    ...tab,
    file,
    preview,
    save: (contents) => saveByRenaming(file, contents),
    shows: (...values) =>
      tab.assertShows(t.name, (size) => render(file, size, ...values.flatMap((v) => ["--set", v]))),
  };
}
