import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  isolateHistory,
} from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap } from "@codemirror/view";
import { useLayoutEffect, useRef } from "preact/hooks";
import {
  type Grammar,
  LANGUAGES,
  type Language,
  languageOfFile,
  titleOf,
} from "../../../../classroom/languages.ts";
import type { SourceFile } from "../../../../classroom/program.ts";
import { useLatest } from "../../../platform/hooks.ts";
import { notify } from "../../../ui/notices.tsx";
import { LONGEST_PROGRAM, TOO_LONG } from "../languages.ts";
import { look } from "./look.ts";
import { breakpointsIn, type MarkedLines, markLines, marks } from "./marks.ts";

/** A grammar is large, so only the one in use is fetched. The editor works without it meanwhile. */
const SYNTAX: Record<Grammar, { indent: string; load(): Promise<Extension> }> = {
  python: { indent: "    ", load: async () => (await import("@codemirror/lang-python")).python() },
  javascript: { indent: "  ", load: async () => (await import("@codemirror/lang-javascript")).javascript() },
  java: { indent: "    ", load: async () => (await import("@codemirror/lang-java")).java() },
  c: { indent: "    ", load: async () => (await import("@codemirror/lang-cpp")).cpp() },
};
const grammar = new Compartment();

interface CodeEditorProps extends MarkedLines {
  /** Each document keeps its own undo history, cursor and breakpoints while another is shown. */
  readonly id: string;
  readonly file: SourceFile;
  readonly onEdit: (text: string) => void;
  readonly onBreakpoints: (lines: readonly number[]) => void;
}

export function CodeEditor(props: CodeEditorProps) {
  const { id, file, current, faulty, notes } = props;
  const { text } = file;
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(undefined);
  const latest = useLatest(props);
  const putAside = useRef(new Map<string, { state: EditorState; top: number }>()).current;
  /** What the editor holds, as far as its owner knows. */
  const known = useRef(text);

  useLayoutEffect(() => {
    // The page's content security policy lets CodeMirror's styles work only in a shadow root.
    const parent = host.current?.attachShadow({ mode: "open" });
    editor.current = new EditorView({ parent, root: parent });
    return () => editor.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view) return;
    const language = languageOfFile(file.path);
    const listener = EditorView.updateListener.of(({ state, startState, docChanged }) => {
      const lines = breakpointsIn(state);
      if (`${lines}` !== `${breakpointsIn(startState)}`) latest.current.onBreakpoints(lines);
      if (!docChanged || state.doc.toString() === known.current) return;
      known.current = state.doc.toString();
      latest.current.onEdit(known.current);
    });
    const earlier = putAside.get(id);
    view.setState(
      earlier?.state ?? EditorState.create({ doc: text, extensions: [basics(language), listener] }),
    );
    view.requestMeasure({ read: () => earlier?.top ?? 0, write: (top) => view.scrollDOM.scrollTo({ top }) });
    known.current = view.state.doc.toString();
    let isShown = true;
    if (language)
      SYNTAX[LANGUAGES[language].grammar].load().then(
        (loaded) => isShown && view.dispatch({ effects: grammar.reconfigure(loaded) }),
        () => undefined,
      );
    return () => {
      isShown = false;
      putAside.set(id, { state: view.state, top: view.scrollDOM.scrollTop });
    };
  }, [id]);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view || text === known.current) return;
    known.current = text;
    const changes = { from: 0, to: view.state.doc.length, insert: text };
    view.dispatch({ changes, annotations: isolateHistory.of("full"), filter: false });
  }, [id, text]);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view) return;
    view.dispatch({ effects: markLines.of({ current, faulty, notes }) });
    const show = () => showLine(view, current ?? faulty?.[0]);
    if (!notes?.length) return show();
    // Notes move the lines, and CodeMirror first scrolls to make up for that.
    const frame = requestAnimationFrame(() => requestAnimationFrame(show));
    return () => cancelAnimationFrame(frame);
  }, [id, current, `${faulty}`, JSON.stringify(notes)]);

  return <div class="code-editor" ref={host} />;
}

/** In pixels: about two lines. */
const MARGIN = 44;

/** Scrolls the editor alone. CodeMirror's own way would scroll a phone's page away from the board too. */
function showLine(view: EditorView, line: number | undefined): void {
  if (!line || line > view.state.doc.lines) return;
  view.requestMeasure({
    read({ state, scrollDOM: { scrollTop, clientHeight } }) {
      const { top, bottom, height } = view.lineBlockAt(state.doc.line(Math.min(line, state.doc.lines)).from);
      const isInView = top >= scrollTop + MARGIN && bottom + MARGIN <= scrollTop + clientHeight;
      return isInView ? scrollTop : top - (clientHeight - height) / 2;
    },
    write: (top) => view.scrollDOM.scrollTo({ top }),
  });
}

/** Left to itself, Chrome gives the new text the old one's style, which the page's policy refuses with an error. */
function typeOverSelection({ inputType, data }: InputEvent, view: EditorView): boolean {
  const { from, to } = view.state.selection.main;
  if (inputType !== "insertText" || !data || from === to) return false;
  const typing = () =>
    view.state.update(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
  if (!view.state.facet(EditorView.inputHandler).some((handle) => handle(view, from, to, data, typing)))
    view.dispatch(typing());
  return true;
}

function basics(language: Language | undefined) {
  /** Tab indents only once the user has typed or clicked here, so that tabbing through the page never sticks. */
  let isWriting = false;
  const setWriting = (value: boolean) => () => {
    isWriting = value;
  };
  return [
    marks,
    look,
    grammar.of([]),
    indentUnit.of(language ? SYNTAX[LANGUAGES[language].grammar].indent : "  "),
    history(),
    highlightSpecialChars(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    EditorView.domEventHandlers({
      beforeinput: typeOverSelection,
      // The page opens a dropped file.
      drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
    }),
    EditorView.domEventObservers({
      blur: setWriting(false),
      click: setWriting(true),
      keydown(event) {
        if (event.key !== "Tab" && event.key !== "Shift") isWriting = event.key !== "Escape";
      },
    }),
    keymap.of([
      {
        key: "Tab",
        run: (view) => isWriting && indentMore(view),
        shift: (view) => isWriting && indentLess(view),
      },
      ...closeBracketsKeymap,
      // That key runs the program.
      ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"),
      ...historyKeymap,
    ]),
    EditorState.changeFilter.of(({ newDoc, startState }) => {
      const fits = newDoc.length <= Math.max(LONGEST_PROGRAM, startState.doc.length);
      if (!fits) notify(TOO_LONG);
      return fits;
    }),
    EditorView.contentAttributes.of({
      "aria-label": `${language ? `${titleOf(language)} code` : "Text"}. To leave it, press Escape and then Tab.`,
      tabindex: "0",
    }),
  ];
}
