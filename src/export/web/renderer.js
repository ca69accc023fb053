// Draws a surface with WebGL 2, flat or on a mesh.
import { decodeBytes } from "./decode.js";
import { plateOf } from "./state.js";
/** @import { Clock } from "./clock.js" */
/** @import { Look, SurfaceState, Texels, TextureDescription } from "./state.js" */
/** @import { Mesh, View } from "./view.js" */

/**
 * @typedef {{vertex: string, fragment: string}} Shaders
 * @typedef {{program: WebGLProgram, stages: WebGLShader[]}} Linking
 * @typedef {{clock: Clock, mesh: Mesh | null, view: View}} Frame
 */

const VERTEX_BYTES = 32;
const TRIANGLE_BYTES = 12;
const [SECOND_UV, VERTEX_COLOR] = [3, 4];
/** The width of each attribute, and its offset in bytes: a position, a normal and two UVs. */
const ATTRIBUTES = [
  [3, 0],
  [3, 12],
  [2, 24],
  [2, 24], // unless the mesh has second ones
];

// A flat picture is the quad's plane, as one triangle that covers the viewport.
const FLAT_VERTICES = new Float32Array(
  [
    [-0.5, -0.5, 0, 0, 0, 1, 0, 0],
    [1.5, -0.5, 0, 0, 0, 1, 2, 0],
    [-0.5, 1.5, 0, 0, 0, 1, 0, 2],
  ].flat(),
);

/** Each has a buffer. @param {Mesh | null} mesh */
const arraysOf = (mesh) => [mesh?.corners, mesh?.vertices, mesh?.secondUvs, mesh?.colors];

/**
 * Fills the bound vertex array, and returns how many triangles it has.
 * @type {(gl: WebGL2RenderingContext, buffers: WebGLBuffer[], mesh: Mesh | null) => number}
 */
function uploadMesh(gl, buffers, mesh) {
  const [corners = new Uint32Array([0, 1, 2]), vertices = FLAT_VERTICES, secondUvs, colors] =
    arraysOf(mesh).map((base64) => (base64 ? decodeBytes(base64) : undefined));
  /** @type {(index: number, contents: ArrayBufferView, target?: number) => void} */
  const fill = (index, contents, target = gl.ARRAY_BUFFER) => {
    gl.bindBuffer(target, buffers[index]);
    gl.bufferData(target, contents, gl.STATIC_DRAW);
  };
  /** @type {(location: number, width: number, stride?: number, offset?: number) => void} */
  const point = (location, width, stride = 0, offset = 0) => {
    gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(location, width, gl.FLOAT, false, stride, offset);
  };
  fill(0, corners, gl.ELEMENT_ARRAY_BUFFER);
  fill(1, vertices);
  ATTRIBUTES.forEach(([width, offset], location) => point(location, width, VERTEX_BYTES, offset));
  if (secondUvs) {
    fill(2, secondUvs);
    point(SECOND_UV, 2);
  }
  gl.disableVertexAttribArray(VERTEX_COLOR);
  gl.vertexAttrib4f(VERTEX_COLOR, 1, 1, 1, 1);
  if (colors) {
    fill(3, colors);
    point(VERTEX_COLOR, 4);
  }
  return corners.byteLength / TRIANGLE_BYTES;
}

/** @param {Shaders} shaders */
const sourceOf = ({ vertex, fragment }) => vertex + fragment;

/** @type {(gl: WebGL2RenderingContext, shaders: Shaders) => Linking} */
function startLinking(gl, shaders) {
  const program = gl.createProgram();
  const stages = [shaders.vertex, shaders.fragment].map((source, i) => {
    const stage = /** @type {WebGLShader} */ (
      gl.createShader(i ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER)
    );
    gl.shaderSource(stage, source);
    gl.compileShader(stage);
    gl.attachShader(program, stage);
    return stage;
  });
  gl.linkProgram(program);
  return { program, stages };
}

