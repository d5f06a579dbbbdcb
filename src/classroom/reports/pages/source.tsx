import { groupBy } from "../../../core/groups.ts";
import { counted } from "../../../core/text.ts";
import type { Comment, Review } from "../../api/reviews.ts";
import type { Assessment } from "../../marking/final-mark.ts";
import { isBanned } from "../../review/review.ts";
import { clipped, visible } from "../display.ts";
import { Section } from "./page.tsx";

const MOST_LINES = 3000;
const LONGEST_LINE = 500;
/** Room for the longest comment that a teacher can write. */
const LONGEST_NOTE = 5100;

export const shownLine = (line: string) => visible(clipped(line, LONGEST_LINE).replaceAll("\t", "    "));

interface Note {
  readonly file: string;
  readonly line?: number;
  readonly label: string;
  readonly isGrave: boolean;
  readonly message: string;
}

/** What a reviewer has written on a server. */
export interface PageReview extends Pick<Review, "comment" | "findings"> {
  readonly comments?: readonly Comment[];
}

export const commentText = ({ text, marks }: Comment) =>
  marks === 0 ? text : `${text} (${marks > 0 ? "+" : "−"}${Math.abs(marks)})`;

function notesOf(assessment: Assessment, { comments = [], findings: decisions }: PageReview): Note[] {
  const findings = assessment.review?.findings.filter(({ rule }) => decisions?.[rule] !== "dismissed") ?? [];
  const errors = (assessment.totals && assessment.compileErrors) || [];
  return [
    ...errors.map((error) => ({ ...error, label: "error", isGrave: true })),
    ...comments.flatMap((comment) => {
      const { file, line } = comment;
      return file === undefined
        ? []
        : { file, line, label: "your teacher", isGrave: false, message: commentText(comment) };
    }),
    ...findings.map(({ rule, ...finding }) => ({
      ...finding,
      label: isBanned(rule) ? `banned: ${rule}` : rule,
      isGrave: isBanned(rule),
    })),
  ];
}

/** Each file, with the compiler's errors and the review's findings under the lines that they are about. */
export function Sources({ assessment, review = {} }: { assessment: Assessment; review?: PageReview }) {
  const notes = notesOf(assessment, review);
  const texts = new Map(assessment.sources?.map(({ path, text }) => [path, text]));
  const byFile = groupBy(notes, ({ file }) => file);
  const paths = [...new Set([...byFile.keys(), ...texts.keys()])];
  if (paths.length === 0) return null;
  return (
    <Section title="Your code">
      {paths.map((path) => (
        <File key={path} path={path} text={texts.get(path)} notes={byFile.get(path) ?? []} />
      ))}
    </Section>
  );
}

function File({ path, text, notes }: { path: string; text?: string; notes: readonly Note[] }) {
  const all = text?.trimEnd().split("\n") ?? [];
  const lines = all.slice(0, MOST_LINES);
  const byLine = groupBy(notes, ({ line = 0 }) => (line <= lines.length ? line : 0));
  return (
    <details open={notes.length > 0}>
      <summary>
        <code>{visible(path)}</code>{" "}
        <span class="faint">
          {notes.length > 0 ? counted(notes.length, "finding") : counted(all.length, "line")}
        </span>
      </summary>
      {byLine.get(0)?.map((note) => noteView(note, note.line ? `Line ${note.line}: ` : ""))}
      <ol class="source">
        {lines.map((line, index) => {
          const here = byLine.get(index + 1);
          return (
            <li key={index} class={here && "noted"}>
              {shownLine(line)}
              {here?.map((note) => noteView(note))}
            </li>
          );
        })}
      </ol>
      {all.length > lines.length && (
        <p class="faint">And {counted(all.length - lines.length, "more line")}.</p>
      )}
    </details>
  );
}

const noteView = ({ label, isGrave, message }: Note, place = "") => (
  <p class={`note edge-${isGrave ? "bad" : "held"}`}>
    <b class={isGrave ? "bad" : "held"}>{label}</b> {place}
    {clipped(message, LONGEST_NOTE).split("\n").map(visible).join("\n")}
  </p>
);
