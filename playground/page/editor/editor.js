// CodeMirror, set up for sumi's Lua.
import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  hoverTooltip,
  keymap,
  lineNumbers,
  tooltips,
} from "@codemirror/view";
import { find } from "../../../cli/preview/page/dom.js";
import { language, say } from "../../../cli/preview/page/words.js";
import { fetchOwn } from "../../catalog.js";
import { MORE_JAPANESE } from "../japanese.js";
import { luaLanguage } from "./colours.js";
import { complete } from "./completion.js";
import { helpAround, helpOnName } from "./help.js";
import { changesToUse } from "./uses.js";
import { readVocabulary } from "./vocabulary.js";
/** @import { Diagnostic } from "@codemirror/lint" */
/** @import { ViewUpdate } from "@codemirror/view" */
/** @import { Fault } from "../../../cli/preview/page/questions.js" */
/** @import { Stock } from "./completion.js" */
/** @import { Vocabulary } from "./vocabulary.js" */

const BASICS = [
  luaLanguage,
  lineNumbers(),
  history(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  // An input method's wide space looks like any other, and is an error in Lua.
  highlightSpecialChars({ addSpecialChars: /\u3000/ }),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  EditorView.lineWrapping,
  tooltips({ parent: document.body }),
  EditorState.phrases.of(language === "ja" ? Object.fromEntries(MORE_JAPANESE) : {}),
  keymap.of([
    { key: "Tab", run: acceptCompletion },
    indentWithTab,
    ...closeBracketsKeymap,
    ...defaultKeymap,
    ...historyKeymap,
    ...searchKeymap,
  ]),
];

export class Editor {
  /** @type {(source: string) => void} */
  onchange = () => {};
  /** Empty until the definitions arrive. @type {Vocabulary} */
  #words = new Map();
  #view;
  #extensions;

  /**
   * @param {HTMLElement} parent
   * @param {Stock} stock
   */
  constructor(parent, stock) {
    this.#view = new EditorView({ parent });
    this.#extensions = [
      BASICS,
      autocompletion({ override: [(at) => complete(at, this.#words, stock)], icons: false }),
      hoverTooltip(({ state }, pos) => {
        const dom = helpOnName(state.doc.toString(), pos, this.#words);
        return dom ? { pos, create: () => ({ dom }) } : null;
      }),
      EditorView.contentAttributes.of({ "aria-label": say("The script") }),
      EditorView.updateListener.of((update) => this.#follow(update)),
    ];
    fetchOwn("definitions.lua")
      .then(async (response) => (this.#words = readVocabulary(await response.text())))
      .catch(console.warn);
  }

  /** Undo does not reach back to the script before. @param {string} doc */
  open(doc) {
    this.#view.setState(EditorState.create({ doc, extensions: this.#extensions }));
    this.#view.dispatch({ effects: EditorView.scrollIntoView(0) });
    find("help", HTMLElement).replaceChildren();
  }

  /** Underlines the lines of an error, or none. @param {Fault} [fault] */
  mark(fault) {
    const { state } = this.#view;
    /** @type {(number: number | undefined, message: string) => Diagnostic[]} */
    function diagnose(number, message) {
      if (!number) return [];
      const { text, to } = state.doc.line(Math.min(number, state.doc.lines));
      return [{ from: to - text.trimStart().length, to, severity: "error", message }];
    }
    const diagnostics = [
      ...diagnose(fault?.line, fault?.message ?? ""),
      ...diagnose(fault?.opening, say("It opens here")),
    ];
    this.#view.dispatch(setDiagnostics(state, diagnostics));
  }

  /** Puts a dropped file into the picture, and returns whether it could. @param {string} name */
  use(name) {
    const { state } = this.#view;
    const edits = changesToUse(state.doc.toString(), name);
    const last = edits.at(-1);
    if (!last) return false;
    const changes = state.changes(edits);
    const anchor = changes.mapPos(last.to ?? last.from, 1) - Number(last.insert.endsWith("\n"));
    this.#view.dispatch({ changes, selection: { anchor }, scrollIntoView: true });
    return true;
  }

  /** @param {ViewUpdate} update */
  #follow({ state, docChanged, selectionSet }) {
    if (!docChanged && !selectionSet) return;
    const [source, at] = [state.doc.toString(), state.selection.main.head];
    if (docChanged) this.onchange(source);
    const help = helpOnName(source, at, this.#words) ?? helpAround(source, at, this.#words);
    find("help", HTMLElement).replaceChildren(help ?? "");
  }
}
