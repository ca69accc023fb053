// Lua's highlighting and indentation. The colours are in style.css.
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { tags } from "@lezer/highlight";

/** A surface is mostly calls and fields, which Lua's own mode does not tell apart. @type {typeof lua.token} */
function token(stream, state) {
  const style = lua.token(stream, state);
  if (style !== "variable" && style !== "builtin") return style;
  if (stream.match(/^\s*[({"']/, false)) return "variableName.function";
  const isField = stream.match(/^\s*=(?!=)/, false);
  const isLocal = /\b(local|for)\s[\w\s,]*$/.test(stream.string.slice(0, stream.start));
  return isField && !isLocal ? "propertyName" : "variableName";
}

export const luaLanguage = [
  StreamLanguage.define({ ...lua, token }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.comment, class: "comment" },
      { tag: tags.keyword, class: "keyword" },
      { tag: tags.number, class: "number" },
      { tag: tags.string, class: "string" },
      { tag: tags.propertyName, class: "field" },
      { tag: tags.function(tags.variableName), class: "call" },
    ]),
  ),
];
