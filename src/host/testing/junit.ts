// The teacher's JUnit 5 tests, compiled with those of the student's classes that they use.
import { existsSync, realpathSync } from "node:fs";
import { delimiter, join } from "node:path";
import { EnvironmentFault } from "../../classroom/marking/remarks.ts";
import type { TestName, TestOutcome } from "../../classroom/program.ts";
import { describeCompileError } from "../../classroom/reports/text.ts";
import { replaceFile } from "../files.ts";
import { compileJava, packageRoot } from "../languages/support/java-compile.ts";
import { fileDeclaring, filesUsedBy, type Outline, outlineOf } from "../languages/support/java-outline.ts";
import { findJdk, type Jdk } from "../languages/support/java-start.ts";
import { copyFolder } from "../scratch-copy.ts";
import { aboveSourceFolder } from "../submission/choose-entry.ts";
import { readSources, withAllUsed } from "../submission/sources.ts";
import { makeTemporaryFolder } from "../temporary-folder.ts";
import { flagUnlisted, outcomeOf, type Reported, runForReport, type Testing } from "./report.ts";
import LAUNCHER from "./TroveTests.java?raw";

const DEBIAN_JARS = [
  ...["api", "engine", "params"].map((part) => `junit-jupiter-${part}`),
  ...["commons", "engine", "launcher", "reporting"].map((part) => `junit-platform-${part}`),
  ...["opentest4j", "apiguardian-api", "univocity-parsers"],
].map((name) => `/usr/share/java/${name}.jar`);
const NO_JUNIT =
  'This computer has no JUnit 5. Install it ("apt install junit5"), or set TROVE_JUNIT to the path of junit-platform-console-standalone.jar, and mark again.';
/** A student's class with such a name would be taken for JUnit's wherever a test imports with `*`. */
const JUNIT_NAME =
  /^(Test|Assertions|Assumptions|Nested|Disabled|Timeout|(Before|After)(Each|All)|ParameterizedTest|RepeatedTest|TroveTests)$/;

interface Compiling extends Testing {
  readonly jdk: Jdk;
  readonly jars: readonly string[];
}

