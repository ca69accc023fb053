// The examples that are surfaces, with their pictures and the files that they read.
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Those for C programs, and what no script reads. */
const LEFT_OUT = /^(c|opengl)\/|\.(c|csv|md)$|^[^.]*$/;

/** @type {(folder: string) => string[]} */
const filesUnder = (folder) =>
  readdirSync(join("examples", folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(join(folder, entry.name)) : join(folder, entry.name),
  );

/** @param {string} path */
function about(path) {
  const [comment = ""] = /^(--.*\n)+/.exec(readFileSync(join("examples", path), "utf8")) ?? [];
  return /^.*?\.(?=\s)/.exec(comment.replace(/^-- ?/gm, "").replaceAll("\n", " "))?.[0] ?? "";
}

/** @param {string} folder */
export function addExamples(folder) {
  const files = filesUnder("")
    .filter((path) => !LEFT_OUT.test(path))
    .sort();
  for (const path of files) cpSync(join("examples", path), join(folder, "examples", path));
  const surfaces = files.filter((path) => path.endsWith(".lua") && !path.includes("/lib/"));
  return { files, examples: surfaces.map((path) => ({ path, about: about(path) })) };
}
