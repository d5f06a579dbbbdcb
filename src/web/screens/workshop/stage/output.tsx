import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import stripAnsi from "strip-ansi";
import { printable } from "../../../../core/text.ts";
import { saveFile } from "../../../platform/files.ts";
import type { Piece } from "../../../runtime/api.ts";
import type { Shown } from "../running/runs.ts";
import type { Stepper } from "../stepping/use-stepper.ts";
import type { Row } from "./screen.ts";

/** Only the end of a long output is drawn, so that a step costs the same anywhere. */
const MOST = { pieces: 300, characters: 20_000, terminalRows: 1000 };
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what a terminal acts on
const TERMINAL_CODE = /[\x07\x08\x1b]|\r(?!\n)/;

const visibleText = (text: string) => text.replaceAll("\r\n", "\n").replace(/[^\n\t]+/g, printable);

/** As it is saved or spoken. */
export const plainText = (pieces: readonly Piece[]) => stripAnsi(pieces.map(({ text }) => text).join(""));

/** The end of a piece, with the index in all the text at which it starts. */
interface Drawn extends Piece {
  readonly start: number;
  /** The current line is about to print it. */
  readonly isNext: boolean;
}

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
  let end = printed;
  while (trace && pieces[end]?.step === step) end++;
  const starts = useMemo(() => startsOf(pieces), [pieces]);
  const usesCodes = useMemo(() => shown.run.pieces.some(({ text }) => TERMINAL_CODE.test(text)), [shown]);
  const { drawn, isShortened } = useMemo(() => {
    const drawn: Drawn[] = [];
    let [index, room] = [end, MOST.characters];
    while (index > 0 && room > 0 && (usesCodes || drawn.length < MOST.pieces)) {
      const { stream, text: whole } = pieces[--index];
      if (hidesMoves && stream === "output") continue;
      const text = whole.slice(-room);
      drawn.push({ stream, text, start: starts[index + 1] - text.length, isNext: index >= printed });
      room -= whole.length;
    }
    return { drawn: drawn.reverse(), isShortened: index > 0 || room < 0 };
  }, [pieces, printed, end]);
  const screen = useScreen(drawn, usesCodes);
  const isPartial = isShortened || screen?.isShortened;

  useLayoutEffect(() => box.current?.scrollTo({ top: box.current.scrollHeight }), [drawn, screen]);

  function onClick({ clientX, clientY, target }: MouseEvent) {
    const selection = getSelection();
    if (!(target instanceof HTMLElement) || !selection?.isCollapsed) return;
    const part = target.closest<HTMLElement>("[data-start]");
    if (!part) return box.current?.querySelector("textarea")?.focus();
    // Until the run is traced a piece may come from many lines, so the place within it counts.
    const offset = document.caretPositionFromPoint?.(clientX, clientY)?.offset ?? selection.anchorOffset;
    const within = screen ? 0 : Math.max(Math.min(offset, part.textContent.trimEnd().length - 1), 0);
    const index = Number(part.dataset.start) + within;
    void goTo((current, whole) => {
      const stepIn = ({ pieces, lastStep }: typeof whole) =>
        pieces[startsOf(pieces).findIndex((start) => start > index) - 1]?.step ?? lastStep;
      return stepIn(current) < 0 ? { trace: whole, step: stepIn(whole) } : stepIn(current);
    });
  }

  return (
    <>
      {/* biome-ignore lint/a11y: it scrolls, and stepping reaches the same lines by keyboard */}
      <div ref={box} class="output" role="region" aria-label="Output" tabIndex={0} onClick={onClick}>
        <span>
          {usesCodes && screen !== null
            ? screen?.rows.map(({ spans, at, isNext }, index) => (
                <span key={index} data-start={at} class={isNext ? "output-next" : undefined}>
                  {index > 0 && "\n"}
                  {spans.map(({ text, style }, place) => (
                    <span key={place} style={style}>
                      {text}
                    </span>
                  ))}
                </span>
              ))
            : drawn.map(({ stream, text, start, isNext }) => (
                <span
                  key={start}
                  data-start={start}
                  class={`output-${stream} ${isNext ? "output-next" : ""}`}
                >
                  {visibleText(text)}
                </span>
              ))}
        </span>
        {children}
      </div>
      {isPartial && (
        <p class="row muted">
          Only the end of the output is shown.
          <button
            type="button"
            class="chip"
            onClick={() => saveFile("output.txt", plainText(shown.run.pieces))}
          >
            Save all of it
          </button>
        </p>
      )}
    </>
  );
}

/** With one more, for the end. */
function startsOf(pieces: readonly Piece[]): number[] {
  const starts = [0];
  for (const { text } of pieces) starts.push(starts[starts.length - 1] + text.length);
  return starts;
}

interface Screen {
  readonly rows: readonly (Row & { readonly at?: number; readonly isNext?: boolean })[];
  readonly isShortened: boolean;
}

/** The last screen stays until the next is ready. It is null if the terminal could not be fetched. */
function useScreen(drawn: readonly Drawn[], isWanted: boolean): Screen | null | undefined {
  const [screen, setScreen] = useState<Screen | null>();
  useLayoutEffect(() => {
    if (!isWanted) return setScreen(undefined);
    let isCurrent = true;
    async function draw(): Promise<Screen> {
      const rows = await (await import("./screen.ts")).rowsOf(drawn);
      const starts = startsOf(drawn);
      const traced = rows.slice(-MOST.terminalRows).map((row) => {
        const { source = -1 } = row;
        const index = starts.findLastIndex((start) => start <= source);
        const piece = drawn[index];
        return piece ? { ...row, at: piece.start + source - starts[index], isNext: piece.isNext } : row;
      });
      return { rows: traced, isShortened: traced.length < rows.length };
    }
    void draw()
      .catch(() => null)
      .then((next) => isCurrent && setScreen(next));
    return () => {
      isCurrent = false;
    };
  }, [drawn, isWanted]);
  return isWanted ? screen : undefined;
}
