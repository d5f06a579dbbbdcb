// For an assignment whose cases do not all run one whole program as it is: each case gets the program that it needs.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { notRun, withErrorsChanged } from "../../classroom/code/start.ts";
import type { Program, Running, Setup } from "../../classroom/program.ts";
import { describeCompileError } from "../../classroom/reports/text.ts";
import type { Host } from "../host.ts";
import { type LocalSettings, withProgram } from "../local-program.ts";
import { makeTemporaryFolder } from "../temporary-folder.ts";
import { COMPILED_FOLDER, type Runnable } from "./harness.ts";
import { type Builds, harnessOf } from "./prepare.ts";

/** `whole` is the work as it was handed in, which gives the files and the command for reports. */
export function withBuilds(whole: Program, builds: Builds, host: Host): Program {
  async function start(setup: Setup): Promise<Running> {
    const prepared = builds.find(setup);
    if (!prepared)
      return whole.command.length > 0 ? whole.start(setup) : notRun("No case runs the whole program.");
    if (prepared.kind === "runnable") return startAlone(prepared, setup, host);
    if (prepared.kind === "unfit") return notRun(prepared.reason);
    return notRun(`The program does not build: ${describeCompileError(prepared.errors[0]).split("\n")[0]}`);
  }
  return { ...whole, language: builds.language ?? whole.language, toolVersion: builds.toolVersion, start };
}

/** One run, with a command and compiled files that are its own. */
async function startAlone(runnable: Runnable, setup: Setup, host: Host): Promise<Running> {
  const { compiled, files = [], hideTest = (errors) => errors } = runnable;
  const folder = compiled && makeTemporaryFolder();
  for (const [path, bytes] of compiled ?? []) {
    const file = join(folder?.path ?? "", path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, bytes, { mode: 0o755 });
  }
  const settings: LocalSettings = {
    ...(harnessOf(runnable.language)?.launch(runnable, setup, host) ?? runnable),
    readable: [...(runnable.readable ?? []), ...(folder ? [folder.path] : [])],
    firstOnPath: host.consoleCommands(),
    copy: true,
  };
  const command = settings.command.map((word) => word.split(COMPILED_FOLDER).join(folder?.path));
  return new Promise((resolve, reject) => {
    const done = withProgram({ ...settings, command }, host, async (program) => {
      const running = await program.start({ ...setup, files: [...files, ...(setup.files ?? [])] });
      await new Promise<void>((release) => {
        async function close(grace?: number) {
          const outcome = await running.close(grace).finally(release);
          await done;
          return outcome;
        }
        resolve(withErrorsChanged({ ...running, close }, hideTest));
      });
    })
      .catch(reject)
      .finally(() => folder?.close());
  });
}
