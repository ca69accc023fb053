// Runs in the browser: a program on bare WebGPU, which knows of a shader only what sumi lists.

let device;

const COVERING_TRIANGLE = `
struct host_corner { @builtin(position) at: vec4f, @location(0) uv: vec2f }

@vertex fn host_vertex(@builtin(vertex_index) i: u32) -> host_corner {
    let uv = vec2f(f32(i & 1) * 2, f32(i & 2));
    return host_corner(vec4f(uv * 2 - 1, 0, 1), uv);
}`;

/** Throws if the browser has anything at all to say of the code. */
export async function compile(code) {
  device ??= await (await navigator.gpu.requestAdapter()).requestDevice();
  device.pushErrorScope("validation");
  const module = device.createShaderModule({ code });
  await device.popErrorScope();
  const lines = code.split("\n");
  for (const { lineNum, message } of (await module.getCompilationInfo()).messages)
    throw new Error(`${message}\n${lineNum}: ${lines[lineNum - 1]}`);
  return module;
}

function drawPass(view, pipeline, groups) {
  const encoder = device.createCommandEncoder();
  const pass = encoder.beginRenderPass({
    colorAttachments: [{ view, loadOp: "clear", storeOp: "store" }],
  });
  pass.setPipeline(pipeline);
  groups.forEach((group, i) => pass.setBindGroup(i, group));
  pass.draw(3);
  pass.end();
  device.queue.submit([encoder.finish()]);
}

const pipelineOf = (module, layout) =>
  device.createRenderPipeline({
    layout,
    vertex: { module },
    fragment: { module, targets: [{ format: "rgba8unorm" }] },
  });

let halving;

async function makeMipmaps(texture) {
  halving ??= pipelineOf(
    await compile(`${COVERING_TRIANGLE}
      @group(0) @binding(0) var larger: texture_2d<f32>;
      @group(0) @binding(1) var bilinear: sampler;
      @fragment fn halve(corner: host_corner) -> @location(0) vec4f {
          return textureSampleLevel(larger, bilinear, vec2f(corner.uv.x, 1 - corner.uv.y), 0);
      }`),
    "auto",
  );
  const level = (baseMipLevel) => texture.createView({ baseMipLevel, mipLevelCount: 1 });
  const bilinear = device.createSampler({ minFilter: "linear", magFilter: "linear" });
  for (let i = 1; i < texture.mipLevelCount; i++) {
    const entries = [level(i - 1), bilinear].map((resource, binding) => ({ binding, resource }));
    const layout = halving.getBindGroupLayout(0);
    drawPass(level(i), halving, [device.createBindGroup({ layout, entries })]);
  }
}

/** From a PNG file, or from the bytes of each of its `levels`. */
async function makeTexture({ width, height, floats, filtered, png, levels }) {
  const { TEXTURE_BINDING, COPY_DST, RENDER_ATTACHMENT } = GPUTextureUsage;
  const texture = device.createTexture({
    size: [width, height],
    format: floats ? "rgba32float" : "rgba8unorm",
    mipLevelCount: levels?.length ?? (filtered ? 32 - Math.clz32(Math.max(width, height)) : 1),
    usage: TEXTURE_BINDING | COPY_DST | RENDER_ATTACHMENT,
  });
  levels?.forEach((base64, mipLevel) => {
    const size = [width, height].map((side) => side >> mipLevel || 1);
    const layout = { bytesPerRow: size[0] * (floats ? 16 : 4) };
    device.queue.writeTexture({ texture, mipLevel }, Uint8Array.fromBase64(base64), layout, size);
  });
  if (!png) return texture;
  const untouched = { premultiplyAlpha: "none", colorSpaceConversion: "none" };
  const source = await createImageBitmap(new Blob([Uint8Array.fromBase64(png)]), untouched);
  device.queue.copyExternalImageToTexture({ source }, { texture }, [width, height]);
  await makeMipmaps(texture);
  return texture;
}

function makeSampler({ filtered, repeats }) {
  const filter = filtered ? "linear" : "nearest";
  const address = repeats ? "repeat" : "clamp-to-edge";
  return device.createSampler({
    ...{ minFilter: filter, magFilter: filter, mipmapFilter: filter },
    ...{ addressModeU: address, addressModeV: address },
  });
}

/** Each has what both a bind group and its layout need. */
async function bindingsOf({ uniforms, textures }) {
  const bindings = [];
  if (uniforms.length) {
    const usage = GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST;
    const buffer = device.createBuffer({ size: 16 * uniforms.length, usage });
    uniforms.forEach((value, i) =>
      device.queue.writeBuffer(buffer, 16 * i, new Float32Array(value)),
    );
    bindings.push({ binding: 0, buffer: {}, resource: { buffer } });
  }
  for (const [i, listed] of textures.entries()) {
    const texture = { sampleType: listed.floats ? "unfilterable-float" : "float" };
    const resource = (await makeTexture(listed)).createView();
    bindings.push({ binding: 2 * i + 1, texture, resource });
    if (listed.sampled)
      bindings.push({ binding: 2 * i + 2, sampler: {}, resource: makeSampler(listed) });
  }
  return bindings.map((binding) => ({ ...binding, visibility: GPUShaderStage.FRAGMENT }));
}

async function readBack(texture) {
  const { width, height } = texture;
  const bytesPerRow = 256 * Math.ceil(width / 64);
  const usage = GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST;
  const buffer = device.createBuffer({ size: bytesPerRow * height, usage });
  const encoder = device.createCommandEncoder();
  encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow }, [width, height]);
  device.queue.submit([encoder.finish()]);
  await buffer.mapAsync(GPUMapMode.READ);
  const padded = new Uint8Array(buffer.getMappedRange());
  const bytes = new Uint8Array(4 * width * height);
  for (let y = 0; y < height; y++)
    bytes.set(padded.subarray(y * bytesPerRow).subarray(0, 4 * width), 4 * width * y);
  return { width, height, base64: bytes.toBase64() };
}

/**
 * Fills a picture with a `program`: its `source`, the `statements` of a function that returns the
 * colour at `uv` or at a `corner`, and the `uniforms` and `textures` of its bind `group`.
 */
export async function wgsl(program, { width, height }) {
  const module = await compile(`${program.source}${COVERING_TRIANGLE}
    @fragment fn host_pixel(corner: host_corner) -> @location(0) vec4f {
        let uv = corner.uv;
        ${program.statements}
    }`);
  device.pushErrorScope("validation");
  const all = [...Array(program.group ?? 0).fill([]), await bindingsOf(program)];
  const layouts = all.map((entries) => device.createBindGroupLayout({ entries }));
  const groups = all.map((entries, i) => device.createBindGroup({ layout: layouts[i], entries }));
  const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC;
  const picture = device.createTexture({ size: [width, height], format: "rgba8unorm", usage });
  const layout = device.createPipelineLayout({ bindGroupLayouts: layouts });
  drawPass(picture.createView(), pipelineOf(module, layout), groups);
  const error = await device.popErrorScope();
  if (error) throw new Error(error.message);
  return readBack(picture);
}
