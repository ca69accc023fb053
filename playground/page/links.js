// A sketch as the part of an address after the #, which a browser sends to no server.
import { zlibSync } from "fflate";
import { baseOf } from "../../cli/preview/page/paths.js";
import { decodeBytes } from "../../cli/preview/page/web/decode.js";

/** @typedef {{name: string, folder: string, source: string}} Script */

/** A short link could otherwise inflate to gigabytes. */
const MOST_BYTES = 1 << 21;
const LONGEST_STEM = 60;

/** A file's name, without folders or the characters that some systems forbid. @param {string} wanted */
export function scriptName(wanted) {
  const stem = baseOf(wanted)
    .replace(/\.lua$/i, "")
    .replace(/[\p{C}<>:"|?*]/gu, "")
    .replace(/^[.\s]+/, "");
  const cut = [...stem].slice(0, LONGEST_STEM).join("");
  return `${cut.trimEnd() || "sketch"}.lua`;
}

/** @type {(path: string, source: string) => Script} */
export const scriptAt = (path, source) => ({
  name: scriptName(path),
  folder: path.replace(/\/?[^/]*$/, ""),
  source,
});

/** @param {Script} script */
export function fragmentFor({ name, folder, source }) {
  const bytes = zlibSync(new TextEncoder().encode(source), { level: 9 });
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const code = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `#${new URLSearchParams({ file: folder ? `${folder}/${name}` : name, code })}`;
}

/** Rejects one that is damaged, cut short or too long. @param {URLSearchParams} fields */
export async function scriptIn(fields) {
  const code = (fields.get("code") ?? "").replaceAll("-", "+").replaceAll("_", "/");
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, stream) {
      if ((size += chunk.length) > MOST_BYTES) throw new RangeError("the script is too long");
      stream.enqueue(chunk);
    },
  });
  const inflated = new Blob([decodeBytes(code)])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeThrough(limit);
  return scriptAt(fields.get("file") ?? "", await new Response(inflated).text());
}
