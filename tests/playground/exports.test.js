// The playground's exports, held to the command's.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, SCRATCH, sumi, write } from "../web/sumi.js";
import { surface } from "../web/tab.js";
import { linkTo, visit } from "./visit.js";

/** Downloads the export that the tab shows, which must hold the same files as `folder`. */
async function assertZipHolds(tab, name, target, folder) {
  const stem = `${name}-${target}`;
  const zip = write(`${stem}.zip`, await tab.download("Download zip", `${stem}.zip`));
  execFileSync("unzip", ["-q", zip, "-d", join(SCRATCH, stem)]);
  execFileSync("diff", ["-r", join(SCRATCH, stem, name), folder], { stdio: "inherit" });
}

test("each export's zip is the command's folder, byte for byte", async (t) => {
  const tab = await visit(t);
  await tab.replace("radius = 0.3", "radius = 0.35");
  await tab.retype("accent as text", "#3366cc");
  const script = write("clock.lua", await tab.source());
  write("seal.png", readFileSync(join(ROOT, "examples/seal.png")));
  await tab.press("Export code");
  const targets = await tab.page.$$eval("#targets button", (all) => all.map((e) => e.textContent));
  assert.equal(targets[0], "unity");
  const compared = [];
  for (const [i, target] of targets.entries()) {
    await tab.page.click(`#targets :nth-child(${i + 1})`);
    await tab.page.waitForSelector('#source[aria-busy="false"]');
    if (!i) await tab.screenshot("export");
    const theirs = join(SCRATCH, `${target}-command`);
    const run = () =>
      sumi("export", script, "--to", target, "-o", theirs, "--set", "accent=#3366cc");
    if (await tab.page.$("#source.refused")) {
      const reason = await tab.textOf("#source");
      assert.throws(run, ({ stderr }) =>
        String(stderr).replaceAll(`${SCRATCH}/`, "").includes(reason),
      );
      continue;
    }
    run();
    await assertZipHolds(tab, "clock", target, theirs);
    compared.push(target);
  }
  t.diagnostic(`equal: ${compared}`);
  for (const target of ["unity", "godot", "web"]) assert.ok(compared.includes(target), target);
});

test("live text in the cut Japanese font exports as it does in the whole one", async (t) => {
  const source =
    surface(`text { param.text("name", "案内", { chars = charset.ascii .. charset.kana }),
    font = font.system "Noto Sans CJK JP", size = 0.3 }:fill "white"`);
  const tab = await visit(t, linkTo(source));
  const theirs = join(SCRATCH, "whole");
  sumi("export", write("sign.lua", source), "--to", "unity", "-o", theirs);
  await tab.press("Export code");
  await assertZipHolds(tab, "sign", "unity", theirs);
});
