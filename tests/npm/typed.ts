// A user's code, which must check against the package's types, but for the lines that say otherwise.
import { escapeTags, load, SumiError, type Pixels, type Playing, type Surface } from "sumi";

declare const canvas: HTMLCanvasElement;

const surface: Surface = await load("a.lua", {
  files: { "a.lua": "return surface {}", "a.ttf": new Uint8Array() },
  read: async (path) => (await fetch(path)).arrayBuffer(),
  values: { title: escapeTags("<b>"), large: true, at: [0, 1] },
});
surface.set("title", "墨");
await surface.set("logo", new ImageData(1, 1));
const { data, width }: Pixels = surface.render({ width: 64, camera: { yaw: 30, pitch: 10 } });
canvas.getContext("2d")?.putImageData(new ImageData(data, width), 0, 0);
export const png: Blob = new Blob([surface.picture({ format: "png" })]);
export const names: string[] = (await surface.export("unity")).files.map(({ name }) => name);
export const labels: string[] | undefined = surface.parameters[0].labels;
const playing: Playing = await surface.play(canvas, { orbit: true });
playing.clock.seek(surface.loop / 2);
export const lineOf = (error: unknown): number | undefined =>
  error instanceof SumiError && error.code === "script" ? error.line : undefined;

// @ts-expect-error: no such option
surface.render({ widht: 64 });
// @ts-expect-error: no such format
surface.picture({ format: "bmp" });
// @ts-expect-error: no such value
surface.set("title", null);
// @ts-expect-error: no such code
export const isOdd = (error: SumiError) => error.code === "odd";
