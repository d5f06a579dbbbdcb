// What is drawn on the code: breakpoints, the line that is about to run, the lines of an error and the marker's notes.
import { type EditorState, RangeSet, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  GutterMarker,
  gutter,
  keymap,
  lineNumbers,
  WidgetType,
} from "@codemirror/view";

/** What the marker says of one line. */
export interface LineNote {
  readonly line: number;
  readonly message: string;
  /** Otherwise it is a remark on the style. */
  readonly isError: boolean;
}

export interface MarkedLines {
  readonly notes?: readonly LineNote[];
  readonly current?: number;
  readonly faulty?: readonly number[];
}

class NoteWidget extends WidgetType {
  constructor(private readonly note: LineNote) {
    super();
  }
  override toDOM() {
    const { message, isError } = this.note;
    const className = `line-note ${isError ? "line-note-error" : ""}`;
    return Object.assign(document.createElement("div"), { className, textContent: message });
  }
}

export const markLines = StateEffect.define<MarkedLines>();

const markedLines = StateField.define({
  create: () => Decoration.none,
  update(marks, { changes, effects, state: { doc } }) {
    const wanted = effects.findLast((effect) => effect.is(markLines));
    if (!wanted?.is(markLines)) return marks.map(changes);
    const mark = (line: number | undefined, name: string) =>
      line && line <= doc.lines ? [Decoration.line({ class: name }).range(doc.line(line).from)] : [];
    const { current, faulty = [], notes = [] } = wanted.value;
    const faults = faulty.flatMap((line) => mark(line, "faulty-line"));
    const below = notes
      .filter(({ line }) => line >= 1 && line <= doc.lines)
      .map((note) =>
        Decoration.widget({ widget: new NoteWidget(note), block: true, side: 1 }).range(
          doc.line(note.line).to,
        ),
      );
    return Decoration.set([...mark(current, "current-line"), ...faults, ...below], true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

const DOT = new (class extends GutterMarker {
  override toDOM = () => Object.assign(document.createElement("span"), { className: "breakpoint" });
})();

const setBreakpoints = StateEffect.define<readonly number[]>();

const breakpoints = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty,
  update(dots, transaction) {
    const { doc } = transaction.state;
    const wanted = transaction.effects.find((effect) => effect.is(setBreakpoints));
    if (!wanted && !transaction.docChanged) return dots;
    const lines = wanted?.is(setBreakpoints) ? wanted.value : linesOf(dots.map(transaction.changes), doc);
    return RangeSet.of(
      lines.map((line) => DOT.range(doc.line(line).from)),
      true,
    );
  },
});

function linesOf(dots: RangeSet<GutterMarker>, doc: EditorState["doc"]): number[] {
  const lines = new Set<number>();
  for (const dot = dots.iter(); dot.value; dot.next()) lines.add(doc.lineAt(dot.from).number);
  return [...lines];
}

export const breakpointsIn = (state: EditorState) => linesOf(state.field(breakpoints), state.doc);

export function toggleBreakpoint(view: EditorView, at = view.state.selection.main.head): boolean {
  const line = view.state.doc.lineAt(at).number;
  const lines = breakpointsIn(view.state);
  const had = lines.includes(line);
  view.dispatch({
    effects: [
      setBreakpoints.of(had ? lines.filter((other) => other !== line) : [...lines, line]),
      EditorView.announce.of(`${had ? "No breakpoint" : "Breakpoint"} on line ${line}.`),
    ],
  });
  return true;
}

const domEventHandlers = {
  click: (view: EditorView, { from }: { from: number }) => toggleBreakpoint(view, from),
};

export const marks = [
  markedLines,
  breakpoints,
  gutter({
    class: "breakpoints",
    markers: (view) => view.state.field(breakpoints),
    renderEmptyElements: true,
    domEventHandlers,
  }),
  lineNumbers({ domEventHandlers }),
  keymap.of(["F9", "Mod-b"].map((key) => ({ key, run: (view) => toggleBreakpoint(view) }))),
];
