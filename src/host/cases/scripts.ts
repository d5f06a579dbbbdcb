// Python and JavaScript: the code is joined to the student's file in each run's own folder.
import { readFileSync } from "node:fs";
import { join, posix, relative, sep } from "node:path";
import { joinerFor } from "../../classroom/code/join.ts";
import { type Scripting, START, startSettings } from "../../classroom/code/start.ts";
import type { Host } from "../host.ts";
import type { Launch } from "../launch.ts";
import { buildProgram } from "../submission/build.ts";
import type { Source } from "../submission/sources.ts";
import { toolchainOf } from "../toolchains.ts";
import { withOptions, withVariables } from "../waiting/hooks.ts";
import { bestFit, type Harness, type Prepared, type Work } from "./harness.ts";
import RUN_PYTHON from "./run.py?raw";

export const python = harnessOf("python", ({ command: [interpreter, ...rest], ...what }, host) => ({
  ...what,
  command: [interpreter, host.sharedFile("trove_runner/start.py", `${START.python}\n${RUN_PYTHON}`), ...rest],
}));

export const javascript = harnessOf("javascript", (what, host) => {
  const text = `${START.javascript}\nstart(JSON.parse(process.env.TROVE_START), Math, console);\n`;
  return withOptions(what, "--require", host.sharedFile("start.cjs", text));
});

function harnessOf(language: Scripting, withStart: (what: Launch, host: Host) => Launch): Harness {
  return {
    launch(what, setup, host) {
      const settings = startSettings(setup);
      return settings ? withVariables(withStart(what, host), { TROVE_START: settings }) : what;
    },
    async prepare(work, snippets, host) {
      const joiner = await joinerFor(language);
      const fits = snippets.map(({ code }) => bestFit(work, (source) => joiner.namesFor(source, code)));
      const prepared: Prepared[] = [];
      const parts: Source[] = [];
      for (const home of new Set(fits.map((fit) => fit.home))) {
        const { entry, built } = await buildAt(home, work, host);
        const isNear = (source: Source) =>
          entry.parts.includes(source) || posix.dirname(source.path) === posix.dirname(home.path);
        // The build may have rewritten them.
        const near = work.sources.filter(isNear).map((source) => {
          const file = join(work.submission.root, source.path);
          const path = relative(built.folder ?? "", file).replaceAll(sep, "/");
          return { source, path, text: readFileSync(file, "utf8") };
        });
        const files = near.filter(({ path }) => !path.startsWith("../"));
        const own = files.find(({ source }) => source === home);
        parts.push(...entry.parts);
        for (const [index, { code }] of snippets.entries()) {
          if (fits[index].home !== home) continue;
          if (built.kind !== "built") prepared[index] = built;
          else if (own) prepared[index] = { ...built, ...joiner.join(own, files, code), kind: "runnable" };
          parts.push(...files.flatMap((file) => (joiner.lends(file, home, code) ? file.source : [])));
        }
      }
      return { prepared, parts, rivals: fits.flatMap(({ rivals }) => rivals) };
    },
  };
}

/** Checks the file and what it imports, as for a program that starts there. */
async function buildAt(home: Source, { submission, sources }: Work, host: Host) {
  const entries = toolchainOf(home.language)?.entries(sources, { ...submission, startsAnywhere: true }) ?? [];
  const [entry] = entries.filter(({ source }) => source === home);
  return {
    entry,
    built: await buildProgram({ ...submission, choice: { entry, tied: [], versions: [] } }, host),
  };
}
