// Every example that the gallery offers opens without an error. The arguments choose among them.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { eventually } from "../web/tab.js";
import { PACKAGE } from "./site.js";
import { visit } from "./visit.js";

/** The examples that the gallery leaves out on purpose. */
const FOR_C_PROGRAMS = /^(c|opengl)\//;

test("the gallery's examples open", async (t) => {
  const tab = await visit(t, "", { viewport: { width: 730, height: 300 } });
  const { page } = tab;
  await tab.press("Examples");
  const links = await page.$$eval("a.card", (all) => all.map(({ hash }) => hash));
  await page.keyboard.press("Escape");
  const paths = links.map((link) => link.replace("#example=", ""));
  const chosen = process.argv.slice(2).filter((path) => !FOR_C_PROGRAMS.test(path));
  assert.ok(chosen.length, "name some examples");
  for (const path of chosen) assert.ok(paths.includes(path), `the gallery lacks ${path}`);
  for (const path of paths)
    assert.ok(existsSync(join(PACKAGE, "examples", path.replace(/lua$/, "png"))), path);

  for (const path of chosen) {
    await t.test(path, async () => {
      await page.$eval("#status", (status) => (status.textContent = ""));
      await page.goto(`${tab.site.url}#example=${path}`);
      await tab.assertStatus(/Live|Error/);
      await eventually(async () =>
        assert.equal(await page.title(), `${path.split("/").at(-1)} · sumi`),
      );
      assert.equal(await tab.textOf("#error-message"), "");
      assert.equal(await page.$("#stage.empty"), null);
    });
  }
});
