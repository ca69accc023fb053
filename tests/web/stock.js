// The exports in the projects that Vite makes for new users, as they come: `scripts/test-platforms sites`.
// SUMI_STOCK is a folder that holds them, with their packages installed.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { drawIn, hostPage, newPage } from "./browser.js";
import { assertSame, render, ROOT, setFlags, sumi } from "./sumi.js";
import { eventually } from "./tab.js";

const TYPED = join(ROOT, "tests/web/typed");
const SIGN = join(TYPED, "sign.lua");
const SIZE = { width: 640, height: 360 };
const LOCAL = { host: "127.0.0.1", port: 0 };
const decoder = await hostPage();

/** Adds the exports and these sources to a project, builds it as it says, and returns its Vite. */
async function build(name, sources) {
  const root = join(process.env.SUMI_STOCK, name);
  for (const target of ["web", "three"])
    sumi("export", SIGN, "--to", target, "-o", join(root, "src"));
  copyFileSync(join(TYPED, "uses.ts"), join(root, "src/uses.ts"));
  for (const [file, text] of Object.entries(sources)) writeFileSync(join(root, "src", file), text);
  execFileSync("npm", ["run", "--silent", "build"], { cwd: root, stdio: ["ignore", 2, 2] });
  const vite = createRequire(join(root, "index.html")).resolve("vite");
  return { vite: await import(pathToFileURL(vite)), root };
}

async function assertServes(t, server, expected) {
  const page = await newPage();
  t.after(() => page.close().then(() => server.close()));
  await page.goto(server.resolvedUrls.local[0]);
  await page.addStyleTag({
    content: "canvas { position: fixed; inset: 0 auto auto 0 } #b { top: 360px }",
  });
  await page.setViewport({ width: 800, height: 800 });
  for (const [selector, flags] of Object.entries(expected))
    await eventually(async () => {
      const base64 = await (await page.$(selector)).screenshot({ encoding: "base64" });
      assertSame(await drawIn(decoder, "decodePng", base64), render(SIGN, SIZE, ...flags), t.name);
    });
  assert.deepEqual(page.errors, []);
}

const MAIN = `import * as THREE from "three";
import { useCanvas, useThree } from "./uses.ts";

const canvas = (id: string) =>
  document.body.appendChild(Object.assign(document.createElement("canvas"), { id }, ${JSON.stringify(SIZE)}));
await useCanvas(canvas("a"));
const renderer = new THREE.WebGLRenderer({ canvas: canvas("b") });
renderer.render(await useThree(), new THREE.OrthographicCamera(-1, 1, 1, -1, -1, 1));
`;

const sets = (values) => setFlags(Object.entries(values));

test("both exports build and run in a TypeScript project", async (t) => {
  const { vite, root } = await build("vanilla-ts", { "main.ts": MAIN });
  const onCanvas = { back: "#008000", 'the "radius"': 0.1, weight: "bold", dots: "0,1" };
  await assertServes(t, await vite.preview({ root, preview: LOCAL }), {
    "#a": sets({ ...onCanvas, tints: "gold white", title: "a" }),
    "#b": sets({ back: "lime", tints: "gold", at: "-0.5,0" }),
  });
});

// Only the development server makes StrictMode run each effect twice.
test("the manual's component runs under React's StrictMode", async (t) => {
  const [, component] = /```tsx\n(.*?)```/s.exec(readFileSync(join(ROOT, "docs/web.md"), "utf8"));
  const { vite, root } = await build("react-ts", { "App.tsx": `${component}export default Sign;` });
  assert.match(readFileSync(join(root, "src/main.tsx"), "utf8"), /<StrictMode>/);
  const server = await (await vite.createServer({ root, server: LOCAL })).listen();
  await assertServes(t, server, { canvas: [] });
});
