// An assignment file has no prose, so its open cases show the learner what is asked.

import { type Case, readAssignmentFile } from "../../../classroom/assignments/file/read.ts";
import type { Paragraph } from "../../../classroom/lessons/lesson.ts";
import { unwrap } from "../../../core/problem.ts";

const LONGEST_SHOWN = 1000;

/** Each task's first open case in words, and the arguments and files of the very first, for a Run. */
export function examplesIn(assignmentFile: string) {
  const open = unwrap(readAssignmentFile(assignmentFile)).cases.filter(({ hidden }) => !hidden);
  const firsts = open.filter(({ task }, index) => task !== open[index - 1]?.task);
  return {
    text: firsts.flatMap(describe),
    args: open[0]?.args?.join(" "),
    files: [...(open[0]?.files ?? [])].map(([path, text]) => ({ path, text })),
  };
}

function describe({ task, args, files, input, expect, lines, writes }: Case): Paragraph[] {
  const parts = [
    ["Arguments", args?.join(" ")],
    ...[...(files ?? [])].map(([path, text]) => [`In ${path}`, text]),
    ["Typed", input?.join("\n")],
    ["Prints", expect],
    ["Prints, among other lines", lines?.join("\n")],
    ...[...(writes ?? [])].map(([path, text]) => [`Writes to ${path}`, text]),
  ];
  const shown = parts.flatMap(([label, text]) => {
    if (!text) return [];
    const cut = text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text.trimEnd();
    return `${label}:\n${cut.replace(/^/gm, "  ")}`;
  });
  return shown.length > 0 ? [`An example of “${task}”:`, shown.join("\n")] : [];
}
