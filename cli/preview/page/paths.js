// Paths, as any system spells them.

/** A path without its folders. @param {string} path */
export const baseOf = (path) => path.replace(/.*[/\\]/s, "");
