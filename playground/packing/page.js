// The page: the preview's HTML with the playground's parts, and its scripts and styles bundled.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { build } from "esbuild";

const PREVIEW = "cli/preview/page";

/** The preview and the npm package each have the web export's runtime as their `web` folder. @type {import("esbuild").Plugin} */
const RUNTIME = {
  name: "runtime",
  setup: ({ onResolve }) =>
    onResolve({ filter: /^\.(.*\/|\/)web\/[^/]*$/ }, ({ path }) => ({
      path: resolve("src/export/web", basename(path)),
    })),
};

function html() {
  let page = readFileSync(`${PREVIEW}/index.html`, "utf8");
  const parts = readFileSync("playground/page/parts.html", "utf8").split(/^(?=<!-- before )/m);
  for (const part of parts.slice(1)) {
    const [comment, tag] = /^<!-- before (.*) -->\n/.exec(part) ?? [];
    if (!comment || !page.includes(tag)) throw new Error(`the preview's page has no ${tag}`);
    page = page.replace(tag, () => part.slice(comment.length) + tag);
  }
  return page;
}

/** The terms of each npm package that has code in those files. @param {string[]} inputs */
function licences(inputs) {
  const folders = inputs.flatMap((path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  /** @param {string} folder */
  const terms = (folder) =>
    `==> ${folder.replace(/.*node_modules\//, "")} <==\n${readFileSync(join(folder, "LICENSE"))}`;
  return [...new Set(folders)].sort().map(terms).join("\n");
}

/** @param {string} folder */
export async function addPage(folder) {
  const { metafile } = await build({
    entryPoints: {
      main: "playground/page/main.js",
      style: "playground/page/style.css",
      worker: "playground/worker/main.js",
    },
    outdir: folder,
    bundle: true,
    format: "esm",
    target: "es2022",
    minify: true,
    metafile: true,
    plugins: [RUNTIME],
  });
  writeFileSync(join(folder, "index.html"), html());
  copyFileSync(`${PREVIEW}/icon.svg`, join(folder, "icon.svg"));
  writeFileSync(join(folder, "licenses/javascript.txt"), licences(Object.keys(metafile.inputs)));
}
