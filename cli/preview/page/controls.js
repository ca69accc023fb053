// A control for each parameter, and the values that the user has given them.
import { arrange, make } from "./dom.js";
import { editorFor } from "./editors.js";
import { say } from "./words.js";
/** @import { Parameter, Value } from "./web/state.js" */

/** @typedef {{kind: Parameter["kind"], value: Value}} Edit */

export class Controls {
  /**
   * Only what the user has changed, so that a new default in the file shows.
   * @type {Map<string, Edit>}
   */
  #edits = new Map();
  /** @type {Parameter[]} */
  #parameters = [];
  /** By the parameter's JSON. @type {Map<string, HTMLElement>} */
  #sections = new Map();
  /** @type {EventTarget | null} */
  #composingIn = null;
  #panel;
  #changed;
  #toPng;

  /**
   * @param {HTMLElement} panel
   * @param {(parameter: Parameter, value?: Value) => void} changed Gets no value for a reset.
   * @param {(file: Blob) => Promise<string>} toPng For an image that the browser cannot read.
   */
  constructor(panel, changed, toPng) {
    this.#toPng = toPng;
    this.#panel = panel;
    this.#changed = changed;
    panel.addEventListener("compositionstart", ({ target }) => (this.#composingIn = target));
    panel.addEventListener("compositionend", () => (this.#composingIn = null));
  }

  /** Whether an input method is partway through a word. */
  get composing() {
    return this.#composingIn === document.activeElement;
  }

  /** The parameters that the user has changed, with their new values. @returns {Parameter[]} */
  get edited() {
    return this.#parameters.flatMap((parameter) => this.#edit(parameter) ?? []);
  }

  /** By name. They include those of parameters that the file has for now ceased to declare. */
  get edits() {
    return [...this.#edits];
  }

  set edits(edits) {
    this.#edits = new Map(edits);
    this.#sections.clear();
  }

  /** @param {Parameter[]} parameters */
  show(parameters) {
    this.#parameters = parameters;
    this.#sections = new Map(
      parameters.map((parameter) => {
        const key = JSON.stringify(parameter);
        return [key, this.#sections.get(key) ?? this.#control(parameter)];
      }),
    );
    arrange(this.#panel, [...this.#sections.values()]);
  }

  /** The parameter with the user's value, if it has one. @param {Parameter} parameter */
  #edit(parameter) {
    const edit = this.#edits.get(parameter.name);
    const isGone = parameter.labels?.every((label) => label !== edit?.value);
    return edit?.kind === parameter.kind && !isGone ? { ...parameter, ...edit } : undefined;
  }

  /** @param {Parameter} parameter */
  #control(parameter) {
    const { name, kind } = parameter;
    const update = () => {
      const edit = this.#edit(parameter);
      reset.hidden = !edit;
      editor.show((edit ?? parameter).value);
    };
    /** @param {Value} [value] */
    const change = (value) => {
      if (value === undefined) this.#edits.delete(name);
      else this.#edits.set(name, { kind, value });
      complaint.textContent = "";
      update();
      this.#changed(parameter, value);
    };
    // What was typed on the way to a wrong value may have been a right one.
    let atFocus = /** @type {Value | undefined} */ (undefined);
    /** @param {string} message */
    const refuse = (message) => {
      change(atFocus);
      complaint.textContent = message;
    };
    /** @param {string} message */
    const complain = (message) => void (complaint.textContent = message);
    const complaint = make("p", { className: "complaint", role: "status" });
    const editor = editorFor(parameter)(parameter, change, {
      refuse,
      complain,
      toPng: this.#toPng,
    });
    const reset = make(
      "button",
      { className: "reset", ariaLabel: say("Reset {}", name) },
      say("Reset"),
    );
    reset.onclick = () => {
      reset.focus();
      change();
    };
    update();
    const fields = make("div", { className: "fields" }, ...editor.fields);
    fields.addEventListener("focusin", () => (atFocus = this.#edit(parameter)?.value));
    fields.addEventListener("focusout", ({ target }) => {
      if (target instanceof HTMLInputElement && target.validity.badInput)
        complain(say("That is not a number"));
      update();
    });
    return make(
      "section",
      { className: "control" },
      make("h3", {}, name),
      reset,
      fields,
      complaint,
    );
  }
}