const isOf = ({ className, name }: Reported, test: TestName) =>
  className.replace(/.*\./, "") === test.classes.join("$") && name.replace(/[([].*/s, "") === test.name;

export async function runJunit(testing: Testing): Promise<TestOutcome[]> {
  const { suite, host } = testing;
  const jdk = await findJdk(host);
  if (!jdk)
    throw new EnvironmentFault("This computer has no JDK (javac) on its PATH. Install one, and mark again.");
  const named = process.env.TROVE_JUNIT?.split(delimiter) ?? DEBIAN_JARS;
  if (!named.every((jar) => existsSync(jar))) throw new EnvironmentFault(NO_JUNIT);
  // The sandbox cannot show a link.
  const jars = named.map((jar) => realpathSync(jar));
  const outcomes = await runFiles(suite.tests, { ...testing, jdk, jars });
  return suite.tests.map((test) => outcomes.get(test) ?? { cause: "The test did not run." });
}

/** If the test files do not compile together, each is tried alone, so that a missing method costs only one file. */
async function runFiles(
  tests: readonly TestName[],
  compiling: Compiling,
): Promise<Map<TestName, TestOutcome>> {
  const { work, suite, host, jdk, jars } = compiling;
  const paths = [...new Set(tests.map(({ file }) => file))];
  const { teachers, students } = filesFor(paths, compiling);
  const allFail = (cause: string) => new Map(tests.map((test) => [test, { cause }]));
  const [build, copy] = [copyFolder(work.root, false), copyFolder(work.root, false)];
  try {
    const files = [...teachers, ...students];
    const compiled = await host.machine.shared(() =>
      compileJava(host, { ...work, root: build.path }, jdk, {
        files,
        texts: [["TroveTests.java", LAUNCHER]],
        jars,
      }),
    );
    if (!compiled.succeeded) {
      if (paths.length > 1) {
        const each = [];
        for (const path of paths)
          each.push(
            ...(await runFiles(
              tests.filter(({ file }) => file === path),
              compiling,
            )),
          );
        return new Map(each);
      }
      if (/^TroveTests\.java:\d+: error/m.test(compiled.errorOutput))
        throw new EnvironmentFault("The tests need JUnit 5.8 or later, and JDK 11 or later.");
      const failure = await compiled.failureOf(compiled.errors);
      if (failure.kind !== "compile-error" || failure.excuse) {
        const why = "reason" in failure ? failure.reason : "excuse" in failure ? failure.excuse : undefined;
        throw new EnvironmentFault(
          (!suite.isHidden && why) || "The tests could not be compiled on this computer.",
        );
      }
      return allFail(`The tests do not compile with the program. ${describeCompileError(failure.errors[0])}`);
    }

    const folder = join(copy.path, students.length > 0 ? aboveSourceFolder(packageRoot(students[0])) : ".");
    for (const { path, text } of suite.files)
      if (!path.endsWith(".java")) replaceFile(join(folder, path), text);
    const prefixOf = (file: string) => teachers.find(({ path }) => path === file)?.prefix;
    const classes = new Set(tests.map(({ file, classes }) => `${prefixOf(file)}${classes[0]}`));
    const libraries = compiled.libraries.map((path) => join(build.path, path));
    const classPath = [...jars, compiled.classes, ...libraries, "."].join(delimiter);
    const report = await runForReport(
      {
        command: [
          jdk.java,
          ...compiled.jvmOptions,
          "-cp",
          classPath,
          "TroveTests",
          `${suite.timeoutMilliseconds}`,
          ...classes,
        ],
        folder,
        readable: [compiled.classes, ...libraries, ...jars],
      },
      compiling,
    );
    if (typeof report === "string") return allFail(report);
    flagUnlisted(report, isOf, compiling);
    return new Map(
      tests.map((test) => [
        test,
        outcomeOf(
          report.filter((one) => isOf(one, test)),
          tidy,
        ),
      ]),
    );
  } finally {
    build.close();
    copy.close();
  }
}

/** These test files with the teacher's helpers, and the student's files that they use. */
function filesFor(paths: readonly string[], { work, suite }: Testing) {
  const given = outlinesOf(suite.files.filter(({ path }) => path.endsWith(".java")));
  const isTaken = (name: string) =>
    JUNIT_NAME.test(name) || given.some(({ types }) => types.some((type) => type.name === name));
  const own = work.sources
    .filter(({ language }) => language === "java")
    .map(outlineOf)
    .filter(({ types }) => !types.some(({ name }) => isTaken(name)));
  const withUsed = (files: readonly Outline[], among: readonly Outline[]) => [
    ...new Set(files.flatMap((file) => withAllUsed(file, (part, found) => filesUsedBy(part, found, among)))),
  ];
  const used = withUsed(
    given.filter(({ path }) => paths.includes(path)),
    given,
  );
  // Names in strings count too, since a test may load a class by its name.
  const words = new Set(used.flatMap(({ code }) => code.match(/[\p{L}\w$]+/gu) ?? []));
  const students = withUsed(
    [...words].flatMap((word) => fileDeclaring(word, "", own) ?? []),
    own,
  );
  // An editor often chooses a package for the student, which a test without one could not use.
  const prefix = students[0]?.prefix ?? "";
  const teachers = used.map((file) =>
    file.prefix === "" && prefix !== ""
      ? { ...file, prefix, text: `package ${prefix.slice(0, -1)}; ${file.text}` }
      : file,
  );
  return { teachers, students };
}

function outlinesOf(files: Testing["suite"]["files"]): Outline[] {
  const folder = makeTemporaryFolder();
  try {
    for (const { path, text } of files) replaceFile(join(folder.path, path), text);
    return readSources(
      folder.path,
      files.map(({ path }) => path),
      (text) => text,
    ).sources.map(outlineOf);
  } finally {
    folder.close();
  }
}

/** Without the calls inside Java and JUnit. */
function tidy({ cause = "", details = "" }: Reported): TestOutcome {
  const lines = details
    .split("\n")
    .filter((line) => !/^\s+(at (java|jdk|org\.junit|TroveTests)\b|\.\.\. \d+ more)/.test(line));
  // An exception's message says little without its name.
  const first = lines[0]?.replace(
    /^(org\.opentest4j\.\w+: |java\.util\.concurrent\.TimeoutException: |java\.lang\.)/,
    "",
  );
  return { cause: first || cause, details: lines.slice(1).join("\n").replaceAll("\t", "  ") };
}