/** Blocks until the browser has done. @type {(gl: WebGL2RenderingContext, linking: Linking) => WebGLProgram} */
function finishLinking(gl, { program, stages }) {
  const linked = gl.getProgramParameter(program, gl.LINK_STATUS);
  const logs = [
    ...stages.map((stage) => gl.getShaderInfoLog(stage)),
    gl.getProgramInfoLog(program),
  ];
  stages.forEach((stage) => gl.deleteShader(stage));
  if (linked) return program;
  gl.deleteProgram(program);
  throw new Error(`this browser cannot compile the shader: ${logs.join("\n").trim()}`);
}

/** @type {(gl: WebGL2RenderingContext, texels: Texels, texture: TextureDescription) => void} */
function upload(gl, texels, { kind, srgb }) {
  if ("floats" in texels) {
    const { width, height, floats } = texels;
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, width, height, 0, gl.RGBA, gl.FLOAT, floats);
  } else {
    const format = srgb ? gl.SRGB8_ALPHA8 : gl.RGBA8;
    gl.texImage2D(gl.TEXTURE_2D, 0, format, gl.RGBA, gl.UNSIGNED_BYTE, texels);
  }
  if (kind === "sampled") gl.generateMipmap(gl.TEXTURE_2D);
}

/** @type {(gl: WebGL2RenderingContext, texture: TextureDescription) => void} */
function setSampler(gl, { filtered, clamp }) {
  const shrunken = filtered ? gl.LINEAR_MIPMAP_LINEAR : gl.NEAREST;
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filtered ? gl.LINEAR : gl.NEAREST);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, shrunken);
  for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T])
    gl.texParameteri(gl.TEXTURE_2D, axis, clamp ? gl.CLAMP_TO_EDGE : gl.REPEAT);
}

export class Renderer {
  #gl;
  /** @type {{program: WebGLProgram, source: string} | undefined} */
  #linked;
  /** What `compile` has begun, by its source. @type {Map<string, Linking>} */
  #ahead = new Map();
  /** In the description's order. @type {{texture: WebGLTexture, texels?: Texels, version?: number}[]} */
  #textures = [];
  #vertexArray;
  #buffers;
  /** What the buffers hold. @type {{arrays: (string | undefined)[], triangles: number} | undefined} */
  #geometry;

