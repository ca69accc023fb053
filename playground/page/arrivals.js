// What becomes of dropped files: a script opens, and the others go on the shelf and into the picture.
import { say } from "../../cli/preview/page/words.js";
import { isModel, isUsable, namesFile } from "./editor/uses.js";
import { scriptAt } from "./links.js";
/** @import { Script } from "./links.js" */

/** @param {File} file */
async function scriptOf(file) {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
    return { file, script: scriptAt(file.name, text.replace(/\r\n?/g, "\n")) };
  } catch {
    throw new Error(say("{} is not in UTF-8", file.name));
  }
}

/** The files that a script's `require`s name, without their folders. @param {string} source */
const modulesOf = (source) =>
  [...source.matchAll(/\brequire[\s(]*["'](?:[^"']*[./])?([^"'./]+)["']/g)].map(
    ([, name]) => `${name}.lua`,
  );

/**
 * @param {File[]} files
 * @param {string} source The open script.
 * @param {string[]} asked The names of the files that it has tried to read.
 * @returns {Promise<{script?: Script, shelved: File[], unused: string[]}>}
 */
export async function sortArrivals(files, source, asked) {
  const scripts = await Promise.all(files.filter(({ name }) => /\.lua$/i.test(name)).map(scriptOf));
  const sources = [source, ...scripts.map(({ script }) => script.source)];
  const wanted = new Set([...asked, ...sources.flatMap(modulesOf)]);
  const main = scripts.find(({ file }) => !wanted.has(file.name));
  const shelved = files.filter((file) => file !== main?.file);
  const names = shelved.map(({ name }) => name);
  if (main || names.some((name) => wanted.has(name) || namesFile(source, name)))
    return { script: main?.script, shelved, unused: [] };
  // Images that come with a model are its textures.
  const model = names.find(isModel);
  return { shelved, unused: model ? [model] : names.filter(isUsable) };
}
