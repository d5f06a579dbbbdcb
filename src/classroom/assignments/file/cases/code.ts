// Cases that run the teacher's statements in place of the program's own main.
import type { CaseKind } from "../kind.ts";
import { optional, text } from "../values.ts";

export const CODE_FIELDS = {
  code: optional("Statements that use the student's functions and classes. They run in place of main.", text),
};

export const CODE: CaseKind = {
  has: ({ code }) => typeof code === "string",
  fault: (_, { language }) =>
    language
      ? undefined
      : {
          at: ["code"],
          message:
            'A case with "code" needs the language. Add a line such as "language: python" at the top of the file.',
        },
};
