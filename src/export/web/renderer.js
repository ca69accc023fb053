// Draws a surface with WebGL 2, flat or on a mesh.
import { decodeBytes } from "./decode.js";
/** @import { Clock } from "./clock.js" */
/** @import { SurfaceState, Texels, TextureDescription } from "./state.js" */
/** @import { Mesh, View } from "./view.js" */

/**
 * @typedef {{vertex: string, fragment: string}} Shaders
 * @typedef {{program: WebGLProgram, stages: WebGLShader[]}} Linking
 * @typedef {{clock: Clock, mesh: Mesh | null, view: View}} Frame
 */

const VERTEX_BYTES = 32;
/** The width of each attribute, and its offset in bytes: a position, a normal and a UV. */
const ATTRIBUTES = [
  [3, 0],
  [3, 12],
  [2, 24],
];

// A flat picture is the quad's plane, as one triangle that covers the viewport.
const FLAT_VERTICES = new Float32Array(
  [
    [-0.5, -0.5, 0, 0, 0, 1, 0, 0],
    [1.5, -0.5, 0, 0, 0, 1, 2, 0],
    [-0.5, 1.5, 0, 0, 0, 1, 0, 2],
  ].flat(),
);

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

/** @type {(gl: WebGL2RenderingContext, texels: Texels, mipmapped: boolean) => void} */
function upload(gl, texels, mipmapped) {
  if ("floats" in texels) {
    const { width, height, floats } = texels;
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, width, height, 0, gl.RGBA, gl.FLOAT, floats);
  } else {
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, texels);
  }
  if (mipmapped) gl.generateMipmap(gl.TEXTURE_2D);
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
  /** By texture unit. @type {{texture: WebGLTexture, texels?: Texels, version?: number}[]} */
  #units = [];
  #vertexArray;
  #buffers;
  /** What the buffers hold. @type {{mesh: Mesh | null, corners: number} | undefined} */
  #geometry;

  /** Several may share a context, since each draw sets all that it uses. @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
    this.#vertexArray = gl.createVertexArray();
    gl.bindVertexArray(this.#vertexArray);
    this.#buffers = [gl.ARRAY_BUFFER, gl.ELEMENT_ARRAY_BUFFER].map((target) => {
      const buffer = gl.createBuffer();
      gl.bindBuffer(target, buffer);
      return buffer;
    });
    ATTRIBUTES.forEach(([width, offset], location) => {
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, width, gl.FLOAT, false, VERTEX_BYTES, offset);
    });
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
    for (const name of ["sumi_scale", "host_scale"])
      gl.uniform3fv(this.#location(name), view.scale);
    gl.uniform1f(this.#location("sumi_aspect"), view.aspect);
    const setters = [gl.uniform1fv, gl.uniform2fv, gl.uniform3fv, gl.uniform4fv];
    for (const [name, value] of state.uniforms(clock))
      setters[value.length - 1].call(gl, this.#location(name), value);
    this.#bindTextures(state);

    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    gl.drawElements(gl.TRIANGLES, this.#bindMesh(mesh), gl.UNSIGNED_INT, 0);
  }

  dispose() {
    const gl = this.#gl;
    gl.useProgram(null);
    gl.deleteProgram(this.#linked?.program ?? null);
    this.#units.forEach(({ texture }) => gl.deleteTexture(texture));
    this.#buffers.forEach((buffer) => gl.deleteBuffer(buffer));
    gl.deleteVertexArray(this.#vertexArray);
  }

  /** @param {string} name */
  #location(name) {
    return this.#linked ? this.#gl.getUniformLocation(this.#linked.program, name) : null;
  }

  /** @param {SurfaceState} state */
  #bindTextures(state) {
    const gl = this.#gl;
    state.description.textures.forEach((description, i) => {
      const unit = (this.#units[i] ??= { texture: gl.createTexture() });
      const texels = state.texels(description.name);
      gl.activeTexture(gl.TEXTURE0 + i);
      gl.bindTexture(gl.TEXTURE_2D, unit.texture);
      if (texels && (texels !== unit.texels || texels.version !== unit.version))
        upload(gl, texels, description.kind === "sampled");
      unit.texels = texels;
      unit.version = texels?.version;
      setSampler(gl, description);
      gl.uniform1i(this.#location(description.name), i);
    });
  }

  /** Returns how many corners there are to draw. @param {Mesh | null} mesh */
  #bindMesh(mesh) {
    const held = this.#geometry?.mesh;
    if (this.#geometry && held?.vertices === mesh?.vertices && held?.corners === mesh?.corners)
      return this.#geometry.corners;
    const gl = this.#gl;
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#buffers[0]);
    const corners = mesh ? decodeBytes(mesh.corners) : new Uint32Array([0, 1, 2]);
    gl.bufferData(
      gl.ARRAY_BUFFER,
      mesh ? decodeBytes(mesh.vertices) : FLAT_VERTICES,
      gl.STATIC_DRAW,
    );
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, corners, gl.STATIC_DRAW);
    this.#geometry = { mesh, corners: corners.byteLength / 4 };
    return this.#geometry.corners;
  }
}
