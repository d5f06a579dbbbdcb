// A worker cannot wait for the page in the middle of a line, so each answer runs the program again from its start.

import { notRun, withErrorsChanged } from "../../classroom/code/start.ts";
import { isSource, languageOfFile } from "../../classroom/languages.ts";
import { CannotTell } from "../../classroom/marking/remarks.ts";
import type { Ending, Printed, Running, Setup, SourceFile, Wait } from "../../classroom/program.ts";
import type { CheckedProgram, Run } from "./api.ts";
import { caseJobs } from "./case-job.ts";
import { folderOf } from "./code.ts";
import { explain, lackOf } from "./errors.ts";
import { type Failure, FOLDER, type Job, type Reply } from "./job.ts";

const COMMANDS = { python: "python3", javascript: "node" };

export function programOf(
  blank: Job,
  run: (job: Job) => Promise<Reply>,
  show: (job: Job) => Promise<Run>,
): CheckedProgram {
  const { language, entry } = blank.code;
  const all = folderOf(blank.code);
  const jobFor = caseJobs(blank);
  const started: Replayed[] = [];
  return {
    command: [COMMANDS[language], entry],
    language,
    ownFiles: blank.code.files.map(({ path }) => path),
    // Typed ahead, lines still arrive one at a time, when the program asks for them.
    takesInputAtOnce: true,
    listFiles: async () => all.map(({ path }) => path),
    readFile: async (path) => all.find((file) => file.path === path)?.text,
    async start(setup) {
      const found = await jobFor(setup);
      if ("reason" in found) return notRun(found.reason);
      const running = new Replayed(found.job, setup, run);
      started.push(running);
      return found.hideTest ? withErrorsChanged(running, found.hideTest) : running;
    },
    async withOther(files, work) {
      const sources = files.filter(({ path }) => isSource(path));
      const entry = (sources.find(({ path }) => /^judge\./i.test(path)) ?? sources[0]).path;
      const language = languageOfFile(entry);
      if (language !== "python" && language !== "javascript")
        throw new CannotTell(
          "The browser can only run a judge that is written in Python or JavaScript. Check this assignment in a terminal.",
        );
      return work(programOf({ ...blank, code: { language, entry, files } }, run, show));
    },
    firstCrash() {
      // A crash under a test's code is that case's alone, and its own feedback explains it.
      const crash = started.at(0)?.setup.code === undefined ? started.at(0)?.crash : undefined;
      return crash && explain(crash, blank.code);
    },
    repeat({ args, files, input, code, main, random }) {
      const same = started.findLast(
        ({ setup, typed }) =>
          !setup.repetition &&
          setup.code === code &&
          setup.main === main &&
          setup.random === random &&
          setup.args === args &&
          setup.files === files &&
          typed.join("\n") === input.join("\n"),
      );
      return show(
        (same ?? new Replayed(blank, { args, files, input, maxOutputBytes: blank.maxOutput }, run)).job(),
      );
    },
  };
}

class Replayed implements Running {
  readonly typed: string[];
  crash?: Failure;
  private endsInput: boolean;
  private readonly edits: (SourceFile & { afterLines: number })[] = [];
  private pace?: Omit<Wait, "until">;
  private reply?: Reply;
  private isStale = true;
  private linesSeen = 0;
  /** How much it had printed since the last line that it read. */
  private seen = { output: 0, error: 0 };
  private untaken = { output: "", error: "" };

  constructor(
    private readonly blank: Job,
    readonly setup: Setup,
    private readonly run: (job: Job) => Promise<Reply>,
  ) {
    this.typed = [...(setup.input ?? [])];
    this.endsInput = setup.input !== undefined;
  }

