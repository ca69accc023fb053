// A line over the editor, for what goes wrong outside the script.
import { find } from "../../cli/preview/page/dom.js";

/** An empty message hides it. @param {string} message */
export function showNotice(message) {
  const notice = find("notice", HTMLElement);
  notice.hidden = !message;
  find("notice-message", HTMLElement).textContent = message;
  find("dismiss", HTMLButtonElement).onclick = () => (notice.hidden = true);
}
