// Printed code as nodes of three.js's shading language. Each word of the code that names a node is
// replaced by whatever three.js calls that node.
import * as THREE from "three/webgpu";

/**
 * @typedef {any} ShaderNode The declared types of three.js's nodes do not cover building one.
 * @typedef {string | {wgsl: string, glsl: string}} Code
 * @typedef {Record<string, ShaderNode>} Named
 */

const SAMPLER_ENDING = "__sampler";

/** @type {(code: Code, builder: ShaderNode) => string} */
function textFor(code, { renderer }) {
  if (typeof code === "string") return code;
  return renderer.backend.isWebGPUBackend ? code.wgsl : code.glsl;
}

/** Only the nodes that the code names, since three.js builds all that a node holds. */
function namedIn(/** @type {Code} */ code, /** @type {Named} */ named) {
  const words = new Set((typeof code === "string" ? code : code.wgsl).match(/\w+/g));
  return Object.fromEntries(Object.entries(named).filter(([name]) => words.has(name)));
}

/** @type {(code: Code, named: Named, builder: ShaderNode) => string} */
function spell(code, named, builder) {
  return textFor(code, builder).replace(/\/\/.*|\w+/g, (word) => {
    const isSampler = word.endsWith(SAMPLER_ENDING);
    const name = isSampler ? word.slice(0, -SAMPLER_ENDING.length) : word;
    if (!Object.hasOwn(named, name)) return word;
    const node = named[name];
    if (!node.isTextureNode) return node.build(builder, node.getNodeType(builder));
    return node.build(builder, isSampler ? "sampler" : "texture");
  });
}

/** The functions and globals of one stage. */
export class Library extends THREE.CodeNode {
  /** @param {Code} source @param {Named} named */
  constructor(source, named) {
    super();
    this.source = source;
    this.named = namedIn(source, named);
  }

  /** @type {(builder: ShaderNode) => string} */
  generate(builder) {
    this.code = spell(this.source, this.named, builder);
    super.generate(builder, "void");
    return "";
  }
}

class Snippet extends /** @type {ShaderNode} */ (THREE.Node) {
  /** @param {string} type @param {Code} code @param {Named} named @param {ShaderNode[]} needs */
  constructor(type, code, named, needs) {
    super(type);
    this.code = code;
    this.named = namedIn(code, named);
    this.needs = needs;
  }

  /** @type {(builder: ShaderNode, output?: string | null) => string} */
  generate(builder, output) {
    for (const need of this.needs) need.build(builder, "void");
    const statements = spell(this.code, this.named, builder).split(";");
    const result = statements.pop();
    for (const statement of statements) builder.addLineFlowCode(statement.trim(), this);
    return builder.format(result?.trim(), this.nodeType, output);
  }
}

/**
 * A variable that holds an expression, which may follow some statements.
 * @param {string} type As three.js names it.
 * @param {Code} code
 * @param {Named} named
 * @param {...ShaderNode} needs What must be in the shader before it.
 * @returns {ShaderNode}
 */
export const snippet = (type, code, named, ...needs) =>
  /** @type {ShaderNode} */ (THREE.TSL.nodeObject(new Snippet(type, code, named, needs))).toVar();
