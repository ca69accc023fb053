// Finding and making elements. Text only ever goes in as text.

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
 * Fills a row of buttons, of which one is pressed.
 * @param {HTMLElement} row
 * @param {string[]} labels
 * @param {number} pressed
 * @param {(index: number) => void} choose
 */
export function fillTabs(row, labels, pressed, choose) {
  // Buttons that stay are kept, so that the keyboard's focus stays too.
  const buttons = labels.map((label, i) => {
    const kept = row.children[i];
    const button = kept instanceof HTMLButtonElement ? kept : make("button", { type: "button" });
    return Object.assign(button, {
      textContent: label,
      ariaPressed: String(i === pressed),
      onclick: () => choose(i),
    });
  });
  while (row.children.length > buttons.length) row.lastChild?.remove();
  row.append(...buttons.slice(row.children.length));
}
