// What differs among the systems that Node.js runs on. No other JavaScript tests which it is.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";

export const isWindows = process.platform === "win32";

/** Whether a child gets a process group of its own, which is out of reach of Ctrl-C. */
export const detachesChildren = !isWindows;

/**
 * What to spawn for a program on the PATH. Given a bare name on Windows, Node.js looks in the
 * current folder first, and before libuv 1.48 NoDefaultCurrentDirectoryInExePath does not stop it.
 * @param {string} name
 */
export function findProgram(name) {
  if (!isWindows) return name;
  const folders = (process.env.PATH ?? "").replaceAll('"', "").split(";").filter(Boolean);
  const found = folders.map((folder) => resolve(folder, `${name}.exe`)).find(existsSync);
  if (!found) throw Object.assign(new Error(`${name} is not on the PATH`), { code: "ENOENT" });
  return found;
}

const home = (/** @type {string} */ folder) => join(homedir(), folder);

/** As src/os has them for each system. */
export function fontFolders() {
  const { WINDIR = "C:/Windows", LOCALAPPDATA = home("AppData/Local") } = process.env;
  if (isWindows) return [join(WINDIR, "Fonts"), join(LOCALAPPDATA, "Microsoft/Windows/Fonts")];
  if (process.platform === "darwin")
    return ["/Library/Fonts", "/System/Library/Fonts", home("Library/Fonts")];
  return ["/usr/share/fonts", "/usr/local/share/fonts", home(".local/share/fonts"), home(".fonts")];
}

/** @param {string} path */
export const withForwardSlashes = (path) => (isWindows ? path.replaceAll("\\", "/") : path);

/** Ends the process as that signal would. @param {NodeJS.Signals} signal */
export function endBy(signal) {
  process.kill(process.pid, isWindows ? "SIGINT" : signal);
}
