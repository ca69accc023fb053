// Headless Chromium, and a server that gives it the tests' own files.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join, relative } from "node:path";
import { after } from "node:test";
import puppeteer from "puppeteer-core";
import { ROOT, SCRATCH } from "./sumi.js";

// WebGL runs on Mesa's llvmpipe. Chromium's own SwiftShader has sines coarse enough to move an edge,
// and is slow over long constant arrays; but it is what WebGPU can run on with no GPU.
export const launch = (...flags) =>
  puppeteer.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    pipe: true,
    env: { ...process.env, EGL_PLATFORM: "surfaceless", LIBGL_ALWAYS_SOFTWARE: "1" },
    args: [
      "--no-sandbox", // CI runs as root
      "--use-angle=gl-egl",
      "--ignore-gpu-blocklist",
      "--enable-gpu",
      "--enable-unsafe-webgpu",
      "--use-webgpu-adapter=swiftshader",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      ...flags,
    ],
  });

export const browser = await launch();

const FOLDERS = {
  scratch: SCRATCH,
  tests: join(ROOT, "tests/web"),
  three: process.env.SUMI_THREE ?? join(ROOT, "node_modules/three/build"),
  addons: join(ROOT, "node_modules/three/examples/jsm"),
};
const BLANK_PAGE = `<!doctype html><link rel="icon" href="data:,">
<script type="importmap">{"imports": {
  "three": "/three/three.module.js", "three/webgpu": "/three/three.webgpu.js",
  "three/addons/": "/addons/"
}}</script>`;

const server = createServer(async (request, response) => {
  const [, folder, ...path] = new URL(request.url, "http://127.0.0.1").pathname.split("/");
  try {
    const file = folder && join(FOLDERS[folder], ...path.map(decodeURIComponent));
    const body = file ? await readFile(file) : BLANK_PAGE;
    response.setHeader("Content-Type", file.endsWith(".js") ? "text/javascript" : "text/html");
    response.end(body);
  } catch {
    response.writeHead(404).end();
  }
});
await once(server.listen(0, "127.0.0.1"), "listening");
const ORIGIN = `http://127.0.0.1:${server.address().port}`;

after(async () => {
  await browser.close();
  server.close();
});

/** Where a page finds a file that is under SCRATCH. */
export const urlOf = (path) =>
  `/scratch/${relative(SCRATCH, path).split("/").map(encodeURIComponent).join("/")}`;

/** A tab, with lists of the `errors` and `warnings` that it logs. */
export async function newPage() {
  const page = Object.assign(await browser.newPage(), { errors: [], warnings: [] });
  page.on("pageerror", (error) => page.errors.push(error.message));
  page.on("console", (message) => {
    if (message.type() === "error") page.errors.push(message.text());
    if (message.type() === "warn") page.warnings.push(message.text());
  });
  return page;
}

/** A blank tab, in which `hosts` is that module of this folder. */
export async function hostPage(module = "hosts.js") {
  const page = await newPage();
  await page.goto(ORIGIN);
  await page.evaluate(
    async (url) => void (globalThis.hosts = await import(url)),
    `/tests/${module}`,
  );
  return page;
}

/** Calls a function of `hosts` that draws, and returns its picture. */
export async function drawIn(page, host, ...values) {
  const { width, height, base64 } = await page.evaluate(
    (name, given) => globalThis.hosts[name](...given),
    host,
    values,
  );
  assert.deepEqual(page.errors.splice(0), []);
  return { width, height, bytes: Buffer.from(base64, "base64") };
}
