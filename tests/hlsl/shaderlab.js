// Reads the passes of a ShaderLab file.

/**
 * @typedef {object} Pass
 * @property {string} name
 * @property {string} lightMode "" if it has none
 * @property {boolean} urp
 * @property {number} leastUrp the oldest major version of URP that it is for
 * @property {string} source the file's shared block, and then its own
 */

/**
 * @param {string} shaderLab
 * @returns {Pass[]}
 */
export function passesOf(shaderLab) {
  const shared = shaderLab.match(/HLSLINCLUDE([^]*?)ENDHLSL/)?.[1] ?? "";
  const found = [...shaderLab.matchAll(/^ *Pass\s*\{([^]*?)HLSLPROGRAM([^]*?)ENDHLSL/gm)];
  if (found.length === 0 || found.length !== shaderLab.split("HLSLPROGRAM").length - 1)
    throw new Error("expected passes, each with a program");
  return found.map(([, state, program]) => {
    const name = state.match(/\bName "(\w+)"/)?.[1];
    if (!name) throw new Error(`a pass has no name: ${state}`);
    return {
      name,
      lightMode: state.match(/"LightMode" = "(\w+)"/)?.[1] ?? "",
      urp: program.includes('#include "Packages/'),
      leastUrp: Number(state.match(/universal": "(\d+)/)?.[1] ?? 0),
      source: shared + program,
    };
  });
}
