// One file includes the student's own, so that its static functions are in scope, and then the cases' code.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { toolsOf } from "../../classroom/languages.ts";
import type { Host } from "../host.ts";
import { COMPILERS, compiledAs, errorsIn, layoutOf, UNDEFINED } from "../languages/c.ts";
import { imitateConsole } from "../languages/support/c-console.ts";
import { beyondThisComputer } from "../languages/support/c-needs.ts";
import { IS_WINDOWS } from "../process-tree.ts";
import { workingFolder } from "../submission/choose-entry.ts";
import { allMatches, type Source } from "../submission/sources.ts";
import { failureOf, missingTool, OUTPUT_FOLDER, type ToolResult, writeOutput } from "../toolchain.ts";
import { namesFor, testFile, wordsOf } from "./c-test.ts";
import {
  bestFit,
  COMPILED_FOLDER,
  type Harness,
  type Prepared,
  replaceInCode,
  type Snippet,
  unfit,
  type Work,
  withDraws,
} from "./harness.ts";
import TROVE_RANDOM from "./trove-random.h?raw";

/** Errors in the code, then functions that are declared and never written, then success, and one to spare. */
const MOST_COMPILES = 4;
const PROGRAM = IS_WINDOWS ? "program.exe" : "program";

export const c: Harness = {
  launch: withDraws,
  withFixableRandom(sources) {
    if (sources.some(({ bare }) => /\bint\s+rand\s*\(/.test(bare))) return [];
    return sources.flatMap((source) => {
      const text = replaceInCode(source, CHANCE, fixable);
      // Not an include of its own, which the build would take for one of the student's.
      return text === source.text ? [] : { path: source.path, text: `${TROVE_RANDOM}#line 1\n${text}` };
    });
  },
  async prepare(work, snippets, host) {
    const fits = snippets.map(({ code }) => bestFit(work, (source) => namesFor(source, code)));
    const outcomes = new Map<Snippet, Prepared>();
    const parts: Source[] = [];
    const rivals: Source[] = [];
    for (const home of new Set(fits.map((one) => one.home))) {
      const own = snippets.filter((_, index) => fits[index].home === home);
      const layout = layoutOf(home, work.sources);
      parts.push(...layout.parts);
      rivals.push(
        ...fits
          .flatMap((one) => (one.home === home ? one.rivals : []))
          .filter((rival) => !layout.parts.includes(rival)),
      );
      // The student's source could include any file that is there, so no hidden code is there for the open build.
      for (const isHidden of [false, true]) {
        const batch = own.filter((snippet) => snippet.isHidden === isHidden);
        await host.machine.shared(() => build(batch, { source: home, ...layout }, work, host, outcomes));
      }
    }
    return { prepared: snippets.flatMap((snippet) => outcomes.get(snippet) ?? []), parts, rivals };
  },
};

const CHANCE = /(?<![\w.>])(std)?(::)?rand(?=\s*\()|(std::)?\buniform_(int|real)_distribution\s*<[\w\s:]*>/g;
const fixable = (found: string) =>
  found.includes("<") ? `trove_uniform<${found}, ${Number(found.includes("_int_"))}>` : "trove_rand";

type Layout = ReturnType<typeof layoutOf> & { source: Source };

/** Gives every snippet its outcome. One that does not compile is left out, and the rest are compiled again. */
async function build(
  snippets: readonly Snippet[],
  layout: Layout,
  { submission }: Work,
  host: Host,
  outcomes: Map<Snippet, Prepared>,
): Promise<void> {
  const { source, parts } = layout;
  const language = compiledAs(submission.language);
  const names = toolsOf(language);
  const compiler = await host.find(names, ["--version"]);
  const { options, dialects } = COMPILERS[language];
  const output = join(submission.root, OUTPUT_FOLDER);
  const folder = join(submission.root, workingFolder(layout, submission));
  let [units, dialect] = [layout.sure, 0];
  let firstFailure: Prepared | undefined;

  for (let round = 1; ; ) {
    const left = snippets.filter((snippet) => !outcomes.has(snippet));
    const giveAll = (outcome: (index: number) => Prepared) => {
      for (const [index, snippet] of left.entries()) outcomes.set(snippet, outcome(index));
    };
    if (left.length === 0) return;
    if (!compiler) return giveAll(() => missingTool(language, `compiler (${names[0]} or ${names[1]})`));
    writeOutput(submission, "tests.c", testFile(source, parts, left, language));
    const result = await host.run(
      [
        ...[
          compiler.name,
          ...options,
          ...dialects[dialect],
          ...(/clang/.test(compiler.output) ? ["-ferror-limit=0"] : []),
        ],
        ...[
          "-x",
          language,
          `${OUTPUT_FOLDER}/tests.c`,
          ...units.flatMap((unit) => (unit === source ? [] : `./${unit.path}`)),
        ],
        ...imitateConsole(submission, parts),
        ...["-o", join(output, PROGRAM), "-lm", ...(IS_WINDOWS ? ["-static"] : ["-pthread"])],
      ],
      submission.root,
    );
    const program = result.succeeded ? readFileSync(join(output, PROGRAM)) : undefined;
    rmSync(output, { recursive: true });
    if (program) {
      const compiled = new Map([[PROGRAM, program]]);
      const command = [join(COMPILED_FOLDER, PROGRAM)];
      return giveAll(
        (index) =>
          wrongFormat(left[index], index, result) ?? {
            kind: "runnable",
            language,
            command,
            folder,
            compiled,
            environment: { TROVE_CASE: `${index}` },
          },
      );
    }
    const messages = result.errorOutput.replaceAll(`${OUTPUT_FOLDER}/../`, "");
    const isLinking = UNDEFINED.test(messages);
    if (isLinking && units.length < layout.all.length) {
      units = layout.all;
      continue;
    }
    const errors = errorsIn(messages, parts);
    const unfits = errors.length > 0 && !isLinking ? [] : mistakesIn(left, result);
    for (const [snippet, outcome] of unfits) outcomes.set(snippet, outcome);
    if (unfits.length > 0 && round++ < MOST_COMPILES) continue;
    // What the compiler said may quote a hidden case, also through a macro of the student's.
    const isSecret = left.some(({ isHidden }) => isHidden);
    const told = isSecret
      ? errors.map(({ file }) => ({ file, message: "it does not compile with a hidden case" }))
      : errors;
    const failure =
      beyondThisComputer(told, parts, compiler.name) ?? failureOf(told, { ...result, errorOutput: "" });
    firstFailure ??= failure;
    if (unfits.length === 0 && ++dialect < dialects.length) continue;
    for (const snippet of left) if (!outcomes.has(snippet)) outcomes.set(snippet, firstFailure);
  }
}

/** Printing a double as an int, or the other way round, is only a warning, but prints nonsense. */
function wrongFormat({ code }: Snippet, index: number, { errorOutput }: ToolResult): Prepared | undefined {
  const warnings = errorOutput.matchAll(
    new RegExp(String.raw`^test-${index}:(\d+):\d+: warning: (format .* type .* type .*?) \[-Wformat`, "gm"),
  );
  const [, line, message] =
    [...warnings].find(([text]) => text.match(/\b(double|float)\b/g)?.length === 1) ?? [];
  return message ? unfit(code, Number(line), message) : undefined;
}

/** gcc names a missing function only once, so it counts against every snippet that uses it. */
function mistakesIn(snippets: readonly Snippet[], { errorOutput }: ToolResult): [Snippet, Prepared][] {
  const missing = [
    ...allMatches(
      errorOutput,
      /^test-\d+:.*error: (?:implicit declaration of|call to undeclared) function ['‘](\w+)/gm,
    ),
    ...[...errorOutput.matchAll(new RegExp(UNDEFINED, "gm"))].map(
      (found) => /\w+(?=\(|$)/.exec(found.slice(1).join(""))?.[0] ?? "",
    ),
  ];
  return snippets.flatMap((snippet, index): [Snippet, Prepared][] => {
    const { code } = snippet;
    const name = missing.find((word) => wordsOf(code).has(word));
    const lineOfName = code.split("\n").findIndex((line) => wordsOf(line).has(name ?? "")) + 1;
    if (name) return [[snippet, unfit(code, lineOfName, `there is no function ${name}()`)]];
    const [, line, message] =
      new RegExp(String.raw`^test-${index}:(\d+):(?:\d+:)? (?:fatal )?error: (.*?)(?: \[-.*\])?$`, "m").exec(
        errorOutput,
      ) ?? [];
    return message ? [[snippet, unfit(code, Number(line), message)]] : [];
  });
}
