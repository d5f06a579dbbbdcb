// The lines that the next comment goes on. All files are read as one text, with the whole work before its first line.
import type { CommentText } from "../../../classroom/api/reviews.ts";

export type Place = Pick<CommentText, "file" | "line" | "lastLine">;

export interface Cursor {
  readonly file?: string;
  readonly line?: number;
  /** Where a selection of several lines began. */
  readonly anchor?: number;
}

export interface FileLength {
  readonly path: string;
  readonly lines: number;
}

export function placeOf({ file, line, anchor = line }: Cursor): Place {
  if (line === undefined || anchor === undefined || anchor === line) return { file, line };
  return { file, line: Math.min(line, anchor), lastLine: Math.max(line, anchor) };
}

export const covers = ({ file, line = 0, lastLine = line }: Place, at: Cursor) =>
  file === at.file && line <= (at.line ?? 0) && (at.line ?? 0) <= lastLine;

export function movedBy(files: readonly FileLength[], { file, line = 0 }: Cursor, lines: number): Cursor {
  const earlier = files.slice(0, Math.max(0, indexOf(files, file)));
  let wanted = earlier.reduce((sum, one) => sum + one.lines, line + lines);
  if (wanted <= 0) return {};
  for (const one of files) {
    if (wanted <= one.lines || one === files.at(-1))
      return { file: one.path, line: Math.min(wanted, one.lines) };
    wanted -= one.lines;
  }
  return {};
}

/** A selection stays in its file. */
export function extendedBy(files: readonly FileLength[], from: Cursor, lines: number): Cursor {
  const to = movedBy(files, from, lines);
  if (from.file === undefined) return to;
  return to.file === from.file ? { ...to, anchor: from.anchor ?? from.line } : from;
}

/** To the start of the next file or the one before, round the end. */
export function toFile(files: readonly FileLength[], { file }: Cursor, by: 1 | -1): Cursor {
  const path = files.at((Math.max(0, indexOf(files, file)) + by) % files.length)?.path;
  return path === undefined ? {} : { file: path, line: 1 };
}

const indexOf = (files: readonly FileLength[], file?: string) => files.findIndex(({ path }) => path === file);
