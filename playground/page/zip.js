// An export as one download.
import { zipSync } from "fflate";
import { saveFile } from "../../cli/preview/page/dom.js";
import { decodeBytes } from "../../cli/preview/page/web/decode.js";

/** It holds one folder, named after the script. @type {import("../../cli/preview/page/code.js").Download} */
export function downloadZip(files, script, target) {
  const stem = script.replace(/\.lua$/, "");
  const entries = files.map(({ name, data = "" }) => [`${stem}/${name}`, decodeBytes(data)]);
  const zip = /** @type {Uint8Array<ArrayBuffer>} */ (zipSync(Object.fromEntries(entries)));
  saveFile(new Blob([zip], { type: "application/zip" }), `${stem}-${target}.zip`);
}
