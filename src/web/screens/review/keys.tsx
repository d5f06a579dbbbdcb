// The keys of the review screen, and their help.
import { useRef } from "preact/hooks";
import { useListener } from "../../platform/hooks.ts";
import { useKeys } from "../../platform/keys.ts";
import { HelpTerms } from "../../ui/help.tsx";
import { type Cursor, extendedBy, movedBy, toFile } from "./cursor.ts";
import type { Pane, Review } from "./use-review.ts";

/** The key of each of the first ten reusable comments. */
export const DIGITS = [..."1234567890"];

/** Whether Shift was down with the latest key. Call it before `useKeys`. */
export function useShift() {
  const isShifted = useRef(false);
  useListener("keydown", ({ shiftKey }) => {
    isShifted.current = shiftKey;
  });
  return isShifted;
}

/** It measures, because comments and wrapped lines take room, and a fixed count would skip lines unseen. */
function lineAPageAway(way: 1 | -1): Cursor {
  const frame = document.querySelector(".review-pane")?.getBoundingClientRect();
  if (!frame) return {};
  const edge = way > 0 ? frame.bottom : frame.top - frame.height * 0.6;
  const rows = [...document.querySelectorAll<HTMLElement>(".source-line")];
  const row = rows.find((one) => one.getBoundingClientRect().bottom > edge) ?? rows.at(-1);
  return row
    ? { file: row.closest<HTMLElement>(".source")?.dataset.file, line: Number(row.dataset.line) }
    : {};
}

export function useReviewKeys(review: Review): void {
  const { files, cursor, moveTo, pane, here } = review;
  const isShifted = useShift();
  const by = (lines: number) => () =>
    moveTo((isShifted.current ? extendedBy : movedBy)(files, cursor, lines));
  const page = (way: 1 | -1) => moveTo(lineAPageAway(way));
  const toggle = (other: Pane) => () => review.setPane(pane === other ? "code" : other);
  const remove = () => here && review.remove(here);
  // In the other panes these keys scroll, as they do on any page.
  const inCode = {
    ArrowDown: by(1),
    ArrowUp: by(-1),
    ArrowRight: () => moveTo(toFile(files, cursor, 1)),
    ArrowLeft: () => moveTo(toFile(files, cursor, -1)),
    PageDown: () => page(1),
    PageUp: () => page(-1),
    " ": () => page(isShifted.current ? -1 : 1),
    Home: () => moveTo({}),
    Delete: remove,
    Backspace: remove,
    e: () => here && review.write(here),
  };
  useKeys({
    ...(pane === "code" && inCode),
    ...Object.fromEntries(DIGITS.map((digit, index) => [digit, () => review.apply(review.offered[index])])),
    j: by(1),
    k: by(-1),
    c: () => review.write(),
    f: () => review.toSuggestion(isShifted.current ? -1 : 1),
    v: review.toNextPlace,
    a: () => review.decide("accepted"),
    x: () => review.decide("dismissed"),
    u: review.acceptAll,
    m: () => review.focus(review.state.parts.find(({ most }) => most !== undefined)?.key ?? "settled"),
    o: () => review.focus("comment"),
    g: () => review.focus("settled"),
    i: review.carryOver,
    n: review.finish,
    s: review.skip,
    r: toggle("report"),
    d: toggle("attempts"),
    w: toggle("maps"),
    h: toggle("log"),
    Escape: () => review.setPane("code"),
  });
}

const HINTS = [
  ["↑ ↓", "Line"],
  ["Space", "Page"],
  ["← →", "File"],
  ["F", "Finding"],
  ["A", "Accept"],
  ["X", "Dismiss"],
  ["M", "Marks"],
  ["Z", "Undo"],
  ["?", "All keys"],
];

export function KeyHints() {
  return (
    <ul class="key-hints muted" aria-label="Keys">
      {HINTS.map(([keys, meaning]) => (
        <li key={keys}>
          {keys.split(" ").map((key) => (
            <kbd key={key}>{key}</kbd>
          ))}
          {meaning}
        </li>
      ))}
    </ul>
  );
}

const HELP: Readonly<Record<string, readonly (readonly [string, string])[]>> = {
  Submissions: [
    ["N", "Finish this review, and open the next one"],
    ["S", "Skip it for now"],
    ["P", "Go back to the previous one"],
    ["L", "List them all"],
    ["Z", "Undo. With Shift, redo"],
  ],
  Reading: [
    ["↓ ↑ J K", "Move by a line. With Shift, select lines"],
    ["Space", "Move down by a page. With Shift, move up"],
    ["→ ←", "Next or previous file"],
    ["R D W H", "Report, differences, maps and written report, history. Press again for the code"],
  ],
  Comments: [
    ["C", "Comment on this line. Home first, for the whole work"],
    ["1 … 0", "Add a reusable comment, or take it away"],
    ["E Delete", "Edit or remove this line's comment"],
    ["O", "Write the overall comment"],
  ],
  Suggestions: [
    ["F", "Next finding. With Shift, the previous one"],
    ["V", "The same finding's next line"],
    ["A X", "Accept or dismiss it"],
    ["U", "Accept all that are left, with the suggested marks"],
  ],
  Marks: [
    ["M", "Type the marks. Enter or Escape leaves a field"],
    ["I", "Carry over the review of another attempt"],
    ["Q", "Answer the student's request"],
  ],
  "Flagged work": [
    ["Y", "Accept the marker's mark"],
    ["G", "Give a mark for the whole work"],
    ["T", "Change a setting, and mark again"],
  ],
};

export function KeysHelp() {
  return (
    <>
      <p>
        Everything is saved as you type. With a keyboard for another alphabet, use the key in the same place.
      </p>
      <div class="keys-help">
        {Object.entries(HELP).map(([title, terms]) => (
          <section key={title}>
            <h3>{title}</h3>
            <HelpTerms terms={terms} />
          </section>
        ))}
      </div>
    </>
  );
}
