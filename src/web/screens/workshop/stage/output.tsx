import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { counted, printable } from "../../../../core/text.ts";
import type { Piece } from "../../../runtime/api.ts";
import type { Shown } from "../running/runs.ts";
import type { Stepper } from "../stepping/use-stepper.ts";

/** Only the end of a long output is drawn, so that a step costs the same anywhere. */
const MOST = { pieces: 300, characters: 20_000 };

const visibleText = (text: string) => text.replaceAll("\r\n", "\n").replace(/[^\n\t]+/g, printable);

interface OutputProps {
  readonly shown: Shown;
  readonly stepper: Stepper;
  /** Leaves out standard output, where it holds only the moves that a helper sent. */
  readonly hidesMoves?: boolean;
  /** Follows the last piece. */
  readonly children?: ComponentChildren;
}

/** What the program has printed so far. A click on any of it goes to the line that printed it. */
export function Output({ shown, stepper: { trace, moment, step, goTo }, hidesMoves, children }: OutputProps) {
  const box = useRef<HTMLDivElement>(null);
  const pieces: readonly (Piece & { step?: number })[] = trace?.pieces ?? shown.run.pieces;
  const printed = moment?.pieces ?? pieces.length;
  // What the current line is about to print is shown too, outlined.
  let end = printed;
  while (trace && pieces[end]?.step === step) end++;
  const drawn: number[] = [];
  let [start, room] = [end, MOST.characters];
  while (start > 0 && drawn.length < MOST.pieces && room > 0) {
    const { stream, text } = pieces[--start];
    if (hidesMoves && stream === "output") continue;
    drawn.unshift(start);
    room -= text.length;
  }

  useLayoutEffect(() => box.current?.scrollTo({ top: box.current.scrollHeight }), [pieces, end]);

  function goToClicked({ clientX, clientY, target }: MouseEvent) {
    const selection = getSelection();
    if (!(target instanceof HTMLElement) || !target.dataset.piece || !selection?.isCollapsed) return;
    const index = Number(target.dataset.piece);
    const known = pieces[index].step;
    // Until the run is traced a piece may come from many lines, so the place within it counts.
    const offset = document.caretPositionFromPoint?.(clientX, clientY)?.offset ?? selection.anchorOffset;
    const skipped = Math.max(0, pieces[index].text.length - MOST.characters);
    let left = pieces.slice(0, index).reduce((sum, { text }) => sum + text.length, 0);
    left += skipped + Math.min(offset, pieces[index].text.trimEnd().length - 1);
    const reaches = ({ text }: Piece) => {
      left -= text.length;
      return left < 0;
    };
    void goTo((found) => known ?? found.pieces.find(reaches)?.step ?? found.lastStep);
  }

  return (
    // biome-ignore lint/a11y: it scrolls, and stepping reaches the same lines by keyboard
    <div ref={box} class="output" role="region" aria-label="Output" tabIndex={0} onClick={goToClicked}>
      {(start > 0 || room < 0) && (
        <p class="muted">
          (only the last {counted(Math.min(MOST.characters, MOST.characters - room), "character")})
        </p>
      )}
      {drawn.map((index) => (
        <span
          key={index}
          data-piece={index}
          class={`output-${pieces[index].stream} ${index >= printed ? "output-next" : ""}`}
        >
          {visibleText(pieces[index].text.slice(-MOST.characters))}
        </span>
      ))}
      {children}
    </div>
  );
}
