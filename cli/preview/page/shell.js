// Commands to paste into a shell, in which every word reaches the program as it is.

/** Pasted as they are, these could end the paste or act as keys. */
const CONTROLS = /([^\P{Cc}\n])/u;

/** @param {string} word */
function posixWord(word) {
  if (/^[\w+,./:-][\w+,./:=-]*$/.test(word)) return word;
  /** @param {string} control */
  const octal = (control) =>
    [...new TextEncoder().encode(control)].map((byte) => `\\${byte.toString(8)}`).join("");
  const pieces = word
    .split(CONTROLS)
    .map((piece, i) =>
      i % 2 ? `"$(printf '${octal(piece)}')"` : `'${piece.replaceAll("'", "'\\''")}'`,
    );
  return pieces.join("");
}

/** PowerShell takes curly quotes for straight ones. @param {string} word */
function powerShellString(word) {
  const pieces = word
    .split(/(\p{Cc})/u)
    .map((piece, i) =>
      i % 2 ? `[char]${piece.charCodeAt(0)}` : `'${piece.replace(/['‘’‚‛]/g, "$&$&")}'`,
    );
  return pieces.length > 1 ? `(${pieces.join(" + ")})` : pieces[0];
}

/** As a Windows program splits its command line. @param {string} word */
const windowsWord = (word) => `"${word.replace(/(\\*)"/g, '$1$1\\"').replace(/\\+$/, "$&$&")}"`;

/** @param {string[]} words */
function powerShellCommand([program, ...words]) {
  // Releases of PowerShell differ in how they pass these on, but all leave Start-Process's line alone.
  if (words.some((word) => /"|\\$|^$/.test(word))) {
    const line = powerShellString(words.map(windowsWord).join(" "));
    return `Start-Process ${program} -NoNewWindow -Wait -ArgumentList ${line}`;
  }
  const isPlain = (/** @type {string} */ word) => /^(--?[a-z][a-z-]*|\w[\w./=-]*)$/.test(word);
  return [program, ...words.map((word) => (isPlain(word) ? word : powerShellString(word)))].join(
    " ",
  );
}

/** @type {{name: string, spell: (words: string[]) => string}[]} */
export const SHELLS = [
  { name: "sh", spell: (words) => words.map(posixWord).join(" ") },
  { name: "PowerShell", spell: powerShellCommand },
];
