// The playground in a tab, and what a user can do there besides what the preview's tab.js has.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { browser } from "../web/browser.js";
import { KEPT, render, SCRATCH, write } from "../web/sumi.js";
import { eventually, openTab } from "../web/tab.js";
import { serve } from "./site.js";

const WINDOW = { width: 900, height: 560 };

/** As docs/playground.md says to make one. */
export const linkTo = (source, file = "sign.lua") =>
  `#${new URLSearchParams({ file, code: deflateSync(source).toString("base64url") })}`;

/** Runs in the page: CodeMirror hangs its view on the element that is typed in. */
function findEditor() {
  globalThis.editor = () => document.querySelector(".cm-content").cmTile.view;
}

/** Opens a tab. It fails the test if the page throws, or asks anything of another address. */
export async function visit(t, fragment = "", { site, viewport = WINDOW } = {}) {
  site ??= await serve(t);
  const tab = await openTab(t, site.url + fragment, viewport);
  const { page } = tab;
  const thrown = [];
  page.on("pageerror", ({ message }) => thrown.push(message));
  t.after(() => {
    assert.deepEqual(thrown, []);
    assert.deepEqual(
      tab.requests.filter((url) => !url.startsWith(site.url) && !url.startsWith("data:")),
      [],
    );
  });
  await page.evaluateOnNewDocument(findEditor);
  await page.evaluate(findEditor);
  await tab.assertStatus(/Live|Error|ライブ/);
  const source = () => page.evaluate(() => globalThis.editor().state.doc.toString());

  /** Selects the first such text, or else all. */
  async function select(text) {
    const all = await source();
    const anchor = all.indexOf((text ??= all));
    assert.ok(anchor >= 0, `the script has no ${text}:\n${all}`);
    await page.focus(".cm-content");
    const selection = { anchor, head: anchor + text.length };
    await page.evaluate((given) => globalThis.editor().dispatch(given), { selection });
  }

  return {
    ...tab,
    site,
    source,
    select,
    screenshot: (name) => page.screenshot({ path: join(KEPT, `playground-${name}.png`) }),
    assertText: (selector, pattern) =>
      eventually(async () =>
        assert.match(await page.$eval(selector, (e) => e.textContent), pattern),
      ),
    assertSource: (pattern) => eventually(async () => assert.match(await source(), pattern)),

    /** Waits for what `sumi render` draws of that script, beside the files of SCRATCH. */
    shows: (script, ...flags) =>
      tab.assertShows(t.name, (size) => render(write("expected.lua", script), size, ...flags)),

    async replace(text, typed) {
      await select(text);
      await page.keyboard.sendCharacter(typed);
    },

    async drop(...files) {
      const session = await page.createCDPSession();
      const data = { items: [], files, dragOperationsMask: 1 };
      for (const type of ["dragEnter", "dragOver", "drop"])
        await session.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
    },

    /** Presses a button, and returns the file of that name that it gives. */
    async download(label, name) {
      const downloadPath = mkdtempSync(join(SCRATCH, "downloads-"));
      const session = await browser.target().createCDPSession();
      await session.send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath });
      await tab.press(label);
      return eventually(() => readFileSync(join(downloadPath, name)));
    },
  };
}
