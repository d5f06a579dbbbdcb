import { describe, expect, test, vi } from "vitest";
import { hasSandbox } from "../support/trove.ts";
import { DOUBLE, HALF, makeClass, RIGHT, serverForAll, WRONG } from "./support.ts";

const server = serverForAll();
const RUBRIC = `${DOUBLE}  - name: Style\n    marks: 100\n    rubric: { Names: 40, Structure: 60 }\n`;

/** The first students hand in these, and `at` has the parameters for each attempt. */
async function classWith(works, terms = {}) {
  const made = await makeClass(server, terms);
  const views = await Promise.all(
    works.map((work, at) => made.students[at].attempt(made.assignmentId, work)),
  );
  return { ...made, at: views.map(({ id }) => ({ ...made, submissionId: id })) };
}

async function refusal(response) {
  const { code, message } = await (await response).json();
  return `${code}: ${message}`;
}

const marksIn = async (made) =>
  (await made.teacher.call("table", made)).rows.map(({ counting }) => counting?.mark);

describe.skipIf(!hasSandbox)("reviewing", () => {
  test("flagged work comes first, and two reviewers are given different attempts", async () => {
    const made = await classWith([RIGHT, HALF, { "main.js": `${RIGHT["main.js"]}while (false);\n` }], {
      source: `${DOUBLE}banned: [while]\n`,
    });
    const { teacher, assistant, at } = made;
    const { entries } = await teacher.call("reviewList", made);
    expect(entries.map(({ authors, status }) => [...authors, status])).toEqual([
      ["Cy", "needs-a-look"],
      ["Ada", "marked"],
      ["Ben", "marked"],
    ]);

    const [{ screen: first }, { screen: second }] = [
      await teacher.call("nextReview", made),
      await assistant.call("nextReview", made),
    ];
    expect([first.submission.authors, second.submission.authors]).toEqual([["Cy"], ["Ada"]]);
    expect(second).toMatchObject({
      sources: [{ path: "main.js", text: RIGHT["main.js"] }],
      progress: { total: 3, reviewed: 0, flagged: 1 },
    });
    expect((await teacher.call("reviewScreen", at[0])).reviewer).toBe("Tia");

    expect((await teacher.call("review", at[2], { settled: true })).mark).toBe(100);
    await teacher.call("markAgain", at[2]);
    expect((await teacher.marked(at[2].submissionId)).status).toBe("needs-a-look");
    await teacher.call("review", at[2], { done: true });
    expect((await teacher.call("reviewList", made)).entries[0].isReviewed).toBe(false);
    expect(await teacher.call("review", at[2], { settled: 30 })).toMatchObject({
      status: "marked",
      mark: 30,
    });
    const after = (params) => teacher.call("nextReview", made, undefined, { after: params.submissionId });
    expect((await after(at[2])).screen.submission.authors).toEqual(["Ben"]);
    await teacher.call("review", at[1], { done: true });
    expect(await after(at[1])).toEqual({ withOthers: 1 });
    server.time.ahead += 100_000;
    expect((await after(at[1])).screen.submission.authors).toEqual(["Ada"]);
  });

  test("a setting marks one attempt again, and is kept", async () => {
    const { teacher, at } = await classWith([{ "a.js": WRONG["main.js"], "b.js": RIGHT["main.js"] }]);
    for (const [file, correctness] of [
      ["main: a.js", 0],
      ["main: b.js", 100],
    ]) {
      await teacher.call("markAgain", at[0], { file });
      expect(await teacher.marked(at[0].submissionId)).toMatchObject({ status: "marked", correctness });
    }
    expect((await teacher.call("reviewScreen", at[0])).settings).toEqual({ file: "main: b.js" });
    expect(await refusal(teacher.send("markAgain", at[0], { file: "mian: b.js" }))).toMatch(
      /Unknown field "mian"/,
    );
    expect(await refusal(teacher.send("markAgain", at[0], { file: "command: [node, b.js]" }))).toMatch(
      /does not take the setting "command"/,
    );
  });

  test("a reusable comment changes everyone who has it, counts once, and can be undone", async () => {
    const made = await classWith([RIGHT, HALF, RIGHT]);
    const { teacher, assistant, students, at } = made;
    const names = { ...made, commentId: "names" };
    const created = await teacher.call("saveReusable", names, { text: "<b>Name it</b>", marks: -5 });
    const use = (params, commentId, line) =>
      assistant.call("saveComment", { ...params, commentId }, { reusableId: "names", file: "main.js", line });
    await use(at[0], "a", 1);
    expect(await use(at[0], "b", 2)).toMatchObject({
      mark: 95,
      arithmetic: expect.arrayContaining([expect.stringMatching(/^Mark: 95/)]),
    });
    await use(at[1], "a", 1);
    const { change, reusable } = await teacher.call("saveReusable", names, { text: "Name it", marks: -10 });
    expect(reusable).toMatchObject([{ uses: 2, marks: -10, towards: "mark" }]);
    expect(await marksIn(made)).toEqual([90, 40, 100]);

    const undone = await teacher.call("undo", { ...made, changeId: change });
    expect(await marksIn(made)).toEqual([95, 45, 100]);
    expect(await refusal(teacher.send("undo", { ...made, changeId: created.change }))).toMatch(
      /^conflict: .*in use/,
    );
    await teacher.call("undo", { ...made, changeId: undone.change });
    await teacher.call("saveReusable", names, { text: "Name it well" });
    expect(await marksIn(made)).toEqual([90, 40, 100]);

    const before = await students[0].call("submission", at[0]);
    expect([before.mark, before.comments, JSON.stringify(before).includes("Name it")]).toEqual([
      100,
      undefined,
      false,
    ]);
    await teacher.call("release", made);
    expect(await students[0].call("submission", at[0])).toMatchObject({
      mark: 90,
      comments: [{ line: 1, text: "Name it well" }, { line: 2 }],
    });
  });

  test("two reviewers do not overwrite each other, and the log says who changed what", async () => {
    const made = await classWith([RIGHT]);
    const { teacher, assistant, at } = made;
    const seen = { seen: (await teacher.call("reviewScreen", at[0])).state.version };
    const first = await teacher.call("review", at[0], { design: 40 }, seen);
    await assistant.call("review", at[0], { comment: "Good" }, seen);
    expect(await refusal(assistant.send("review", at[0], { design: 10 }, seen))).toMatch(
      /^conflict: teacher has just changed "Design"/,
    );
    const second = await assistant.call("review", at[0], { design: 10 }, { seen: first.version });
    expect(second).toMatchObject({ review: { design: 10, comment: "Good" }, mark: 60 });
    expect((await assistant.call("review", at[0], { design: 10 })).change).toBeUndefined();
    expect(await refusal(teacher.send("undo", { ...made, changeId: first.change }))).toMatch(
      /^conflict: "Design" has been changed again/,
    );
    await assistant.call("undo", { ...made, changeId: second.change });

    const { changes } = await teacher.call("changes", made);
    expect(
      changes.map(({ by, what, markBefore, markAfter }) => [by, what.join(". "), markBefore, markAfter]),
    ).toEqual([
      ["Tia", "Undid a change. Design: 10 → 40", 60, 90],
      ["Tia", "Design: 40 → 10", 90, 60],
      ["Tia", 'Overall comment: none → "Good"', 90, 90],
      ["teacher", "Design: none → 40", 100, 90],
    ]);
    const other = await makeClass(server);
    expect((await teacher.send("undo", { ...other, changeId: first.change })).status).toBe(404);
  });

  test("a rubric gives a mark once it is filled in, and wrong input is refused", async () => {
    const { teacher, at } = await classWith([RIGHT], { source: RUBRIC });
    expect((await teacher.call("review", at[0], { rubric: { Names: 20 } })).mark).toBeUndefined();
    const comment = { ...at[0], commentId: "c" };
    expect(
      (
        await teacher.call("saveComment", comment, {
          text: "Split it",
          marks: -20,
          towards: "rubric:Structure",
        })
      ).mark,
    ).toBe(80);
    expect((await teacher.call("deleteComment", comment)).mark).toBeUndefined();
    for (const [name, body, message] of [
      ["review", { rubric: { Names: 41 } }, /from 0 to 40, not 41/],
      ["review", { rubric: { Nmaes: 1 } }, /no marks for "rubric.Nmaes"/],
      ["saveComment", { text: "x", towards: "style" }, /"towards" must be "rubric:Names"/],
      ["saveComment", { text: "x", file: "gone.js" }, /a source file of this attempt/],
      ["saveComment", { text: "x", file: "main.js", line: 99 }, /"line" must be in the file/],
      ["saveComment", { reusableId: "none" }, /no such reusable comment/],
      ["saveComment", {}, /Give either/],
    ])
      expect(await refusal(teacher.send(name, comment, body))).toMatch(message);
  });

  test("hidden names are in no reply of the review, and a comment still finds its file", async () => {
    const work = {
      "ada_lovelace.js": `// Lovelace, Ada (20270001)\n// @author Addie\nconst book = {\n  author: 1,\n};\n${RIGHT["main.js"]}`,
    };
    const made = await classWith([work], { roster: "name,id\nAda Lovelace,20270001\n", hideNames: true });
    const { assistant, teacher, students, at } = made;
    const { screen } = await assistant.call("nextReview", made);
    await assistant.call(
      "saveComment",
      { ...at[0], commentId: "c" },
      { text: "Good", file: screen.sources[0].path, line: 2 },
    );
    await teacher.call("release", made);
    await students[0].call("askToLookAgain", at[0], { text: "Please. Ada Lovelace" });
    for (const name of ["reviewList", "reviewScreen", "submission", "sources", "changes", "questions"])
      expect([
        name,
        JSON.stringify(await assistant.call(name, at[0])).match(/lovelace|addie|20270001/i),
      ]).toEqual([name, null]);
    expect(screen.sources[0].text).toContain("author: 1");
    expect(screen.submission.authors[0]).toMatch(/^Student [0-9A-F]{6}$/);
    expect(await students[0].call("submission", at[0])).toMatchObject({
      authors: ["Ada Lovelace"],
      comments: [{ file: "ada_lovelace.js", line: 2 }],
    });
  });

  test("a review stays with its attempt, and its comments follow their lines when it is carried over", async () => {
    const made = await classWith([HALF, RIGHT]);
    const { teacher, students, at } = made;
    await teacher.call("review", at[0], { design: 40, settled: 20, done: true });
    for (const line of [2, 3])
      await teacher.call(
        "saveComment",
        { ...at[0], commentId: `on-${line}` },
        { text: "Hm", marks: -1, file: "main.js", line },
      );
    const later = {
      submissionId: (
        await students[0].attempt(made.assignmentId, { "src/main.js": `// New\n${RIGHT["main.js"]}` })
      ).id,
    };
    expect((await teacher.call("reviewList", made)).entries[0]).toMatchObject({
      ...later,
      mark: 100,
      isReviewed: false,
      hasOtherReview: true,
    });
    const { otherReview } = await teacher.call("reviewScreen", later);
    expect(await refusal(teacher.send("carryOver", later, { from: at[1].submissionId }))).toMatch(
      /same student/,
    );

    const carried = await teacher.call("carryOver", later, { from: otherReview.submissionId });
    expect([carried.review, carried.mark]).toEqual([{ design: 40 }, 88]);
    expect(carried.comments.map(({ id, file, line }) => [id, file, line])).toEqual([
      ["on-2", "src/main.js", undefined],
      ["on-3", "src/main.js", 4],
    ]);
    await teacher.call("undo", { ...made, changeId: carried.change });
    expect((await teacher.call("reviewScreen", later)).state).toMatchObject({ mark: 100, comments: [] });
  });

  test("marking everyone again shows what would change, and changes nothing until it is accepted", async () => {
    const faulty = DOUBLE.replace("141414", "4");
    const made = await classWith([RIGHT, HALF, WRONG], { source: faulty });
    const { teacher, at } = made;
    await teacher.call("review", at[0], { design: 40 });
    await teacher.call("changeAssignment", made, { source: DOUBLE });
    expect(await refusal(teacher.send("acceptRemarking", made, { revision: 2 }))).toMatch(
      /no finished preview/,
    );
    expect(await teacher.call("startRemarking", made)).toEqual({ queued: 3 });
    await vi.waitFor(async () => expect((await teacher.call("remarking", made)).state).toBe("ready"), {
      timeout: 60_000,
      interval: 100,
    });
    const { changes } = await teacher.call("remarking", made);
    expect(changes.map(({ name, before, after }) => [name, before.mark, after.mark])).toEqual([
      ["Ada", 45, 90],
      ["Ben", 100, 50],
    ]);
    expect(await marksIn(made)).toEqual([45, 100, 0]);
    expect(await refusal(teacher.send("acceptRemarking", made, { revision: 1 }))).toMatch(
      /has changed since/,
    );
    await teacher.call("acceptRemarking", made, { revision: 2 });
    expect(await marksIn(made)).toEqual([90, 50, 0]);
    expect((await teacher.call("remarking", made)).state).toBe("none");
    expect((await teacher.call("changes", made)).changes[0].what).toEqual([
      "Marked everyone again, against revision 2",
    ]);
  });

  test("accepting a mark covers the flags that the teacher saw, and no new ones", async () => {
    const work = { "main.js": `${RIGHT["main.js"]}while (false);\n[].sort();\n` };
    const made = await classWith([work], { source: `${DOUBLE}banned: [while]\n` });
    const { teacher, assistant, at } = made;
    const { version: seen } = await teacher.call("review", at[0], { settled: true });
    async function markAgainWith(more) {
      const { revision } = await teacher.call("assignment", made);
      await teacher.call("changeAssignment", made, { source: DOUBLE + more });
      await teacher.call("startRemarking", made);
      await vi.waitFor(
        async () => expect((await teacher.call("remarking", made)).state).toBe("ready"),
        60_000,
      );
      const { changes } = await teacher.call("remarking", made);
      await teacher.call("acceptRemarking", made, { revision: revision + 1 });
      return [
        changes.map(({ after }) => after.status),
        (await teacher.call("reviewList", made)).entries[0].mark,
      ];
    }
    expect(await markAgainWith("banned: [while, class]\n")).toEqual([[], 100]);
    expect(await markAgainWith("banned: [while, sort()]\n")).toEqual([["needs-a-look"], undefined]);
    expect((await teacher.call("reviewScreen", at[0])).state.review).toEqual({});
    expect(await refusal(assistant.send("review", at[0], { settled: true }, { seen }))).toMatch(
      /flags have just changed/,
    );
    expect(await teacher.call("review", at[0], { settled: true })).toMatchObject({
      mark: 100,
      review: { settled: true },
    });
  });

  test("a change for the whole class is logged with each mark that it changes, and hidden names stay hidden", async () => {
    const made = await classWith([RIGHT, HALF], {
      due: new Date(Date.now() - 1000).toISOString(),
      hideNames: true,
    });
    const { teacher, students, at } = made;
    const names = { ...made, commentId: "names" };
    await teacher.call("changeAssignment", made, { latePenalty: 10 });
    await teacher.call("grantExtension", { ...made, memberId: students[0].memberId }, { due: "2099-01-01" });
    await teacher.call("saveReusable", names, { text: "Name it", marks: -5 });
    await teacher.call("saveComment", { ...at[0], commentId: "c" }, { reusableId: "names" });
    await teacher.call("saveReusable", names, { text: "Name it", marks: -7 });
    const logOf = async (query) => (await teacher.call("changes", made, undefined, query)).changes;
    const marksOf = async ({ submissionId }) =>
      (await logOf({ submissionId }))
        .map(({ markBefore, markAfter }) => `${markBefore} ${markAfter}`)
        .reverse();
    expect([await marksOf(at[0]), await marksOf(at[1])]).toEqual([
      ["80 90", "90 100", "100 95", "95 93"],
      ["40 45"],
    ]);
    expect(JSON.stringify(await logOf())).toContain("Gave a student an extension");
    expect(JSON.stringify(await logOf())).not.toContain("Ada");
    await teacher.call("changeAssignment", made, { hideNames: false });
    expect(JSON.stringify(await logOf())).toContain("Gave Ada an extension");
  });

  test("the teacher sees what fails, who has not started and who is stuck", async () => {
    const made = await classWith([HALF, WRONG]);
    await Promise.all([1, 2, 3, 4].map(() => made.students[0].attempt(made.assignmentId, HALF)));
    expect(await made.teacher.call("insights", made)).toMatchObject({
      marked: 2,
      failingChecks: [
        { task: "Large", failed: 2 },
        { task: "Small", failed: 1 },
      ],
      notStarted: [{ name: "Cy" }],
      stuck: [{ name: "Ada", task: "Large", attempts: 5 }],
    });
  });
});
