// The buttons that act on the open sketch, and the choice of language.
import { copyText, find, saveFile } from "../../cli/preview/page/dom.js";
import { language } from "../../cli/preview/page/words.js";
/** @import { Desk } from "./desk.js" */

/** @param {Desk} desk */
export function connectToolbar(desk) {
  const share = find("share", HTMLButtonElement);
  share.onclick = () => copyText(share, desk.link);

  const save = () => saveFile(new Blob([desk.sketch.source]), desk.sketch.name);
  find("save", HTMLButtonElement).onclick = save;
  addEventListener("keydown", (event) => {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    save();
  });

  const [lang, textContent] = language === "ja" ? ["en", "English"] : ["ja", "日本語"];
  Object.assign(find("language", HTMLButtonElement), { lang, textContent }).onclick = () => {
    history.replaceState(history.state, "", `?lang=${lang}${location.hash}`);
    location.reload();
  };
}
