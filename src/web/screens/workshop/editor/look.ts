import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { Decoration, EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const tint = (colour: string, percent: number) =>
  `color-mix(in srgb, var(${colour}) ${percent}%, transparent)`;

/** The rest of a wrapped line stands further in than its start, or it would look like a line of its own. */
const hangingIndent = EditorView.decorations.of(({ state: { doc }, viewport }) => {
  const marks = [];
  for (let number = doc.lineAt(viewport.from).number; number <= doc.lineAt(viewport.to).number; number++) {
    const { from, text } = doc.line(number);
    const depth = `min(${text.search(/[^ ]|$/) + 6}ch, 12rem)`;
    const style = `padding-left: calc(6px + ${depth}); text-indent: calc(-1 * ${depth})`;
    if (!text.includes("\t")) marks.push(Decoration.line({ attributes: { style } }).range(from));
  }
  return Decoration.set(marks);
});

/** In the app's own colours, which follow the theme. */
export const look = [
  EditorView.lineWrapping,
  hangingIndent,
  EditorView.theme({
    "&": { height: "100%", fontSize: "var(--code-size)" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "var(--font-code)", lineHeight: "1.5" },
    ".cm-content": { caretColor: "var(--ink)", padding: "8px 0" },
    ".cm-gutters": { border: "0", background: "var(--card)", color: "var(--ink-soft)", cursor: "pointer" },
    ".breakpoints .cm-gutterElement": { display: "grid", placeItems: "center end", width: "18px" },
    ".breakpoint": {
      width: "12px",
      height: "12px",
      borderRadius: "50%",
      border: "6px solid var(--bad)",
      boxSizing: "border-box",
    },
    ".current-line": { background: tint("--gold", 22), boxShadow: "inset 4px 0 var(--accent)" },
    ".faulty-line": {
      background: tint("--bad", 10),
      textDecoration: "underline wavy var(--bad) 1px",
      textUnderlineOffset: "4px",
    },
    ".line-note": {
      padding: "3px 8px",
      borderLeft: "4px solid var(--gold)",
      background: "var(--sunken)",
      whiteSpace: "pre-wrap",
    },
    ".line-note-error": { borderLeftColor: "var(--bad)" },
    "&.cm-focused .cm-matchingBracket": { background: tint("--focus", 20) },
    ".cm-placeholder": { color: "var(--ink-soft)" },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: "var(--route-2)", fontWeight: "600" },
      { tag: [tags.string, tags.regexp], color: "var(--good)" },
      { tag: [tags.number, tags.bool, tags.null], color: "var(--accent)" },
      { tag: tags.comment, color: "var(--ink-soft)", fontStyle: "italic" },
      { tag: [tags.function(tags.variableName), tags.className], color: "var(--focus)" },
    ]),
  ),
];
