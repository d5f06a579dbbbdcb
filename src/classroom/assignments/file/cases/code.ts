// Cases that run the teacher's statements in place of the program's own main.
import { quote } from "../../../../core/text.ts";
import type { CaseKind } from "../kind.ts";
import { optional, text } from "../values.ts";

export const CODE_FIELDS = {
  code: optional("Statements that use the student's functions and classes. They run in place of main.", text),
};

const NO_LANGUAGE =
  'A case with "code" needs the language. Add a line such as "language: python" at the top of the file.';
const UNKNOWN_NAME = /^NameError: name '(.+?)' is not defined|^ReferenceError: (\S+) is not defined/m;
const NOTHING_RETURNED = /^(None|undefined)$/m;

export const CODE: CaseKind = {
  has: ({ code }) => typeof code === "string",
  fault({ code }, { language }) {
    if (!language) return { at: ["code"], message: NO_LANGUAGE };
    return code?.trim()
      ? undefined
      : { at: ["code"], message: '"code" is empty. Write the statements to run.' };
  },
  script: ({ code }) => ({ code: code ?? undefined, ownFolder: true }),
  explain({ code, expect }, mistake) {
    const { errorOutput, output } = mistake.run;
    const name = UNKNOWN_NAME.exec(errorOutput)?.slice(1).join("");
    // With a line of the student's own in the trace, the unknown name is in that line and not in the test.
    const isInTest = !/^ {2}File "|^\s+at (?!.*node:).*js:\d/m.test(errorOutput);
    if (name && isInTest && code?.includes(name)) {
      const cause = `The test uses ${quote(name)}, but your program has nothing with that name. Check the spelling, and define it at the top level of your file.`;
      return { ...mistake, cause };
    }
    const nothing = NOTHING_RETURNED.exec(output)?.[0];
    if (!nothing || typeof expect !== "string" || expect.includes(nothing)) return mistake;
    const cause = `The call gives ${nothing}. Does your function return its result? Printing it is not the same.`;
    return { ...mistake, cause, wording: undefined };
  },
};
