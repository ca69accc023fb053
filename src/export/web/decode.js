// Turns text, colours and images into what a shader reads.

/** @typedef {string | URL | ImageBitmapSource} Picture */

/** An SVG file is drawn with this many pixels on its longer side. */
const SVG_SIDE = 2048;

/** @param {string} base64 */
export function decodeBytes(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/**
 * A CSS colour as sRGB with straight alpha, or null if it is not one.
 * @param {string} css
 */
export function decodeColor(css) {
  const canvas = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(1, 1).getContext("2d")
  );
  // A canvas keeps its gradient if it cannot read the colour, and else spells it in a fixed way.
  canvas.fillStyle = canvas.createLinearGradient(0, 0, 0, 0);
  canvas.fillStyle = css;
  const spelt = String(canvas.fillStyle);
  const parts = /^#(..)(..)(..)$|^rgba\((.+),(.+),(.+),(.+)\)$/.exec(spelt);
  if (!parts) return null;
  return parts[1]
    ? [...parts.slice(1, 4).map((hex) => parseInt(hex, 16) / 255), 1]
    : [...parts.slice(4, 7).map((byte) => Number(byte) / 255), Number(parts[7])];
}

/**
 * The most that a part of a colour may be. Anything over 1 is most likely meant out of 255, unless
 * the author's own colours are as bright. A little is allowed for rounding.
 * @param {number[]} authors The parts of the parameter's default.
 */
export const brightestFor = (authors) => authors.reduce((a, b) => Math.max(a, b), 1) + 1e-3;

/**
 * The texels of a PNG file, untouched, bottom row first.
 * @param {string} base64
 */
export function decodeTexels(base64) {
  return createImageBitmap(new Blob([decodeBytes(base64)]), {
    imageOrientation: "flipY",
    premultiplyAlpha: "none",
    colorSpaceConversion: "none",
  });
}

/** @param {string | URL} url */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return response.blob();
}

/**
 * Browsers make no bitmap of an SVG file, nor of an SVG image that states no size.
 * @param {Blob | HTMLImageElement} drawing
 */
async function drawSvg(drawing) {
  const image = drawing instanceof Blob ? new Image() : drawing;
  if (drawing instanceof Blob) {
    image.src = URL.createObjectURL(drawing.slice(0, drawing.size, "image/svg+xml"));
    await image.decode().finally(() => URL.revokeObjectURL(image.src));
  }
  const sides = [image.naturalWidth || SVG_SIDE, image.naturalHeight || SVG_SIDE];
  const canvas = new OffscreenCanvas(...scaledTo(sides, SVG_SIDE));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** @type {(sides: number[], longer: number) => [number, number]} */
function scaledTo([width, height], longer) {
  const factor = longer / Math.max(width, height);
  return [Math.round(width * factor) || 1, Math.round(height * factor) || 1];
}

/** @type {(picture: Picture, options: ImageBitmapOptions) => Promise<ImageBitmap>} */
async function bitmapOf(picture, options) {
  const remote = typeof picture === "string" || picture instanceof URL;
  const source = remote ? await download(picture) : picture;
  if (source instanceof HTMLImageElement) await source.decode();
  try {
    return await createImageBitmap(source, options);
  } catch (cause) {
    const mayBeSvg = source instanceof Blob || source instanceof HTMLImageElement;
    const drawn = mayBeSvg && (await drawSvg(source).catch(() => null));
    if (drawn) return createImageBitmap(drawn, options);
    throw new TypeError(`${remote ? picture : "the value"} is no image that this browser reads`, {
      cause,
    });
  }
}

/**
 * A user's image, bottom row first.
 * @param {Picture} picture
 * @param {{kind: string, isData?: boolean}} texture The bytes of data are left as they are.
 * @param {number} largestSide A larger image is shrunk to it.
 */
export async function decodePicture(picture, { kind, isData }, largestSide) {
  const colorSpaceConversion = isData ? "none" : "default";
  // In two steps, because a flip would take the place of a photograph's own orientation.
  const upright = await bitmapOf(picture, { premultiplyAlpha: "none", colorSpaceConversion });
  const { width, height } = upright;
  const longer = Math.max(width, height);
  try {
    if (isData && longer > largestSide)
      throw new RangeError(
        `the data is ${width} × ${height}, but this GPU's textures end at ${largestSide}`,
      );
    const [resizeWidth, resizeHeight] = scaledTo([width, height], Math.min(longer, largestSide));
    return await createImageBitmap(upright, {
      imageOrientation: "flipY",
      premultiplyAlpha: kind === "sampled" && !isData ? "premultiply" : "none",
      colorSpaceConversion,
      ...(longer > largestSide && { resizeWidth, resizeHeight, resizeQuality: "high" }),
    });
  } finally {
    upright.close();
  }
}
