// What changed between two attempts, file by file.
import { structuredPatch } from "diff";
import { linesOf } from "../../classes/highlight.ts";

type Sources = readonly { readonly path: string; readonly text: string }[];

export interface FileDifference {
  readonly path: string;
  /** Each line starts with `+`, `-` or a space. Missing if the files are too different to compare quickly. */
  readonly hunks?: readonly { readonly newStart: number; readonly lines: readonly string[] }[];
}

const MOST_CHANGED_LINES = 2000;
const nameOf = (path: string) => path.replace(/^.*\//, "");

/** Line ends do not count, and neither does a renamed folder. */
export function differences(before: Sources, after: Sources): FileDifference[] {
  const gone = new Set(before.filter(({ path }) => !after.some((other) => other.path === path)));
  const pairs = after.map(({ path, text }) => {
    const old =
      before.find((other) => other.path === path) ??
      [...gone].find((other) => nameOf(other.path) === nameOf(path));
    if (old) gone.delete(old);
    return { path, texts: [old?.text, text] };
  });
  return [...pairs, ...[...gone].map(({ path, text }) => ({ path, texts: [text, undefined] }))]
    .map(({ path, texts }) => {
      const [old, now] = texts.map((text) => (text ? `${linesOf(text).join("\n")}\n` : ""));
      const options = { context: 3, maxEditLength: MOST_CHANGED_LINES };
      return { path, hunks: structuredPatch(path, path, old, now, "", "", options)?.hunks };
    })
    .filter(({ hunks }) => hunks?.length !== 0);
}
