// Reading a script's files from the site that it is on, by the rule that the command has for disks.
import { normalise } from "./files.js";
/** @import { Reader } from "./files.js" */

/** @param {URL} url */
const pathOf = (url) => decodeURIComponent(url.pathname);
/** @param {string} path */
const folderOf = (path) => path.replace(/[^/]*$/, "");

/** A development server answers with its page for any file that it lacks. @param {Response} response */
export const isPage = ({ headers }) => headers.get("content-type")?.startsWith("text/html");

/**
 * The script's path on its site, and a reader that keeps to its folder, the page's and the allowed.
 * @param {string | URL} address
 * @param {string[]} allow
 * @returns {{path: string, read: Reader}}
 */
export function siteOf(address, allow) {
  const page = new URL(globalThis.document?.baseURI ?? location.href);
  const script = new URL(address, page);
  const isRelative = typeof address === "string" && /^(?!\/\/)[^:?#%]*$/.test(address);
  const base = folderOf(pathOf(script.origin === page.origin ? page : script));
  const resolve = (/** @type {string} */ path) =>
    normalise(path.startsWith("/") ? path : base + path);
  const folders = [folderOf(pathOf(script)), base, ...allow].map((folder) =>
    resolve(folder).replace(/\/?$/, "/"),
  );

  /** @param {string} asked */
  async function read(asked) {
    const path = resolve(asked);
    if (asked.startsWith("font.system/"))
      throw new Error("a page has no installed fonts; use font.file");
    if (path.startsWith("/..") || !folders.some((folder) => path.startsWith(folder)))
      throw new Error(
        "it is outside the folders that this surface may read; add its folder to `allow`",
      );
    const url = new URL(script);
    url.pathname = path.split("/").map(encodeURIComponent).join("/");
    if (path !== pathOf(script)) url.search = "";
    const response = await fetch(url);
    if (response.status === 404) return null;
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return isPage(response) ? null : response.arrayBuffer();
  }
  return { path: isRelative ? address : pathOf(script), read };
}
