// A tab's values and view for each file, which outlast a reload. A browser may refuse to keep them.
import { keep, kept } from "./store.js";
/** @import { Edit } from "./controls.js" */
/** @import { Pose } from "./stage.js" */

/** @typedef {{edits: [string, Edit][], view: string, pose: Pose}} Memory */

/** A tab's own storage is too small for images, so it has only their names. @type {WeakSet<File>} */
const stored = new WeakSet();

/** @type {(identity: string, memory: Memory) => void} */
export function remember(identity, memory) {
  const edits = memory.edits.map(([name, { kind, value }]) => {
    if (!(value instanceof File)) return [name, { kind, value }];
    if (!stored.has(value)) keep(["image", identity, name], value).catch(console.warn);
    stored.add(value);
    return [name, { kind, file: value.name }];
  });
  try {
    sessionStorage.setItem(`view ${identity}`, JSON.stringify({ ...memory, edits }));
  } catch (error) {
    console.warn(error);
  }
}

/** @type {(identity: string) => Promise<Partial<Memory>>} */
export async function recall(identity) {
  try {
    const memory = JSON.parse(sessionStorage.getItem(`view ${identity}`) ?? "{}");
    const edits = [];
    for (const [name, { kind, value, file }] of memory.edits ?? []) {
      const [image] = file ? await kept(["image", identity, name]) : [];
      if (image) stored.add(image);
      if (image?.name === file) edits.push([name, { kind, value: image ?? value }]);
    }
    return { ...memory, edits };
  } catch (error) {
    console.warn(error);
    return {};
  }
}
