// catalog.json, which lists the examples and the fonts that come with the playground.

/**
 * @typedef {object} Example
 * @property {string} path under examples/
 * @property {string} about the first sentence of its opening comment, if it has one
 *
 * @typedef {object} Face
 * @property {string[]} families the names that `font.system` finds it by
 * @property {number} weight
 * @property {boolean} italic
 * @property {string} file under fonts/
 *
 * @typedef {object} Catalog
 * @property {Example[]} examples
 * @property {string[]} files all that a script may read under examples/
 * @property {Face[]} faces
 */

/** One of the playground's own files. @param {string} path */
export async function fetchOwn(path) {
  const response = await fetch(path.split("/").map(encodeURIComponent).join("/")).catch(() => {
    throw new Error(`cannot fetch ${path}: the server does not answer`);
  });
  if (!response.ok) throw new Error(`cannot fetch ${path}: the server answered ${response.status}`);
  return response;
}

/** @returns {Promise<Catalog>} */
export const fetchCatalog = async () => (await fetchOwn("catalog.json")).json();
