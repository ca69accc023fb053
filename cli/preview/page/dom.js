// Finding and making elements. Text only ever goes in as text.
import { say } from "./words.js";

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (element instanceof type) return element;
  throw new Error(`the page lacks #${id}`);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[NoInfer<Tag>]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * Shows a value, but leaves alone what the user is typing.
 * @type {(field: HTMLInputElement | HTMLTextAreaElement, value: unknown) => void}
 */
export function fill(field, value) {
  if (field !== document.activeElement) field.value = String(value);
}

/**
 * A field that takes any number steps by 1, whatever its range. Shift makes the step ten times as long.
 * @type {(field: HTMLInputElement, step: number) => void}
 */
export function stepByKeys(field, step) {
  field.addEventListener("keydown", (event) => {
    const sign = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!sign || event.isComposing) return;
    event.preventDefault();
    const value = (field.valueAsNumber || 0) + sign * step * (event.shiftKey ? 10 : 1);
    field.value = String(Math.max(Number(value.toFixed(12)), Number(field.min || -Infinity)));
    field.dispatchEvent(new Event("input"));
  });
}

/**
 * Gives an element these children. Those that keep their order are not touched, and so keep the
 * focus, a drag, or an input method's unfinished word.
 * @type {(parent: HTMLElement, children: Element[]) => void}
 */
export function arrange(parent, children) {
  for (const old of [...parent.children]) if (!children.includes(old)) old.remove();
  children.forEach((child, i) => {
    if (parent.children[i] !== child) parent.insertBefore(child, parent.children[i] ?? null);
  });
}

/**
 * Fills a row of buttons, of which one is pressed.
 * @param {HTMLElement} row
 * @param {string[]} labels
 * @param {number} pressed
 * @param {(index: number) => void} choose
 */
export function fillTabs(row, labels, pressed, choose) {
  const buttons = labels.map((label, i) => {
    const kept = row.children[i];
    const button = kept instanceof HTMLButtonElement ? kept : make("button", { type: "button" });
    return Object.assign(button, {
      textContent: label,
      ariaPressed: String(i === pressed),
      onclick: () => choose(i),
    });
  });
  arrange(row, buttons);
}

/** @type {(list: HTMLElement, lines: string[]) => void} */
export function fillList(list, lines) {
  list.replaceChildren(...lines.map((line) => make("li", {}, line)));
}

/** A page from plain HTTP has no `navigator.clipboard`. @param {string} text */
async function writeClipboard(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text).then(() => true);
  document.oncopy = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  const copied = document.execCommand("copy");
  document.oncopy = null;
  return copied;
}

/** Puts text on the clipboard, and has the button say so for a moment. @type {(button: HTMLElement, text: string) => Promise<void>} */
export async function copyText(button, text) {
  const label = (button.dataset.label ??= button.textContent);
  const copied = await writeClipboard(text).catch(() => false);
  button.textContent = copied ? say("Copied") : say("The browser forbids copying");
  setTimeout(() => button.dataset.label === label && (button.textContent = label), 3000);
}

/** @type {(button: HTMLButtonElement, label: string, text: string) => void} */
export function offerCopy(button, label, text) {
  button.textContent = button.dataset.label = label;
  button.disabled = !text;
  button.onclick = () => copyText(button, text);
}

/** Downloads it. @type {(file: Blob, name: string) => void} */
export function saveFile(file, name) {
  const href = URL.createObjectURL(file);
  make("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}
