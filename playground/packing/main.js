// Writes all of the playground but the WebAssembly runtime: `node playground/packing/main.js FOLDER`.
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { addExamples } from "./examples.js";
import { addFonts } from "./fonts.js";
import { addPage } from "./page.js";
/** @import { Catalog } from "../catalog.js" */

const [folder] = process.argv.slice(2);
mkdirSync(join(folder, "licenses"), { recursive: true });
await addPage(folder);
copyFileSync("docs/definitions.lua", join(folder, "definitions.lua"));
/** @type {Catalog} */
const catalog = { ...addExamples(folder), faces: addFonts(folder) };
writeFileSync(join(folder, "catalog.json"), JSON.stringify(catalog));
