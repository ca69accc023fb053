// Times the playground from a keystroke to the new picture: `scripts/bench playground`.
// The browser compiles shaders and draws on the CPU here, so a GPU's times differ.
import { test } from "node:test";
import { visit } from "../tests/playground/visit.js";

const KEYSTROKES = 9;
/** An example, and a number in it that its shader is printed with. */
const SCENES = { "clock.lua": "0.14", "text/badge.lua": "0.62" };

/** Runs in the page: for each key, times the first frame with a draft and the new shader's first draw. */
function watchKeys() {
  const { prototype } = WebGL2RenderingContext;
  const { linkProgram, drawElements } = prototype;
  let pressed, program, time;
  globalThis.times = [];
  const begin = ({ timeStamp }) => ([pressed, time] = [timeStamp, {}]);
  addEventListener("keydown", begin, { capture: true });
  addEventListener("beforeinput", (event) => time ?? begin(event), { capture: true });
  prototype.linkProgram = function (linked) {
    program = linked;
    linkProgram.call(this, linked);
  };
  prototype.drawElements = function (...values) {
    drawElements.apply(this, values);
    if (!program || this.getParameter(this.CURRENT_PROGRAM) !== program) return;
    this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
    globalThis.times.push(Object.assign(time, { drawn: performance.now() - pressed }));
    program = undefined;
  };

  // The browser tells when text reaches the screen, but not a canvas. So a dot joins each draft.
  const draft = document.getElementById("draft");
  new MutationObserver(() => {
    if (draft.hidden) return;
    const dot = Object.assign(document.createElement("div"), { textContent: "." });
    dot.setAttribute("elementtiming", "draft");
    Object.assign(dot.style, { position: "fixed", top: 0 });
    document.body.append(Object.assign(dot, { pressed, time }));
  }).observe(draft, { attributeFilter: ["hidden"] });
  new PerformanceObserver((entries) => {
    for (const { element, presentationTime } of entries.getEntries())
      element.time.draft = presentationTime - element.pressed;
  }).observe({ type: "element" });
}

for (const [example, number] of Object.entries(SCENES)) {
  // The browser's helpers clean up after a test.
  test(example, async (t) => {
    const { page, select, retype } = await visit(t, `#example=${example}`, {
      viewport: { width: 1280, height: 720 },
    });
    // An animation would take the processor that a GPU leaves free.
    await retype("Time in seconds", "1");
    await page.evaluate(watchKeys);
    // Each shader is new, so that none comes from a cache.
    const digits = String(Date.now() % 1000).padStart(3, "0");
    await select(number);
    await page.keyboard.sendCharacter(`${number}0${digits}`);
    await page.waitForFunction(() => globalThis.times.length);
    for (let i = 0; i < digits.length; i++) await page.keyboard.press("ArrowLeft");
    for (let key = 1; key <= KEYSTROKES; key++) {
      await page.keyboard.down("Shift");
      await page.keyboard.press("ArrowLeft");
      await page.keyboard.up("Shift");
      await page.keyboard.press(`${key}`);
      await page.waitForFunction((count) => globalThis.times.length > count, {}, key);
    }
    const times = await page.evaluate(() => globalThis.times.slice(1));
    const median = (stage) =>
      Math.round(
        times.map((time) => time[stage] ?? Infinity).sort((a, b) => a - b)[KEYSTROKES >> 1],
      );
    t.diagnostic(
      `${example}: medians of ${median("draft")} ms to the draft, and ${median("drawn")} to the shader's picture`,
    );
  });
}
