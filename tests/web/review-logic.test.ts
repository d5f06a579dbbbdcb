import { describe, expect, onTestFinished, test, vi } from "vitest";
import { highlight } from "../../src/web/classes/highlight.ts";
import { extendedBy, movedBy, placeOf, toFile } from "../../src/web/screens/review/cursor.ts";
import { differences } from "../../src/web/screens/review/differences.ts";
import { parseMarks, stateWith, undecidedParts } from "../../src/web/screens/review/edits.ts";
import { Reviewing } from "../../src/web/screens/review/reviewing.ts";
import { makeClass, RIGHT, serverForAll } from "../server/support.ts";
import { hasSandbox } from "../support/trove.ts";

test.each([
  ["A.java", "class A { int n = 1; } // note"],
  ["a.py", "def f(): return 1 # note"],
  ["a.js", "const n = 1; // note"],
  ["a.c", "int f() { return 1; } // note"],
  ["a.cpp", "class A { int n = 1; }; // note"],
])("%s is coloured, and keeps its text and its lines", (path, line) => {
  const lines = highlight(path, `\r\n\t${line}\r\n`);
  expect(lines.map((pieces) => pieces.map(({ text }) => text).join(""))).toEqual(["", `\t${line}`]);
  expect(lines[1].map(({ colour }) => colour)).toEqual(
    expect.arrayContaining(["code-keyword", "code-value", "code-comment"]),
  );
});

