// Runs in the browser: each export, used as its users or its site would use it.
import * as THREE from "three";
import { modelHosts } from "./dressed.js";
import { pose, sceneHosts } from "./scenes.js";

/** A context is slow to make, so each host keeps one. */
const canvases = {};

function canvasFor(host, { width, height }) {
  canvases[host] ??= document.createElement("canvas");
  return Object.assign(canvases[host], { width, height });
}

export function readPicture(canvas) {
  const gl = canvas.getContext("webgl2");
  const { width, height } = canvas;
  const upsideDown = new Uint8Array(4 * width * height);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, upsideDown);
  const error = gl.getError();
  if (error) throw new Error(`WebGL error ${error}`);
  const bytes = new Uint8Array(upsideDown.length);
  for (let at = 0, row = 4 * width; at < bytes.length; at += row)
    bytes.set(upsideDown.subarray(at, at + row), bytes.length - row - at);
  return { width, height, base64: bytes.toBase64() };
}

export async function web(url, shot) {
  const { mount } = await import(url);
  const surface = await mount(canvasFor("web", shot), { resize: false, flat: shot.flat });
  try {
    await pose(surface, shot);
    surface.camera = shot.camera ?? null;
    surface.draw();
    return readPicture(surface.canvas);
  } finally {
    surface.dispose();
  }
}

/** How many textures a web export uploads: at first, after these values, and after them again. */
export async function countUploads(url, values) {
  const canvas = canvasFor("web", { width: 1, height: 1 });
  const surface = await (await import(url)).mount(canvas, { resize: false });
  const gl = canvas.getContext("webgl2");
  const countAfter = (changes) => {
    let count = 0;
    gl.texImage2D = (...given) => (count++, Object.getPrototypeOf(gl).texImage2D.apply(gl, given));
    for (const [name, value] of changes) surface.set(name, value);
    surface.draw();
    delete gl.texImage2D;
    return count;
  };
  const [first, changed, unchanged] = [[], values, values].map(countAfter);
  surface.dispose();
  return { first, changed, unchanged };
}

let renderer;

function rendererFor(shot) {
  renderer ??= new THREE.WebGLRenderer({
    canvas: canvasFor("three", shot),
    alpha: true,
    antialias: true,
  });
  renderer.setSize(shot.width, shot.height, false);
  return renderer;
}

export const { renderScene, three, threeLit, threeTexture, countDraws } = sceneHosts(
  THREE,
  rendererFor,
  readPicture,
);
export const { threeModel, describeModel, threeChannels } = modelHosts(THREE, renderScene);

const COVERING_TRIANGLE = `#version 300 es
void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }`;

function compile(gl, stage, source) {
  const shader = gl.createShader(stage);
  gl.shaderSource(shader, source);
  gl.compileShader(shader);
  if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS))
    throw new Error(gl.getShaderInfoLog(shader));
  return shader;
}

/** Draws a fragment shader over the whole canvas. Both sites ignore its alpha. */
function drawFragment(source, shot, setUniforms) {
  const canvas = canvasFor("site", shot);
  const gl = canvas.getContext("webgl2", { alpha: false, antialias: false });
  const program = gl.createProgram();
  gl.attachShader(program, compile(gl, gl.VERTEX_SHADER, COVERING_TRIANGLE));
  gl.attachShader(program, compile(gl, gl.FRAGMENT_SHADER, source));
  gl.linkProgram(program);
  gl.useProgram(program);
  setUniforms(gl, (name) => gl.getUniformLocation(program, name));
  gl.viewport(0, 0, shot.width, shot.height);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  gl.deleteProgram(program);
  return readPicture(canvas);
}

const bitmapOf = (base64, options) =>
  createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]), options);

/** `shot.channels` are image files, each with the site's settings for its sampler. */
export async function shadertoy(code, shot) {
  const vFlip = { imageOrientation: "flipY", premultiplyAlpha: "none" };
  const images = await Promise.all(shot.channels.map(({ base64 }) => bitmapOf(base64, vFlip)));
  const source = `#version 300 es
precision highp float;
precision highp int;
precision mediump sampler3D;
#define HW_PERFORMANCE 1
uniform vec3 iResolution, iChannelResolution[4];
uniform float iTime, iTimeDelta, iFrameRate, iSampleRate, iChannelTime[4];
uniform vec4 iMouse, iDate;
uniform int iFrame;
uniform sampler2D iChannel0, iChannel1, iChannel2, iChannel3;
uniform struct { sampler2D sampler; vec3 size; float time; int loaded; } iCh0, iCh1, iCh2, iCh3;
void st_assert(bool holds) {}
void mainImage(out vec4 color, in vec2 point);
out vec4 shadertoy_out_color;
void main() { mainImage(shadertoy_out_color, gl_FragCoord.xy); }
${code}`;
  return drawFragment(source, shot, (gl, uniform) => {
    gl.uniform3f(uniform("iResolution"), shot.width, shot.height, 1);
    gl.uniform1f(uniform("iTime"), shot.time);
    gl.uniform4f(uniform("iDate"), 2000, 0, 1, shot.now);
    images.forEach((image, i) => {
      gl.activeTexture(gl.TEXTURE0 + i);
      gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, image);
      gl.generateMipmap(gl.TEXTURE_2D);
      const { filter, wrap } = shot.channels[i];
      const set = (name, value) => gl.texParameteri(gl.TEXTURE_2D, name, value);
      set(gl.TEXTURE_MIN_FILTER, filter === "nearest" ? gl.NEAREST : gl.LINEAR_MIPMAP_LINEAR);
      set(gl.TEXTURE_MAG_FILTER, filter === "nearest" ? gl.NEAREST : gl.LINEAR);
      for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T])
        set(axis, wrap === "clamp" ? gl.CLAMP_TO_EDGE : gl.REPEAT);
      gl.uniform1i(uniform(`iChannel${i}`), i);
    });
  });
}

/** twigl's "classic (300 es)" mode adds only the version. */
const twiglSource = (code) => `#version 300 es\n${code}`;

/** Throws if the browser refuses the code. */
export function compileTwigl(code) {
  const gl = new OffscreenCanvas(1, 1).getContext("webgl2");
  compile(gl, gl.FRAGMENT_SHADER, twiglSource(code));
}

export function twigl(code, shot) {
  return drawFragment(twiglSource(code), shot, (gl, uniform) => {
    gl.uniform2f(uniform("resolution"), shot.width, shot.height);
    gl.uniform1f(uniform("time"), shot.time);
  });
}

/** Mounts on a bare canvas in the page, takes its context away, and gives it back. */
export async function webAfterLoss(url) {
  const canvas = document.body.appendChild(document.createElement("canvas"));
  const surface = await (await import(url)).mount(canvas);
  await pose(surface, {});
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const loser = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
  const next = (event) =>
    new Promise((done) => canvas.addEventListener(event, () => setTimeout(done)));
  loser.loseContext();
  await next("webglcontextlost");
  loser.restoreContext();
  await next("webglcontextrestored");
  surface.draw();
  return readPicture(canvas);
}

/** An opaque PNG file as a picture. */
export async function decodePng(base64) {
  const image = await bitmapOf(base64);
  const { width, height } = image;
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  return { width, height, base64: new Uint8Array(data).toBase64() };
}
