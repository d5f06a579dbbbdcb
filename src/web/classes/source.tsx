// A student's source file, with comments under its lines.
import { type ComponentChildren, Fragment } from "preact";
import { useMemo } from "preact/hooks";
import type { Comment, MarkPart } from "../../classroom/api/reviews.ts";
import { visible } from "../../classroom/reports/display.ts";
import { addStyles } from "../platform/styles.ts";
import { highlight, type Piece } from "./highlight.ts";
import styles from "./source.css?inline";

addStyles(styles);

interface SourceProps {
  readonly path: string;
  readonly text: string;
  /** What stands under a line. Lines count from 1. */
  readonly under: (line: number) => ComponentChildren;
  readonly classOf?: (line: number) => string;
  /** Lines that are left out are shown as one gap. */
  readonly isShown?: (line: number) => boolean;
}

/** The rest of a wrapped line stands further in than its start, or it would look like a fault of indentation. */
function hangingIndent(pieces: readonly Piece[]) {
  const line = pieces.map(({ text }) => text).join("");
  // Tab stops would move with the indent.
  if (line.includes("\t")) return undefined;
  const depth = `min(${line.search(/[^ ]|$/) + 4}ch, 30vw)`;
  return { paddingLeft: depth, textIndent: `calc(-1 * ${depth})` };
}

export function SourceFile({ path, text, under, classOf, isShown = () => true }: SourceProps) {
  // The same nodes each time, so that moving through a long file redraws none of its code.
  const lines = useMemo(
    () =>
      highlight(path, text).map((pieces, index) => (
        <code key={index} style={hangingIndent(pieces)}>
          {pieces.map(({ text, colour }) => (colour ? <span class={colour}>{text}</span> : text))}
        </code>
      )),
    [path, text],
  );
  return (
    <div class="source" data-file={path}>
      <h3>{visible(path)}</h3>
      <div class="source-lines">
        {lines.map((code, index) => {
          const line = index + 1;
          if (!isShown(line))
            return (line === 1 || isShown(line - 1)) && <div key={line} class="source-gap" />;
          return (
            <Fragment key={line}>
              <div class={`source-line ${classOf?.(line) ?? ""}`} data-line={line}>
                {code}
              </div>
              {under(line)}
            </Fragment>
          );
        })}
      </div>
    </div>
  );
}

export const signed = (marks: number) => `${marks < 0 ? "−" : "+"}${Math.abs(marks)}`;

export function Marks({ marks, towards }: { marks: number; towards?: string }) {
  if (marks === 0) return null;
  return (
    <span class={`tag ${marks < 0 ? "tag-bad" : "tag-good"}`}>
      {signed(marks)}
      {towards && ` ${towards}`}
    </span>
  );
}

export const lastLineOf = ({ line, lastLine }: Pick<Comment, "line" | "lastLine">) => lastLine ?? line;

interface CommentProps {
  readonly comment: Comment;
  readonly all: readonly Comment[];
  readonly parts: readonly MarkPart[];
  readonly children?: ComponentChildren;
}

export function CommentCard({ comment, all, parts, children }: CommentProps) {
  const { text, marks, towards, line, lastLine, reusableId } = comment;
  const isRepeat = reusableId && all.find((other) => other.reusableId === reusableId) !== comment;
  return (
    <div class="remark">
      <p dir="auto">
        {lastLine && <span class="muted">{`Lines ${line} to ${lastLine}: `}</span>}
        {text}
      </p>
      {isRepeat ? (
        marks !== 0 && <span class="tag tag-plain">Counted once</span>
      ) : (
        <Marks marks={marks} towards={parts.find(({ key }) => key === towards)?.title} />
      )}
      {children}
    </div>
  );
}

/** How a part's figure comes about, such as "50 − 4 = 46". */
export function sumOf({ start, fromComments, marks, most }: MarkPart): string {
  if (marks === undefined) return "";
  if (most === undefined) return signed(marks);
  if (fromComments === 0) return `${marks}`;
  const isCapped = Math.abs(start + fromComments - marks) > 0.001;
  const change = signed(fromComments).replace(/^./, "$& ");
  return `${start} ${change}${isCapped ? ", limited to" : " ="} ${marks}`;
}

export function Arithmetic({ lines }: { lines: readonly string[] }) {
  return (
    <div class="arithmetic">
      {lines.filter(Boolean).map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}