test("a character that would reorder the code is spelled out", () => {
  expect(highlight("a.py", "# a\u202eb")[0][0].text).toMatch(/^# a\\u.*202e.*b$/i);
});

test("the cursor runs through all files, and a selection stays in one", () => {
  const files = [
    { path: "a", lines: 2 },
    { path: "b", lines: 3 },
  ];
  const a = (line) => ({ file: "a", line });
  expect([1, 3, 99, -1].map((lines) => movedBy(files, {}, lines))).toEqual([
    a(1),
    { file: "b", line: 1 },
    { file: "b", line: 3 },
    {},
  ]);
  expect(movedBy(files, { file: "b", line: 1 }, -1)).toEqual(a(2));
  expect(placeOf(extendedBy(files, a(2), -1))).toEqual({ ...a(1), lastLine: 2 });
  expect(extendedBy(files, a(2), 1)).toEqual(a(2));
  expect([toFile(files, a(2), -1), toFile(files, { file: "b", line: 2 }, 1)]).toEqual([
    { file: "b", line: 1 },
    a(1),
  ]);
  expect([movedBy([], {}, 1), toFile([], {}, 1)]).toEqual([{}, {}]);
});

test("marks are read as people type them", () => {
  expect(["-2", "−1,5", "+.5", "４０", " ", "4o", "1e2", "-"].map(parseMarks)).toEqual([
    -2,
    -1.5,
    0.5,
    40,
    null,
    NaN,
    NaN,
    NaN,
  ]);
});

test("a review cannot be finished until design is decided, even if the server has not heard of it yet", () => {
  const state = {
    ...{ review: {}, comments: [], mark: 100 },
    parts: [{ key: "design", suggested: 47 }, { key: "bonus" }, { key: "mark" }],
    suggestions: [{ rule: "indentation", marks: -3 }],
  };
  const missing = (edit) => undecidedParts(stateWith(state, [edit], [])).map(({ key }) => key);
  const review = (body) => ({ kind: "review", body });
  const comment = (marks) => ({ kind: "comment", id: "a", body: { text: "Hm", marks } });
  for (const edit of [review({ bonus: 1 }), review({ findings: { indentation: "dismissed" } }), comment(0)])
    expect(missing(edit)).toEqual(["design"]);
  const decisions = [
    { design: 0 },
    { suggested: true },
    { settled: 0 },
    { findings: { indentation: "accepted" } },
  ];
  for (const edit of [...decisions.map(review), comment(-1)]) expect(missing(edit)).toEqual([]);
});

test("differences ignore line ends and a renamed folder", () => {
  const files = (texts) => Object.entries(texts).map(([path, text]) => ({ path, text }));
  const found = differences(
    files({ "v1/same.py": "a\r\nb", "v1/main.py": "a\nb\n", "old.py": "x\n" }),
    files({ "v2/same.py": "a\nb\n", "v2/main.py": "a\nc\n", "new.py": "y\n" }),
  );
  expect(found.map(({ path, hunks }) => [path, ...hunks[0].lines])).toEqual([
    ["v2/main.py", " a", "-b", "+c"],
    ["new.py", "+y"],
    ["old.py", "-x"],
  ]);
});

describe.skipIf(!hasSandbox)("a visit to the reviews", () => {
  const server = serverForAll();

  async function classOfThree() {
    const made = await makeClass(server);
    const attempts = await Promise.all(made.students.map((one) => one.attempt(made.assignmentId, RIGHT)));
    /** `line.isDown` cuts the connection, and `line.kept` is what a reload would find. */
    function visit(client, kept = []) {
      const line = { isDown: false, kept };
      async function call(name, params, { body, query = {} } = {}) {
        if (line.isDown) throw { code: "offline", message: "No connection." };
        const given = Object.entries(query).filter(([, value]) => value !== undefined);
        const response = await client.send(name, params, body, given);
        if (!response.ok) throw await response.json();
        return response.json();
      }
      const reviewing = new Reviewing(call, made.assignmentId, kept, (all) => {
        line.kept = JSON.parse(JSON.stringify(all));
      });
      onTestFinished(() => {
        line.isDown = true;
        return reviewing.outbox.close();
      });
      const type = (comment) =>
        reviewing.edit({ kind: "review", body: { comment } }, { step: "typing", isTyped: true });
      return { reviewing, line, type, shown: () => reviewing.screen.value };
    }
    const stored = async (index) =>
      (await made.teacher.call("reviewScreen", { submissionId: ids[index] })).state;
    const ids = attempts.map(({ id }) => id);
    return { ...made, ids, visit, stored };
  }

  test("work without a connection stays on screen, outlasts a reload, and is undone a step at a time", async () => {
    const { teacher, visit, ids, stored, assignmentId } = await classOfThree();
    const { reviewing, line, type, shown } = visit(teacher);
    await reviewing.next();
    await reviewing.refresh();
    line.isDown = true;
    for (const text of ["G", "Go", "Good"]) type(text);
    reviewing.edit({ kind: "reusable", id: "r", body: { text: "Names", marks: -2 } }, { step: "reuse" });
    reviewing.edit(
      { kind: "comment", id: "c", body: { file: "main.js", line: 2, reusableId: "r" } },
      { step: "reuse" },
    );
    expect(await reviewing.outbox.flush()).toBe(false);
    expect(shown().state).toMatchObject({
      review: { comment: "Good" },
      comments: [{ text: "Names", marks: -2 }],
    });
    await reviewing.next();
    expect([shown().submission.id, shown().state.comments]).toEqual([ids[1], []]);

    const again = visit(teacher, line.kept);
    await again.reviewing.open(ids[1]);
    await again.reviewing.outbox.flush();
    expect(await stored(0)).toMatchObject({ mark: 98, review: { comment: "Good" } });
    expect(again.line.kept).toEqual([]);
    expect((await teacher.call("changes", { assignmentId })).changes).toHaveLength(3);

    await again.reviewing.undo();
    expect(again.shown()).toMatchObject({
      submission: { id: ids[0] },
      reusable: [],
      state: { mark: 100, review: { comment: "Good" } },
    });
    await again.reviewing.undo("redo");
    expect(again.shown().state.mark).toBe(98);
    expect(await again.reviewing.undo("redo")).toBe(false);
  });

  test("two reviewers get different work, and neither overwrites the other unasked", async () => {
    const { teacher, assistant, visit, ids, stored } = await classOfThree();
    const [one, other] = [visit(teacher), visit(assistant)];
    await one.reviewing.next();
    await one.reviewing.refresh();
    one.line.isDown = true;
    await other.reviewing.next();
    expect([one, other].map(({ shown }) => shown().submission.id)).toEqual([ids[0], ids[1]]);
    // The teacher fetched the second ahead, before the assistant took it.
    one.line.isDown = false;
    await one.reviewing.next();
    await vi.waitFor(() => expect(one.shown().submission.id).toBe(ids[2]), 10_000);

    await one.reviewing.open(ids[1]);
    one.type("Mine");
    other.type("Theirs");
    one.line.isDown = true;
    await other.reviewing.outbox.flush();
    one.line.isDown = false;
    await one.reviewing.refresh();
    one.type("Mine, longer");
    await one.reviewing.outbox.flush();
    expect((await stored(1)).review.comment).toBe("Theirs");
    expect(one.shown().state.review.comment).toBe("Theirs");
    expect(one.line.kept).toMatchObject([
      { refusal: expect.stringContaining("Tia"), edit: { body: { comment: "Mine, longer" } } },
    ]);
    one.reviewing.outbox.decide(one.reviewing.outbox.refused.value[0], true);
    await one.reviewing.outbox.flush();
    expect([(await stored(1)).review.comment, one.line.kept]).toEqual(["Mine, longer", []]);
  });
});
