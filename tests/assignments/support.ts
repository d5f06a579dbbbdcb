import { parseAssignment } from "../../src/classroom/assignments/file/assignment.ts";
import { markProgram } from "../../src/classroom/marking/marking.ts";
import { jsonReport } from "../../src/classroom/reports/json.ts";
import { unwrap } from "../../src/core/problem.ts";

export const HEAD = "trovekit: assignment\nversion: 1\ntitle: Greeter\n";
/** The cases begin on line 8. */
export const withCases = (cases) =>
  `${HEAD}tasks:\n  - name: Says hello\n    marks: 10\n    cases:\n${cases.replace(/^(?=.)/gm, "      ")}`;
export const fileOf = (tasks, more = {}) =>
  JSON.stringify({ trovekit: "assignment", version: 1, title: "Greeter", ...more, tasks });

export const oneTask = (...cases) => fileOf([{ name: "A", marks: 10, cases }]);
export const checksOf = (marking) => jsonReport(marking).tasks.flatMap(({ checks }) => checks);
export const exit = (code, errorOutput = "") => ({ ending: { kind: "exited", code }, errorOutput });
export const printing = (output, more = {}) =>
  // biome-ignore lint/correctness/useYield: it reads nothing
  function* (_, state) {
    Object.assign(state, more);
    return output;
  };

/** A program that is a generator: it yields what it prints before each read, and returns the rest. */
export function programOf(play) {
  async function start(setup) {
    const state = { ending: { kind: "exited", code: 0 }, errorOutput: "", written: {} };
    const running = play(setup, state);
    let [line, isDone] = [undefined, false];
    return {
      async wait() {
        const { value = "", done } = running.next(line);
        isDone = done;
        return {
          output: value,
          errorOutput: done ? state.errorOutput : "",
          ending: done ? state.ending : undefined,
        };
      },
      type(typed) {
        line = typed;
      },
      endInput() {},
      readFile: async (path) => state.written[path],
      close: async () => ({ ending: isDone ? state.ending : { kind: "stopped" }, readInput: true }),
    };
  }
  return { command: ["learner"], language: "python", start };
}

export function markWith(text, play, options = {}) {
  const assignment = unwrap(parseAssignment(text, "a.yaml"));
  return markProgram({
    assignment,
    program: programOf(play),
    seed: "1",
    jobs: 1,
    timeoutMilliseconds: 5000,
    ...options,
  });
}
