// What to do about the errors whose cure is different here than at the command.
import { baseOf } from "../../cli/preview/page/paths.js";
import { say } from "../../cli/preview/page/words.js";
/** @import { Catalog } from "../catalog.js" */

const NO_JAPANESE = /no glyph for U\+\w+ \([\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\uff01-\uff60]/u;

/** @type {(message: string, missing: string[], catalog: Catalog) => string | undefined} */
export function adviceFor(message, missing, { faces }) {
  const families = [...new Set(faces.map((face) => face.families[0]))];
  const path = missing.filter((other) => message.includes(other)).at(-1);
  if (path?.startsWith("font.system/"))
    return say(
      "The playground has {}. For another font, drop its file on this page.",
      families.join(", "),
    );
  if (path) return say("Drop {} on this page.", baseOf(path));
  if (message.includes("--script-seconds")) return say("Only the command can raise that limit.");
  if (NO_JAPANESE.test(message))
    return say("For Japanese, give the text {}", `font = font.system "${families[0]}"`);
}
