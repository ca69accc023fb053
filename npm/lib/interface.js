// What the package exports besides `load`, in Node.js and in browsers alike.
export { SumiError } from "./errors.js";
export { escapeTags } from "./web/texts.js";

/**
 * @typedef {import("./errors.js").ErrorCode} ErrorCode
 * @typedef {import("./load.js").LoadOptions} LoadOptions
 * @typedef {import("./playback.js").Playing} Playing
 * @typedef {import("./playback.js").PlayOptions} PlayOptions
 * @typedef {import("./surface.js").ExportedFile} ExportedFile
 * @typedef {import("./surface.js").PictureOptions} PictureOptions
 * @typedef {import("./surface.js").RenderOptions} RenderOptions
 * @typedef {import("./surface.js").Surface} Surface
 * @typedef {import("./values.js").Parameter} Parameter
 * @typedef {import("./values.js").Pixels} Pixels
 * @typedef {import("./values.js").Value} Value
 */