  job(): Job {
    const { args = [], files = [], maxOutputBytes } = this.setup;
    const { code, timeoutMilliseconds } = this.blank;
    const withPaths = (given: string) =>
      files.reduce(
        (text, { placeholder, path }) =>
          placeholder ? text.split(placeholder).join(`${FOLDER}/${path}`) : text,
        given,
      );
    return {
      ...this.blank,
      code: {
        ...code,
        files: code.files.map((own) => files.find(({ path }) => path === own.path) ?? own),
        given: [...(code.given ?? []), ...files],
      },
      args: args.map(withPaths),
      input: this.typed.map(withPaths),
      endsInput: this.endsInput,
      edits: [...this.edits],
      maxOutput: maxOutputBytes,
      timeoutMilliseconds: this.pace?.timeoutMilliseconds ?? timeoutMilliseconds,
      silenceMilliseconds: this.pace?.silenceMilliseconds,
    };
  }

  type = (line: string): void => {
    if (this.endsInput) return;
    this.typed.push(...line.split("\n"));
    this.isStale = true;
  };

  endInput = (): void => {
    this.isStale ||= !this.endsInput;
    this.endsInput = true;
  };

  writeFile = async (path: string, text: string): Promise<void> => {
    this.edits.push({ path, text, afterLines: this.typed.length });
  };

  readFile = async (path: string): Promise<string | undefined> => {
    const edit = this.edits.findLast((edit) => edit.path === path && edit.afterLines === this.typed.length);
    return edit ? edit.text : (await this.run({ ...this.job(), wantedFile: path })).file;
  };

  wait = async ({ until, ...pace }: Wait): Promise<Printed> => {
    this.pace = pace;
    if (until !== "line" || !this.untaken.output.includes("\n")) await this.catchUp();
    const lineLength = until === "line" ? this.untaken.output.indexOf("\n") + 1 : 0;
    if (lineLength > 0) return this.take(lineLength);
    // It waits for input that nobody will type, and so would use up its time.
    if (this.reply && !this.reply.ending && until !== "input") {
      const ending: Ending = {
        kind: "timed-out",
        milliseconds: pace.timeoutMilliseconds,
        activity: "reading",
      };
      this.reply = { ...this.reply, ending };
    }
    return { ...this.take(), ending: this.reply?.ending };
  };

  close = async (graceMilliseconds = 0) => {
    this.endInput();
    if (graceMilliseconds > 0) await this.catchUp();
    const ending: Ending = this.reply?.ending ?? { kind: "stopped" };
    const typedAt: number[] = [];
    let length = 0;
    for (const { stream, text } of this.reply?.pieces ?? []) {
      if (stream === "input") typedAt.push(length);
      else if (stream === "output") length += text.replaceAll("\r\n", "\n").length;
    }
    const hasUncaughtError = this.reply?.error !== undefined;
    return { ...this.take(), ending, readInput: this.reply?.hasRead ?? false, typedAt, hasUncaughtError };
  };

  /** What is new is found by the lines read, for what came before may differ in an address or the time of day. */
  private async catchUp(): Promise<void> {
    if (!this.isStale || this.reply?.ending) return;
    this.isStale = false;
    const job = this.job();
    this.reply = await this.run(job);
    const lack = this.reply.error && lackOf(this.reply.error.message);
    if (lack) throw new CannotTell(lack);
    let lines = 0;
    let printed = { output: 0, error: 0 };
    for (const { stream, text } of this.reply.pieces) {
      if (stream === "input") {
        lines++;
        printed = { output: 0, error: 0 };
      } else if (lines >= this.linesSeen) {
        const fresh = text.slice(
          lines === this.linesSeen ? Math.max(this.seen[stream] - printed[stream], 0) : 0,
        );
        printed[stream] += text.length;
        this.untaken[stream] += fresh;
        if (stream === "error" && fresh) this.setup.onErrorOutput?.(fresh);
      }
    }
    [this.linesSeen, this.seen] = [lines, printed];
    const mayLackInput = job.endsInput && lines >= job.input.length;
    if (this.reply.error?.kind === "crash" && !mayLackInput) this.crash = this.reply.error;
  }

  private take(length = this.untaken.output.length): Printed {
    const { output, error } = this.untaken;
    this.untaken = { output: output.slice(length), error: "" };
    return { output: output.slice(0, length), errorOutput: error };
  }
}
