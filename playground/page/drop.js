// Files from the user: dropped anywhere on the page, alone or in folders, or chosen in a dialog.
import { find } from "../../cli/preview/page/dom.js";
import { say } from "../../cli/preview/page/words.js";
import { showNotice } from "./notice.js";

/** So that a home folder, dropped by mistake, is not copied into the browser. */
const MOST_FILES = 200;

/** @type {(entry: FileSystemEntry) => AsyncGenerator<File>} */
async function* filesUnder(entry) {
  if (entry.name.startsWith(".")) return;
  if (entry.isFile) {
    yield new Promise((...ends) => /** @type {FileSystemFileEntry} */ (entry).file(...ends));
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  for (let batch; (batch = await new Promise((...ends) => reader.readEntries(...ends))).length;)
    for (const child of batch) yield* filesUnder(child);
}

/**
 * Copies, since the browser will not read a file again once it is saved over. macOS spells a name's
 * accents and dakuten apart, and a keyboard does not.
 * @param {(File | FileSystemEntry)[]} items
 */
async function copiesOf(items) {
  const files = [];
  for (const item of items)
    for await (const file of item instanceof File ? [item] : filesUnder(item))
      if (files.push(file) > MOST_FILES)
        throw new Error(say("That is over {} files", `${MOST_FILES}`));
  /** @param {File} file */
  async function copy(file) {
    const bytes = await file.arrayBuffer().catch(({ message }) => {
      throw new Error(say("Cannot read {}: {}", file.name, message));
    });
    return new File([bytes], file.name.normalize());
  }
  return Promise.all(files.map(copy));
}

/** @param {(files: File[]) => Promise<void>} receive */
export function connectDrops(receive) {
  const veil = find("veil", HTMLElement);
  const chooser = find("chooser", HTMLInputElement);
  /** @param {(File | FileSystemEntry)[]} items */
  function take(items) {
    showNotice("");
    copiesOf(items)
      .then(receive)
      .catch(({ message }) => showNotice(message));
  }

  /** The editor would paste a file's contents, so it never hears of one. @type {(type: "dragenter" | "dragover" | "drop", handle: (data: DataTransfer) => void) => void} */
  function onFiles(type, handle) {
    /** @param {DragEvent} event */
    function listener(event) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      handle(event.dataTransfer);
    }
    addEventListener(type, listener, { capture: true });
  }
  onFiles("dragenter", () => (veil.hidden = false));
  onFiles("dragover", () => (veil.hidden = false));
  veil.ondragleave = veil.onpointermove = () => (veil.hidden = true);
  onFiles("drop", ({ items }) => {
    veil.hidden = true;
    take([...items].flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []));
  });

  find("add", HTMLButtonElement).onclick = () => chooser.click();
  chooser.onchange = () => {
    take([...(chooser.files ?? [])]);
    chooser.value = "";
  };
}
