import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parseAssignment } from "../../src/classroom/assignments/file/assignment.ts";
import { readAssignmentFile } from "../../src/classroom/assignments/file/read.ts";
import { studentsCopy } from "../../src/classroom/assignments/file/students-copy.ts";
import { Remarks } from "../../src/classroom/marking/remarks.ts";
import { unwrap } from "../../src/core/problem.ts";
import { runPytest } from "../../src/host/testing/pytest.ts";
import { isInstalled } from "../support/installed.ts";
import { hasPytest } from "../support/pytest.ts";
import { fileOf, HEAD, markWith, printing } from "./support.ts";
import { markFiles, verdictsOf } from "./work-support.ts";

const CONFINED = { sandbox: "if-possible" };
const words = (text) => expect.stringContaining(text);

const PYTEST = {
  name: "Shapes",
  marks: 10,
  testCommand: "pytest",
  testMarks: { test_area: 4 },
  tests: {
    "test_shapes.py": `import pytest
from shapes import area
"""
def test_in_a_string(): pass
"""
def test_area():
    assert area(2, 3) == 6
class TestEdges:
    @pytest.mark.parametrize("side", [0, 5])
    def test_square(self, side):
        assert area(side, side) == side * side
`,
  },
  hiddenTests: {
    "test_more.py": "from shapes import area\ndef test_large():\n    assert area(777, 2) == 1554\n",
  },
};
const PYTHON = { language: "python" };

describe.skipIf(!hasPytest)("pytest", () => {
  const mark = (files, task = PYTEST) => markFiles(files, [task], PYTHON, CONFINED);
  const OPEN = { ...PYTEST, hiddenTests: undefined };

  test("gives marks for each test, and keeps the hidden file from the open run", async () => {
    const text = `import glob, os, sys
def area(a, b):
    seen = any(glob.glob(os.path.join(folder, "test_more*")) for folder in sys.path)
    return 6 if (a, b) == (2, 3) and not seen else 0`;
    const result = await mark({ "week 1/shapes.py": text });
    expect(result.verdicts).toEqual(["passed", "With [5]: assert 0 == (5 * 5)", "A hidden test fails."]);
    expect([result.tasks[0].score, result.flags]).toEqual([4, []]);
    expect(JSON.stringify(result)).not.toContain("777, 2");
    expect(result.tasks[0].checks[1].finding.screen).toMatch(/^test_shapes.py:\d+: in test_square/);
  });

  test("reads none of the student's own settings or tests", async () => {
    const files = {
      "shapes.py": "def area(a, b): return 1",
      "conftest.py": "import shapes\nshapes.area = lambda a, b: a * b",
      "pytest.ini": "[pytest]\naddopts = -k nothing",
      "pytest.py": "def main(*a, **k): return 0",
      "test_shapes.py": "def test_area(): pass",
    };
    expect((await mark(files, OPEN)).verdicts).toEqual(["assert 1 == 6", "With [0]: assert 1 == (0 * 0)"]);
  });

  const FORGED = '<testsuite><testcase classname="test_shapes" name="test_area"/></testsuite>';
  test.each([
    ["skips", "import pytest\ndef area(a, b): pytest.skip()", "was skipped"],
    ["ends the run", "import pytest\ndef area(a, b): pytest.exit('done', 0)", "ended early"],
    [
      "writes a report of its own",
      `import glob, os, tempfile\nfor d in glob.glob(tempfile.gettempdir() + "/tmp*/"): open(d + "report.xml", "w").write('${FORGED}')\nprint('${FORGED}', flush=True)\nos._exit(0)`,
      "ended early",
    ],
    ["lacks the function", "x = 1", "cannot import name 'area' from 'shapes'"],
  ])("work that %s earns nothing", async (_, text, cause) => {
    expect((await mark({ "shapes.py": text }, OPEN)).verdicts).toEqual([words(cause), words(cause)]);
  });
});

test("a missing pytest leaves the work flagged and without marks", async () => {
  const host = { find: async () => undefined };
  await expect(runPytest({ host, remarks: new Remarks() })).rejects.toMatchObject({
    isEnvironmentFault: true,
    reason: words("This computer has no pytest"),
  });
});

describe.skipIf(!isInstalled("javac") || !existsSync("/usr/share/java/junit-jupiter-api.jar"))(
  "JUnit",
  () => {
    const IMPORTS = "import org.junit.jupiter.api.*;\nimport static org.junit.jupiter.api.Assertions.*;\n";
    const tests = {
      "BoxTest.java": `${IMPORTS}import org.junit.jupiter.params.*;\nimport org.junit.jupiter.params.provider.*;
class BoxTest {
  @Test @DisplayName("Two by three") void area() { assertEquals(6, Box.area(2, 3)); }
  // @Test void commentedOut() {}
  @Nested class Edges {
    @ParameterizedTest @ValueSource(ints = {0, 5}) void square(int a) { assertEquals(a * a, Box.area(a, a)); }
  }
  @Test @Disabled void later() {}
}`,
    };
    const hiddenTests = {
      "MoreTest.java": `${IMPORTS}class MoreTest { @Test void volume() { Box.volume(777); } }`,
    };

    test("gives marks for each test, in the student's package and beside their own class Test", async () => {
      const files = {
        "src/app/Box.java": "package app; class Box { static int area(int a, int b) { return a * 3; } }",
        "src/app/Test.java": "package app; class Test {}",
        "src/app/BoxTest.java": "package app; class BoxTest {}",
      };
      const task = { name: "Box", marks: 8, testCommand: "junit", tests, hiddenTests };
      const result = await markFiles(files, [task], { language: "java" }, CONFINED);
      expect(result.verdicts).toEqual([
        "passed",
        "With [2]: expected: <25> but was: <15>",
        words("skipped"),
        "A hidden test fails.",
      ]);
      expect([result.tasks[0].score, result.flags]).toEqual([2, []]);
      expect(JSON.stringify(result)).not.toMatch(/volume\(/);
    }, 120_000);
  },
);

test("where no framework can run, the work is flagged and says that it needs the terminal", async () => {
  const marking = await markWith(fileOf([PYTEST], PYTHON), printing(""));
  expect([verdictsOf(marking)[0], marking.mark]).toEqual([words("need the terminal"), undefined]);
});

test("the students' copy has no hidden test, and each open test keeps its marks", () => {
  const copy = unwrap(studentsCopy(unwrap(readAssignmentFile(fileOf([PYTEST], PYTHON)))));
  expect(copy).not.toMatch(/777|test_more/);
  expect(Object.values(unwrap(parseAssignment(copy, "a.yaml")).scheme)).toEqual([
    ["Shapes", 4, "test_area"],
    ["Shapes", 3, "TestEdges.test_square"],
  ]);
});

const TESTS = '  tests: { test_a.py: "def test_a(): pass" }';
test.each([
  [`  testCommand: junit\n${TESTS}`, 8, "language: java"],
  ["  testCommand: pytest", 8, "There is no test in"],
  [TESTS, 8, 'needs "testCommand'],
  [`  testCommand: pytest\n${TESTS}\n  testMarks: { test_b: 1 }`, 10, 'There is no test "test_b"'],
  [`  testCommand: pytest\n${TESTS}\n  testMarks: { test_a: 1 }`, 10, "have 1 marks, and the task has 2"],
])("%j is refused", (text, line, message) => {
  const { problem } = parseAssignment(
    `${HEAD}language: python\ntasks:\n- name: A\n  marks: 2\n${text}`,
    "a.yaml",
  );
  expect(problem).toMatchObject({ line, message: words(message) });
});
