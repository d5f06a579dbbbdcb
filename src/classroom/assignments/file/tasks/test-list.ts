// Which tests a teacher's test files hold. They are known before anything runs, so a run that leaves one out cannot pass.
import type { SourceFile, TestName, TestSuite } from "../../../program.ts";

const PYTHON_TEXT =
  /#[^\n]*|"""(?:\\.|[^\\])*?"""|'''(?:\\.|[^\\])*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/gs;
const JAVA_TEXT = /\/\/[^\n]*|\/\*.*?\*\/|""".*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/gs;
const JAVA_LANDMARK =
  /[{}]|(?<!\.)\b(?:class|interface|enum|record)\s+(?<type>[\p{L}\w$]+)|@(?:[\w.]+\.)?(?<marker>Test|ParameterizedTest|RepeatedTest)\b|\bvoid\s+(?<method>[\p{L}\w$]+)\s*\(/gu;

export const testsIn = (framework: TestSuite["framework"], files: readonly SourceFile[]): TestName[] =>
  files.flatMap(framework === "pytest" ? pytestsIn : junitTestsIn);

/** By pytest's own rules: functions, and methods of classes, whose names begin with `test`. */
function pytestsIn({ path, text }: SourceFile): TestName[] {
  if (!path.endsWith(".py") || /(^|\/)conftest\.py$/.test(path)) return [];
  const tests: TestName[] = [];
  const around: { indent: number; name: string; holdsTests: boolean }[] = [];
  let isFixture = false;
  for (const line of text.replace(PYTHON_TEXT, (found) => (found.startsWith("#") ? "" : '""')).split("\n")) {
    isFixture ||= /^\s*@(pytest\.)?fixture\b/.test(line);
    const [, space, keyword, name, rest] =
      /^(\s*)(?:async +)?(def|class) +([\p{L}\w]+)(.*)/u.exec(line) ?? [];
    if (!keyword) continue;
    while ((around.at(-1)?.indent ?? -1) >= space.length) around.pop();
    if (
      keyword === "def" &&
      name.startsWith("test") &&
      !isFixture &&
      around.every(({ holdsTests }) => holdsTests)
    )
      tests.push({ file: path, classes: around.map((one) => one.name), name });
    const holdsTests = keyword === "class" && (name.startsWith("Test") || rest.includes("TestCase"));
    around.push({ indent: space.length, name, holdsTests });
    isFixture = false;
  }
  return tests;
}

function junitTestsIn({ path, text }: SourceFile): TestName[] {
  if (!path.endsWith(".java")) return [];
  const tests: TestName[] = [];
  /** For each open brace, the class that it belongs to, if any. */
  const open: (string | undefined)[] = [];
  let [declared, isTest]: [string | undefined, boolean] = [undefined, false];
  for (const { 0: found, groups = {} } of text.replace(JAVA_TEXT, " ").matchAll(JAVA_LANDMARK)) {
    if (found === "{") open.push(declared);
    else if (found === "}") open.pop();
    else if (groups.marker) isTest = true;
    else if (groups.method && isTest) {
      tests.push({ file: path, classes: open.filter((name) => name !== undefined), name: groups.method });
      isTest = false;
    }
    declared = groups.type;
  }
  return tests;
}
