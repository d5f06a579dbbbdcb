// What runs before a program in Python or JavaScript, for a case with `code` or `random`.
import type { Printed, Running, Setup } from "../program.ts";
import JAVASCRIPT from "./start.js?raw";
import PYTHON from "./start.py?raw";

/** Each defines a function `start`, which takes the settings. */
export const START = { python: PYTHON, javascript: JAVASCRIPT };

export type Scripting = keyof typeof START;

/** As JSON that is also Python. There are none for a run that needs nothing before it. */
export function startSettings({ code, random = [] }: Pick<Setup, "code" | "random">): string | undefined {
  if (code === undefined && random.length === 0) return undefined;
  return JSON.stringify({ shares: random.map(({ share }) => share), hasTest: Number(code !== undefined) });
}

/** The run with all of its error output put through `change`. */
export function withErrorsChanged(running: Running, change: (errors: string) => string): Running {
  const changed = <Text extends Printed>(text: Text) => ({ ...text, errorOutput: change(text.errorOutput) });
  return {
    ...running,
    wait: async (wait) => changed(await running.wait(wait)),
    close: async (grace) => changed(await running.close(grace)),
  };
}

/** A run of a program that is missing or does not build. */
export function notRun(reason: string): Running {
  const outcome = {
    output: "",
    errorOutput: "",
    ending: { kind: "not-run", reason },
    readInput: false,
  } as const;
  return {
    wait: async () => outcome,
    close: async () => outcome,
    type() {},
    endInput() {},
    async writeFile() {},
    readFile: async () => undefined,
  };
}
