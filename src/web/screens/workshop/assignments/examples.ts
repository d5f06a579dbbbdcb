// The open cases of an assignment file, as examples of what is asked.

import type { Step } from "../../../../classroom/assignments/file/cases/dialogue.ts";
import { type Case, readAssignmentFile } from "../../../../classroom/assignments/file/read.ts";
import { studentsCopy } from "../../../../classroom/assignments/file/students-copy.ts";
import type { Paragraph } from "../../../../classroom/lessons/lesson.ts";
import { unwrap } from "../../../../core/problem.ts";
import { joinArguments } from "../work/arguments.ts";

const LONGEST_SHOWN = 1000;

/** Each task's first open case in words, and the arguments and files of the very first, for a Run. Also the copy to share. */
export function examplesIn(assignmentFile: string) {
  const file = unwrap(readAssignmentFile(assignmentFile));
  const open = file.cases.filter(({ hidden }) => !hidden);
  const firsts = open.filter(({ task }, index) => task !== open[index - 1]?.task);
  return {
    studentsCopy: studentsCopy(file),
    main: open[0]?.main ?? undefined,
    text: firsts.flatMap(describe),
    args: joinArguments(open[0]?.args ?? []),
    files: [...(open[0]?.files ?? [])].map(([path, text]) => ({ path, text })),
  };
}

const describeStep = ({ type, see, never, waits, ends }: Step) => [
  ...(type ?? []).map((line) => `Typed: ${line}`),
  ...(see ?? []).map((text) => `Prints: ${text}`),
  ...(never ?? []).map((text) => `Does not print: ${text}`),
  ...(waits || ends === false ? ["Asks for more input"] : ends || waits === false ? ["Ends"] : []),
];

function describe(one: Case): Paragraph[] {
  const { task, code, args, files, input, dialogue, expect, lines, errors, exitCode, writes } = one;
  const parts = [
    ["Runs", code],
    ["Arguments", joinArguments(args ?? [])],
    ...[...(files ?? [])].map(([path, text]) => [`In ${path}`, text]),
    ["Typed", input?.join("\n")],
    ["Step by step", dialogue?.flatMap(describeStep).join("\n")],
    [one.comparison.ignoresPrompts ? "Prints, apart from its prompts" : "Prints", expect],
    ["Prints, among other lines", lines?.join("\n")],
    ["Prints on standard error", errors?.join("\n")],
    ["Ends with exit code", exitCode === "nonzero" ? "any but 0" : exitCode?.toString()],
    ...[...(writes ?? [])].map(([path, text]) => [`Writes to ${path}`, text]),
  ];
  const shown = parts.flatMap(([label, text]) => {
    if (!text) return [];
    const cut = text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text.trimEnd();
    return `${label}:\n${cut.replace(/^/gm, "  ")}`;
  });
  return shown.length > 0 ? [`An example of “${task}”:`, shown.join("\n")] : [];
}
