// The fonts that the examples name, from Debian's packages. A page fetches each when it is first used.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync } from "node:fs";
import { basename, join } from "node:path";
/** @import { Face } from "../catalog.js" */

const STYLES = {
  Regular: { weight: 400, italic: false },
  Bold: { weight: 700, italic: false },
  Italic: { weight: 400, italic: true },
};

/**
 * By Debian package: a family's names, its files under /usr/share/fonts, and the styles that take
 * the place of the `*`. The first family is the one that the page suggests for Japanese.
 * @type {Record<string, [string[], string, (keyof typeof STYLES)[]?][]>}
 */
const FAMILIES = {
  "fonts-noto-cjk": [
    [["Noto Sans CJK JP", "sans-serif"], "opentype/noto/NotoSansCJK-*.ttc", ["Regular", "Bold"]],
    [["Noto Serif CJK JP", "serif"], "opentype/noto/NotoSerifCJK-*.ttc", ["Regular", "Bold"]],
  ],
  "fonts-noto-core": [
    [["Noto Sans"], "truetype/noto/NotoSans-*.ttf", ["Regular", "Bold", "Italic"]],
    [["Noto Serif"], "truetype/noto/NotoSerif-*.ttf", ["Regular", "Bold", "Italic"]],
    [["Noto Naskh Arabic"], "truetype/noto/NotoNaskhArabic-*.ttf"],
    [["Noto Sans Devanagari"], "truetype/noto/NotoSansDevanagari-*.ttf"],
    [["Noto Sans Thai"], "truetype/noto/NotoSansThai-*.ttf"],
  ],
  "fonts-noto-color-emoji": [[["Noto Color Emoji", "emoji"], "truetype/noto/NotoColorEmoji.ttf"]],
  "fonts-inter-variable": [[["Inter"], "truetype/inter-vf/Inter-roman.var.ttf"]],
  "fonts-dejavu-core": [
    [["DejaVu Serif"], "truetype/dejavu/DejaVuSerif.ttf"],
    [["DejaVu Serif"], "truetype/dejavu/DejaVuSerif-*.ttf", ["Bold"]],
    [["DejaVu Sans Mono", "monospace"], "truetype/dejavu/DejaVuSansMono.ttf"],
  ],
};

/** Han, and Hangul with its letters. */
const LARGE_BLOCKS = /[\p{Unified_Ideograph}\p{Script=Hangul}]/u;
/** In none of the sets below, but in many people's names. */
const MORE_KANJI = "𠮷";

/** All characters, less the Hangul and the Han that are in neither JIS X 0213 nor Windows's Shift JIS. */
function japaneseRepertoire() {
  const all = Array.from({ length: 0x30000 }, (_, code) => String.fromCodePoint(code));
  const large = all.filter((letter) => LARGE_BLOCKS.test(letter)).join("");
  /** @type {(input: string | Buffer, from: string, to: string) => Buffer} */
  const convert = (input, from, to) => execFileSync("iconv", ["-f", from, "-t", to], { input });
  // What a set lacks comes back as a question mark.
  const sets = ["EUC-JISX0213", "CP932"].map((set) =>
    convert(convert(large, "UTF-8", `${set}//TRANSLIT`), set, "UTF-8"),
  );
  const kept = [
    ...all.filter((letter) => !LARGE_BLOCKS.test(letter)),
    ...sets.join(""),
    MORE_KANJI,
  ];
  const codes = kept.map((letter) => letter.codePointAt(0)?.toString(16));
  return [...codes, "e0100-e01ef"].join("\n"); // the selectors of a kanji's forms
}

/**
 * A collection of over 20 MB serves five languages. Its first font is the Japanese one. `locl` stays,
 * since it changes Latin text too; `aalt` would only bring more glyphs along.
 * @type {(from: string, to: string, repertoire: string) => void}
 */
function cutJapanese(from, to, repertoire) {
  const flags = ["--layout-features=*", "--layout-features-=aalt", "--name-IDs=*", "--no-hinting"];
  execFileSync("hb-subset", [from, "--unicodes-file=-", ...flags, "-o", to], { input: repertoire });
}

/** @type {(folder: string) => Face[]} */
export function addFonts(folder) {
  const repertoire = japaneseRepertoire();
  mkdirSync(join(folder, "fonts"), { recursive: true });
  /** @type {(families: string[], pattern: string, style: keyof typeof STYLES) => Face} */
  function addFace(families, pattern, style) {
    const from = join("/usr/share/fonts", pattern.replace("*", style));
    const file = basename(from).replace(/CJK(.*)\.ttc$/, "CJKjp$1.otf");
    if (from.endsWith(".ttc")) cutJapanese(from, join(folder, "fonts", file), repertoire);
    else copyFileSync(from, join(folder, "fonts", file));
    return { families, file, ...STYLES[style] };
  }
  return Object.entries(FAMILIES).flatMap(([debian, list]) => {
    copyFileSync(`/usr/share/doc/${debian}/copyright`, join(folder, `licenses/${debian}.txt`));
    return list.flatMap(([families, pattern, styles = ["Regular"]]) =>
      styles.map((style) => addFace(families, pattern, style)),
    );
  });
}
