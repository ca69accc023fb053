// The files that the user has dropped. Every sketch can read them, and they outlast a reload.
import { find, make } from "../../cli/preview/page/dom.js";
import { keep, kept } from "../../cli/preview/page/store.js";
import { say } from "../../cli/preview/page/words.js";

export class Shelf {
  /** @type {File[]} */
  files = [];
  changes = 0;
  onchange = () => {};
  /** Hears a click on a file's name. @type {(name: string) => void} */
  onchoose = () => {};

  async restore() {
    this.#show(await kept(["dropped"]).catch(() => []));
  }

  /**
   * Each takes the place of any that has its name.
   * @param {File[]} files
   * @returns {Promise<string | undefined>} What the user should be warned of.
   */
  async add(files) {
    const named = new Map([...this.files, ...files].map((file) => [file.name, file]));
    this.#show([...named.values()]);
    try {
      await Promise.all(files.map((file) => keep(["dropped", file.name], file)));
    } catch {
      return say("The browser will not keep these files past a reload");
    }
    const lost = files.find((file) => named.get(file.name) !== file);
    return lost && say("Several files are named {}, and only one is kept", lost.name);
  }

  /** @param {File} file */
  async #remove(file) {
    await keep(["dropped", file.name]).catch(console.warn);
    this.#show(this.files.filter((other) => other !== file));
    this.onchange();
  }

  /** @param {File[]} files */
  #show(files) {
    this.files = files;
    this.changes++;
    find("shelf", HTMLElement).replaceChildren(...files.map((file) => this.#chip(file)));
  }

  /** @param {File} file */
  #chip(file) {
    const { name } = file;
    const use = make("button", { title: say("Use {} in the script", name) }, name);
    const remove = make("button", { ariaLabel: say("Remove {}", name) }, "×");
    use.onclick = () => this.onchoose(name);
    remove.onclick = () => this.#remove(file);
    return make("li", {}, use, remove);
  }
}
