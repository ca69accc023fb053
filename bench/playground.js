// Times the playground from a keystroke to the new picture: `scripts/bench playground`.
// The browser compiles shaders and draws on the CPU here, so a GPU's times differ.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { visit } from "../tests/playground/visit.js";

const ROUNDS = 9;
const KEY_MILLISECONDS = 120;
/** Long enough for the shader to follow its draft. */
const PAUSE_MILLISECONDS = 1500;
/** An example, and a number in it that its shader is printed with. */
const SCENES = { "clock.lua": "0.14", "text/badge.lua": "0.62" };

/**
 * Runs in the page. `times` has the last key's, and those at which the last draft and the last new
 * shader's picture reached the screen.
 */
function watchScreen() {
  const times = (globalThis.times = {});
  addEventListener("keydown", ({ timeStamp }) => (times.key = timeStamp), { capture: true });

  // The browser tells when text reaches the screen, but not a canvas. So a dot joins the frame.
  function timeFrame(name) {
    const dot = Object.assign(document.createElement("div"), { textContent: "." });
    dot.setAttribute("elementtiming", name);
    Object.assign(dot.style, { position: "fixed", top: 0 });
    document.body.append(dot);
  }
  new PerformanceObserver((entries) => {
    for (const entry of entries.getEntries()) times[entry.identifier] = entry.presentationTime;
  }).observe({ type: "element" });

  const draft = document.getElementById("draft");
  new MutationObserver(() => timeFrame("draft")).observe(draft, { attributeFilter: ["width"] });
  const { prototype } = WebGL2RenderingContext;
  const { useProgram } = prototype;
  prototype.useProgram = function (program) {
    if (program !== this.getParameter(this.CURRENT_PROGRAM)) timeFrame("shader");
    useProgram.call(this, program);
  };
}

/** Types over the digit before the cursor. */
async function retypeDigit({ keyboard }, digit) {
  await keyboard.down("Shift");
  await keyboard.press("ArrowLeft");
  await keyboard.up("Shift");
  await keyboard.press(`${digit}`);
}

/** Types each round's digits, and returns the milliseconds from its last key to each picture. */
async function timeRounds(page, keys) {
  const rounds = [];
  for (let round = 1; round <= ROUNDS; round++) {
    for (let left = keys - 1; left >= 0; left--) {
      await retypeDigit(page, (round + left) % 10);
      await sleep(left ? KEY_MILLISECONDS : PAUSE_MILLISECONDS);
    }
    const { key, draft, shader } = await page.evaluate(() => globalThis.times);
    const picture = await page.$eval("#draft", (canvas) => canvas.toDataURL());
    assert.ok(key < draft && draft < shader, "a draft is missing, or its shader");
    assert.ok(picture !== rounds.at(-1)?.picture, "a draft shows no change");
    rounds.push({ draft: draft - key, shader: shader - key, picture });
  }
  return rounds;
}

function summary(rounds, stage) {
  const sorted = rounds.map((round) => Math.round(round[stage])).sort((a, b) => a - b);
  return `${stage} ${sorted[ROUNDS >> 1]} ms (at worst ${sorted.at(-1)})`;
}

for (const [example, number] of Object.entries(SCENES))
  for (const keys of [1, 4])
    // The browser's helpers clean up after a test.
    test(`${example}, the last of ${keys}`, async (t) => {
      const viewport = { width: 1280, height: 720 };
      const { page, replace, retype } = await visit(t, `#example=${example}`, { viewport });
      // An animation would take the processor that a GPU leaves free.
      await retype("Time in seconds", "1");
      await page.evaluate(watchScreen);
      // Each shader is new, so that none comes from a cache.
      const digits = String(Date.now() % 1000).padStart(3, "0");
      await replace(number, `${number}0${digits}`);
      await page.waitForFunction(() => globalThis.times.shader);
      for (let i = 0; i < digits.length; i++) await page.keyboard.press("ArrowLeft");
      const rounds = await timeRounds(page, keys);
      t.diagnostic(`${t.name}: ${summary(rounds, "draft")}, ${summary(rounds, "shader")}`);
    });
