import type { SourceFile } from "../program.ts";
import type { Outline } from "./top-level.ts";

/** A language in which a test's code is put at the end of the student's own file. */
export interface ScriptLanguage {
  /** The language's own names that beginners also take for their variables. A test means the language's. */
  readonly builtIns?: RegExp;
  outline(text: string): Outline;
  /** The file with the code after it. `borrowed` names come from files beside it, and `missing` ones are declared nowhere. */
  join(
    file: SourceFile,
    code: string,
    borrowed: readonly { readonly name: string; readonly path: string }[],
    missing: readonly string[],
  ): string;
  /** Lets the test use these names of a file that is not the one it runs in. */
  lend(text: string, names: readonly string[]): string;
  /** Takes the places in the test's code out of a stack trace, since the student's file has no such lines. */
  hideTest(errors: string, isOfTest: (file: string, line: number) => boolean): string;
}
