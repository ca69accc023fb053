// The playground's package on a plain web server, under a sub-path. SUMI_PLAYGROUND names its folder.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";

assert.ok(process.env.SUMI_PLAYGROUND, "run scripts/test-platforms playground");
export const PACKAGE = resolve(process.env.SUMI_PLAYGROUND);

const SUB_PATH = "/some one/tools/";
/** As an old server, it does not know WebAssembly's. */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/**
 * Serves until the test ends. Each has a port of its own, and so empty storage in the browser.
 * `asked` lists the paths of its requests, from the playground's folder. One that is in `broken` fails.
 */
export async function serve(context) {
  const site = { asked: [], broken: new Set() };
  const server = createServer(async (request, response) => {
    const whole = decodeURIComponent(new URL(request.url, site.url).pathname);
    const path = whole.replace(SUB_PATH, "") || "index.html";
    site.asked.push(path);
    if (site.broken.has(path)) return response.writeHead(503).end();
    const body =
      whole.startsWith(SUB_PATH) && (await readFile(join(PACKAGE, path)).catch(() => {}));
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "Content-Type": type }).end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => (server.close(), server.closeAllConnections()));
  return Object.assign(site, {
    url: `http://127.0.0.1:${server.address().port}${encodeURI(SUB_PATH)}`,
  });
}
