// Java: each case's code is the `main` of a class of its own, and one run of javac compiles them all.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { delimiter, join, posix } from "node:path";
import { compileJava, packageRoot } from "../languages/support/java-compile.ts";
import { type Outline, outlineOf } from "../languages/support/java-outline.ts";
import { findJdk, type Jdk } from "../languages/support/java-start.ts";
import { aboveSourceFolder, workingFolder } from "../submission/choose-entry.ts";
import { missingTool, OUTPUT_FOLDER, type Project, type Tools } from "../toolchain.ts";
import { COMPILED_FOLDER, type Harness, type Prepared, replaceInCode, unfit, withDraws } from "./harness.ts";
import { type Test, testOf } from "./java-test.ts";
import TROVE_RANDOM from "./TroveRandom.java?raw";

/** javac stops after each stage that has errors: reading, imports, types and flow. Then one run succeeds. */
const MOST_COMPILES = 5;
const FULL_MESSAGES = ["-Xmaxerrs", "10000", "-Xdiags:verbose"];
const PRIVATE_OF_STATIC_METHOD = /\bprivate(?=\s+static\b[^;={(]*\()|(?<=\bstatic\s+)private(?=[^;={(]*\()/g;
const CHANCE =
  /\b(java\.lang\.)?Math(?=\s*\.\s*random\b)|(?<=\bnew\s+)(java\.\w+\.)?(Secure)?Random\b|(?<!import\s[\w.]*)\b(java\.util\.concurrent\.)?ThreadLocalRandom\b|(?<!import\s[\w. ]*)\b(java\.util\.)?Collections(?=\s*\.\s*shuffle\b)/g;

export const java: Harness = {
  launch: withDraws,
  withFixableRandom(sources) {
    const hasOwn = sources.some(({ bare }) => /\bclass\s+Random\b/.test(bare));
    const replacement = (found: string) =>
      /SecureRandom/.test(found) || (hasOwn && found === "Random") ? found : "trove.TroveRandom";
    const changed = sources.map((source) => ({
      path: source.path,
      text: replaceInCode(source, CHANCE, replacement),
    }));
    return [...changed, { path: "trove/TroveRandom.java", text: TROVE_RANDOM }];
  },

  async prepare(work, snippets, host) {
    const all = work.sources.map(outlineOf);
    const tests = snippets.map(({ code }, index) => testOf(code, `TroveCase${index}`, work, all));
    const found = {
      parts: tests.flatMap(({ files }) => files.map(({ source }) => source)),
      rivals: tests.flatMap(({ rivals }) => rivals),
    };
    const jdk = await findJdk(host);
    const prepared = jdk
      ? await host.machine.shared(() => compileAll(tests, work.submission, jdk, host))
      : tests.map(() => missingTool("java", "JDK (javac)"));
    return { ...found, prepared };
  },
};

/** A test that does not compile is left out, with any file that is broken, and the rest are compiled again. */
async function compileAll(
  tests: readonly Test[],
  project: Project,
  jdk: Jdk,
  tools: Tools,
): Promise<Prepared[]> {
  const output = join(project.root, OUTPUT_FOLDER);
  const outcomes = new Map<Test, Prepared>();
  for (let round = 1; outcomes.size < tests.length; round++) {
    const left = tests.filter((test) => !outcomes.has(test));
    const files = [...new Set(left.flatMap((test) => test.files))].map(withStaticsOpen);
    const texts = left.map(({ name, text }) => [`tests/${name}.java`, text] as const);
    const compiled = await compileJava(tools, project, jdk, { files, texts, options: FULL_MESSAGES });
    rmSync(compiled.succeeded ? join(output, "tests") : output, { recursive: true });
    // What javac says of a test may quote a hidden case.
    const aboutWork = compiled.errorOutput.replace(/^tests[\\/].*\n.*(\n[ \t].*)*/gm, "");
    const failures = new Map<string, Prepared>();
    for (const test of left) {
      const errors = compiled.errors.filter(({ file }) => test.files.some(({ path }) => path === file));
      const key = JSON.stringify(errors);
      if (errors.length > 0 && !failures.has(key))
        failures.set(key, await compiled.failureOf(errors, aboutWork));
      const outcome = compiled.succeeded
        ? runnableOf(test, project, jdk, compiled)
        : (failures.get(key) ?? mistakeIn(test, compiled.errorOutput));
      if (outcome) outcomes.set(test, outcome);
    }
    if (round < MOST_COMPILES && left.some((test) => outcomes.has(test))) continue;
    for (const test of left) if (!outcomes.has(test)) outcomes.set(test, await compiled.failureOf([], ""));
  }
  return tests.flatMap((test) => outcomes.get(test) ?? []);
}

type Compilation = Awaited<ReturnType<typeof compileJava>>;

function runnableOf(
  { name, home, files }: Test,
  project: Project,
  jdk: Jdk,
  compiled: Compilation,
): Prepared {
  const parts = files.map(({ source }) => source);
  const folder = workingFolder(
    { source: home.source, parts, home: aboveSourceFolder(packageRoot(home)) },
    project,
  );
  const classPath = [COMPILED_FOLDER, compiled.classPath(home, folder)].join(delimiter);
  return {
    kind: "runnable",
    language: "java",
    command: [jdk.java, ...compiled.jvmOptions, "-cp", classPath, home.prefix + name],
    folder: join(project.root, folder),
    compiled: takeClasses(compiled.classes, home.prefix, name),
    hideTest: (errors) => errors.replace(/^\s+at \S*TroveCase\d.*\n/gm, ""),
  };
}

/** Beginners and their editors make the helpers of `main` private, and the test takes the place of that `main`. */
const withStaticsOpen = (file: Outline): Outline => ({
  ...file,
  text: file.mains.length > 0 ? replaceInCode(file, PRIVATE_OF_STATIC_METHOD, () => "") : file.text,
});

function mistakeIn({ name, code }: Test, messages: string): Prepared | undefined {
  const error = new RegExp(
    String.raw`^tests[\\/]${name}\.java:(\d+): error: (.*)\n.*\n.*\^((?:\n {2,}.*)*)`,
    "m",
  );
  const [, line, message, more] = error.exec(messages) ?? [];
  if (!message) return undefined;
  const details = more
    .split("\n")
    .map((detail) =>
      detail
        .trim()
        .replace(/ +/g, " ")
        .replace(/^symbol: /, "")
        .replace(/^location: /, "in "),
    )
    .filter((detail) => detail && !detail.includes("TroveCase"));
  const said = [message.replace(/;$/, ""), details.join(", ")].filter(Boolean).join(": ");
  return unfit(code, Number(line), said.replace(/TroveCase\d+/g, "the test"));
}

/** Moves a test's classes from the disk into memory. */
function takeClasses(classes: string, prefix: string, name: string): Map<string, Uint8Array> {
  const folder = prefix.replaceAll(".", "/");
  const taken = new Map<string, Uint8Array>();
  for (const file of readdirSync(join(classes, folder))) {
    if (file.split(/[$.]/)[0] !== name) continue;
    const path = posix.join(folder, file);
    taken.set(path, readFileSync(join(classes, path)));
    rmSync(join(classes, path));
  }
  return taken;
}
