// The dialog that opens an example, one of the user's sketches, or a new one.
import { find, make } from "../../cli/preview/page/dom.js";
import { baseOf } from "../../cli/preview/page/paths.js";
import { language, say } from "../../cli/preview/page/words.js";
import { scriptAt } from "./links.js";
import { deleteSketch, listSketches } from "./sketches.js";
/** @import { Example } from "../catalog.js" */
/** @import { Script } from "./links.js" */
/** @import { Sketch } from "./sketches.js" */

/** Each heading, and the examples under it. @type {[string, RegExp][]} */
const SECTIONS = [
  ["First steps", /^(tutorial\/|[^/]*$)/],
  ["From the articles", /^articles\//],
  ["Whole jobs", /^jobs\//],
  ["Text and fonts", /^(text|fonts)\//],
  ["Vector art, motion and meshes", /^(vector|motion|meshes)\//],
  ["Every shape and layer", /^reference\//],
];

const BLANK = `return surface {
  fill "#1d2b3d",
  circle { radius = 0.5 }:fill "tomato",
}
`;
const EXCERPT_LENGTH = 400;

const dialog = find("gallery", HTMLDialogElement);

/** @type {(heading: string, cards: HTMLElement[]) => HTMLElement} */
const section = (heading, cards) =>
  make("section", {}, make("h2", {}, say(heading)), make("div", { className: "cards" }, ...cards));

/** @param {Example} example */
function exampleCard({ path, about }) {
  const stem = path.replace(/\.lua$/, "");
  return make(
    "a",
    { className: "card", href: `#example=${path}`, title: about, onclick: () => dialog.close() },
    make("img", { loading: "lazy", src: `examples/${stem}.png`, alt: "" }),
    make("span", {}, baseOf(stem)),
  );
}

/** @type {(sketch: Sketch, choose: () => void) => HTMLElement} */
function sketchCard(sketch, choose) {
  const { name, source, changed } = sketch;
  const when = new Date(changed).toLocaleString(language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const excerpt = make("code", { ariaHidden: "true" }, source.slice(0, EXCERPT_LENGTH));
  const label = [make("span", {}, name), make("small", {}, when)];
  const open = make("button", { className: "card", onclick: choose }, excerpt, ...label);
  const remove = make("button", { className: "remove", ariaLabel: say("Delete {}", name) }, "×");
  const card = make("div", { className: "sketch" }, open, remove);
  remove.onclick = () => {
    if (!confirm(say("Delete {} for good?", name))) return;
    deleteSketch(sketch);
    card.remove();
  };
  return card;
}

/** @type {(examples: Example[], open: (script: Script) => void) => void} */
export function connectGallery(examples, open) {
  /** @param {Script} script */
  const opener = (script) => () => {
    dialog.close();
    open(script);
  };
  find("new", HTMLButtonElement).onclick = opener(scriptAt("sketch.lua", BLANK));
  find("show-gallery", HTMLButtonElement).onclick = () => {
    const own = listSketches().map((sketch) => sketchCard(sketch, opener(sketch)));
    const sections = SECTIONS.map(([heading, pattern]) =>
      section(heading, examples.filter(({ path }) => pattern.test(path)).map(exampleCard)),
    );
    if (own.length) sections.unshift(section("Your work", own));
    find("sections", HTMLElement).replaceChildren(...sections);
    dialog.showModal();
  };
}
