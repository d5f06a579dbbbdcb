// Each kind of task on the server, and that what is hidden in it reaches no student by any route.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { addressOf, ROUTES } from "../../src/classroom/api/routes.ts";
import { hasPytest } from "../support/pytest.ts";
import { hasSandbox } from "../support/trove.ts";
import { DOUBLE, makeClass, NO_MARKERS, RIGHT, serverForAll, startTestServer } from "./support.ts";

const server = serverForAll();
const HEAD = "trovekit: assignment\nversion: 1\n";

const KINDS = `${HEAD}title: Kinds
language: python
sheet: Double a number.
model: { main.py: "print(2 * int(input())) # SECRET model" }
tasks:
  - name: Judged
    marks: 20
    judge: { judge.py: "print(0.5, 'Half of it.') # SECRET judge" }
    cases: [{ input: [2] }, { input: [SECRET input], hidden: true }]
  - name: Tested
    marks: 20
    testCommand: pytest
    tests: { test_open.py: "from main import double\\ndef test_two(): assert double(2) == 4" }
    hiddenTests: { test_more.py: "from main import double\\ndef test_more(): assert double('SECRET test') == 0" }
  - name: Plays
    marks: 20
    bot:
      levels: [corridor]
      hiddenLevels: ["*************\\n*$    @    $*\\n*************\\n"]
  - { name: Style, marks: 40, rubric: { Layout: 40 } }
`;

/** It repeats all that it is given, which a report must not pass on from anything hidden. */
const ECHOING = `import sys
def double(n):
    print(n)
    return 2 * n
if __name__ == "__main__":
    for line in sys.stdin:
        print(line, file=sys.stderr)
        if line.strip() == "go":
            print("R", flush=True)
`;

async function textOf(response) {
  const bytes = new Uint8Array(await (await response).arrayBuffer());
  const isZip = (await response).headers.get("content-type") === "application/zip";
  return (isZip ? Object.values(unzipSync(bytes)) : [bytes]).map((one) => strFromU8(one)).join("\n");
}

/** The reply of every route that reads, and the feedback pages that a teacher passes on. */
async function allThatReaches(student, made, submissionId) {
  const params = { ...made, submissionId, memberId: student.memberId };
  const names = Object.keys(ROUTES).filter(
    (name) =>
      addressOf(ROUTES[name]).method === "GET" && name !== "events" && ROUTES[name].access !== "anyone",
  );
  const replies = [
    ...names.map((name) => student.send(name, params)),
    made.teacher.call("feedbackPages", made),
  ];
  return (await Promise.all(replies.map(textOf))).join("\n");
}

describe.skipIf(!hasSandbox)("on the server", () => {
  test.skipIf(!hasPytest)(
    "a judge, tests, a bot and a rubric give one mark, and nothing hidden leaves",
    async () => {
      const made = await makeClass(server, { source: KINDS });
      const [ada] = made.students;
      const { id: submissionId, ...report } = await ada.attempt(made.assignmentId, { "main.py": ECHOING });
      expect([report.reason, report.mark, report.tasks.map(({ score }) => score)]).toEqual([
        undefined,
        undefined,
        [10, 10, 10],
      ]);
      await made.teacher.call("review", { submissionId }, { rubric: { Layout: 25 } });
      await made.teacher.call("release", made);
      expect((await ada.call("submission", { submissionId })).mark).toBe(55);
      const seen = await allThatReaches(ada, made, submissionId);
      expect(seen).toContain("Half of it.");
      expect(seen).not.toMatch(/SECRET|\$ {4}@/);
    },
  );

  test("a file with a base has its sheet, its team size, its report and a seed that stays private", async () => {
    const source = `${HEAD}title: Autumn\nbase: pacman\nlargestTeam: 1\nsheet: Ask in the lab.\ntasks: [{ name: Walls, marks: 5 }]\n`;
    const made = await makeClass(server, { source });
    const [ada] = made.students;
    expect(await ada.call("assignment", made)).toMatchObject({
      inTeams: false,
      sheet: expect.stringMatching(/Ask in the lab.\n$/),
    });
    const work = { "pacman.py": "print('Not yet')\n", "report.md": "# My design\n" };
    const { id: submissionId } = await ada.attempt(made.assignmentId, work);
    expect(await textOf(made.assistant.call("writtenReport", { submissionId }))).toBe(work["report.md"]);
    const { seed } = await made.teacher.call("submission", { submissionId });
    expect(seed).toHaveLength(16);
    await made.teacher.call("release", made);
    expect(await allThatReaches(ada, made, submissionId)).not.toContain(seed);
  });

  // tests/assignments/hunt.test.ts shows that this file earns full marks.
  test("the hunt has its model answer, and a seed that stays private", async () => {
    const made = await makeClass(server, { source: "hunt" });
    const { files } = await made.teacher.call("modelAnswer", made);
    const text = readFileSync("src/classroom/assignments/hunt/model/hunt.py", "utf8");
    expect(files).toMatchObject([{ path: "hunt.py", text }]);
    const report = await made.students[0].attempt(made.assignmentId, { "hunt.py": "def hunt(:\n" });
    expect(report.mark).toBe(0);
    const { seed } = await made.teacher.call("submission", { submissionId: report.id });
    expect(seed).toHaveLength(16);
    expect(await allThatReaches(made.students[0], made, report.id)).not.toContain(seed);
  });

  test("a preview of marking again goes on after a restart", async () => {
    const folder = mkdtempSync(join(tmpdir(), "trove-server-"));
    onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
    const first = await startTestServer({ folder, markers: NO_MARKERS });
    const made = await makeClass(first, { source: DOUBLE.replace("141414", "4") });
    await made.students[0].handIn(made.assignmentId, RIGHT);
    await made.teacher.call("changeAssignment", made, { source: DOUBLE });
    await made.teacher.call("startRemarking", made);
    await first.close();
    const second = await startTestServer({ folder });
    onTestFinished(second.close);
    const teacher = await second.teacher();
    await vi.waitFor(async () => expect((await teacher.call("remarking", made)).state).toBe("ready"), 60_000);
    expect((await teacher.call("remarking", made)).changes).toMatchObject([
      { before: { mark: 50 }, after: { mark: 100 } },
    ]);
  });
});
