// The page's words, which are written in English and looked up in the reader's language.
import { JAPANESE } from "./japanese.js";

/** `?lang=ja` in the address comes before the browser's own choice. */
const wanted = new URLSearchParams(location.search).get("lang") ?? navigator.language;
export const language = /^ja\b/.test(wanted) ? "ja" : "en";

/** The parts take the places of `{}`, in order. @type {(english: string, ...parts: string[]) => string} */
export function say(english, ...parts) {
  const phrase = (language === "ja" && JAPANESE.get(english)) || english;
  return phrase.replaceAll("{}", () => parts.shift() ?? "");
}

/** For the words in the HTML. It must run before any of the user's are there. */
export function translatePage() {
  document.documentElement.lang = language;
  if (language === "en") return;
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = texts.nextNode());) {
    const english = (node.nodeValue ?? "").trim().replace(/\s+/g, " ");
    node.nodeValue = JAPANESE.get(english) ?? node.nodeValue;
  }
  for (const name of ["aria-label", "title"])
    for (const element of document.querySelectorAll(`[${name}]`))
      element.setAttribute(name, say(element.getAttribute(name) ?? ""));
}