  /** Several may share a context, since each draw sets all that it uses. @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
    this.#vertexArray = gl.createVertexArray();
    this.#buffers = arraysOf(null).map(() => gl.createBuffer());
    gl.enable(gl.DEPTH_TEST);
    // Any vertex can give a flat varying. Metal and Direct3D take the first, and emulate the last.
    const provoking = gl.getExtension("WEBGL_provoking_vertex");
    provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
  }

  /**
   * Compiles ahead of `prepare`, while the page goes on. A large shader can take seconds.
   * @param {Shaders} shaders
   */
  async compile(shaders) {
    const gl = this.#gl;
    const parallel = gl.getExtension("KHR_parallel_shader_compile");
    const source = sourceOf(shaders);
    if (!parallel || this.#linked?.source === source) return;
    const linking = this.#ahead.get(source) ?? startLinking(gl, shaders);
    this.#ahead.set(source, linking);
    while (gl.getProgramParameter(linking.program, parallel.COMPLETION_STATUS_KHR) === false)
      await new Promise((resume) => setTimeout(resume));
  }

  /**
   * Gets ready to draw this surface. If it throws, the last one can still be drawn.
   * @param {Shaders} shaders
   * @param {SurfaceState} state
   */
  prepare(shaders, state) {
    const gl = this.#gl;
    const largest = gl.getParameter(gl.MAX_TEXTURE_SIZE);
    for (const { name, width, height } of state.description.textures)
      if (Math.max(width, height) > largest)
        throw new Error(
          `${name} is ${width} × ${height}, but this GPU's textures end at ${largest}`,
        );
    const source = sourceOf(shaders);
    if (this.#linked?.source === source) return;
    const linking = this.#ahead.get(source) ?? startLinking(gl, shaders);
    this.#ahead.delete(source);
    const program = finishLinking(gl, linking);
    gl.deleteProgram(this.#linked?.program ?? null);
    this.#linked = { program, source };
  }

  /**
   * @param {SurfaceState} state
   * @param {Frame} frame
   */
  draw(state, { clock, mesh, view }) {
    const gl = this.#gl;
    gl.useProgram(this.#linked?.program ?? null);
    gl.bindVertexArray(this.#vertexArray);
    gl.uniformMatrix4fv(this.#location("host_model_view"), false, view.modelView);
    gl.uniformMatrix4fv(this.#location("host_projection"), false, view.projection);
    const { description } = state;
    const scale = mesh ? view.scale : description.scale;
    this.#setUniforms([
      ["sumi_scale", scale],
      ["host_scale", scale],
      ["host_stretch", mesh ? [1, 1, 1] : plateOf(description, view.aspect)],
      ["sumi_aspect", [view.aspect]],
      ...state.uniforms(clock),
    ]);

    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    const whole = [{ first: 0, count: this.#bindMesh(mesh), look: 0 }];
    for (const { first, count, look } of (mesh && description.model?.sections) ?? whole) {
      this.#showLook(state, description.model?.looks[look]);
      gl.drawElements(gl.TRIANGLES, 3 * count, gl.UNSIGNED_INT, TRIANGLE_BYTES * first);
    }
  }

  dispose() {
    const gl = this.#gl;
    gl.useProgram(null);
    gl.deleteProgram(this.#linked?.program ?? null);
    this.#textures.forEach(({ texture }) => gl.deleteTexture(texture));
    this.#buffers.forEach((buffer) => gl.deleteBuffer(buffer));
    gl.deleteVertexArray(this.#vertexArray);
  }

  /** @param {string} name */
  #location(name) {
    return this.#linked ? this.#gl.getUniformLocation(this.#linked.program, name) : null;
  }

  /** @param {[string, number[]][]} values By their names. */
  #setUniforms(values) {
    const gl = this.#gl;
    const setters = [gl.uniform1fv, gl.uniform2fv, gl.uniform3fv, gl.uniform4fv];
    for (const [name, value] of values)
      setters[value.length - 1].call(gl, this.#location(name), value);
  }

  /** Binds all the textures, and fills the slots. @type {(state: SurfaceState, look?: Look) => void} */
  #showLook(state, look) {
    const gl = this.#gl;
    const { textures } = state.description;
    this.#setUniforms(Object.entries(look?.values ?? {}));
    textures.forEach(({ name, isMap, slot }, unit) => {
      if (isMap) return;
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.uniform1i(this.#location(name), unit);
      const shown = slot ? textures.findIndex((map) => map.name === look?.maps[name]) : unit;
      this.#bindTexture(state, shown);
    });
  }

  /** @type {(state: SurfaceState, index: number) => void} */
  #bindTexture(state, index) {
    const gl = this.#gl;
    const description = state.description.textures[index];
    const held = (this.#textures[index] ??= { texture: gl.createTexture() });
    const texels = state.texels(description.name);
    gl.bindTexture(gl.TEXTURE_2D, held.texture);
    if (texels && (texels !== held.texels || texels.version !== held.version))
      upload(gl, texels, description);
    held.texels = texels;
    held.version = texels?.version;
    setSampler(gl, description);
  }

  /** Returns how many triangles there are to draw. @param {Mesh | null} mesh */
  #bindMesh(mesh) {
    const arrays = arraysOf(mesh);
    if (!this.#geometry?.arrays.every((held, i) => held === arrays[i]))
      this.#geometry = { arrays, triangles: uploadMesh(this.#gl, this.#buffers, mesh) };
    return this.#geometry.triangles;
  }
}
