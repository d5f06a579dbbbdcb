import { describe, expect, test, vi } from "vitest";
import { RATES } from "../../src/server/http/guards.ts";
import { hasSandbox } from "../support/trove.ts";
import { DOUBLE, formOf, HALF, makeClass, NO_MARKERS, RIGHT, serverForAll } from "./support.ts";

describe("a practice check", () => {
  const jobs = [];
  const markers = { ...NO_MARKERS, isOpen: false, hasRoom: () => markers.isOpen };
  markers.mark = (job) => new Promise(() => jobs.push(job));
  const server = serverForAll({ markers });

  test("waits behind later hand-ins, gives way to a newer check, and holds nothing secret", async () => {
    const source = `${DOUBLE}model: { main.js: the model answer }\n`;
    const { students, assignmentId } = await makeClass(server, { source });
    const [ada, ben, cy] = students;
    await ada.call("startPractice", { assignmentId }, formOf({ "old.js": "1" }));
    const { id } = await ada.call("startPractice", { assignmentId }, formOf({ "new.js": "2" }));
    await ben.handIn(assignmentId, RIGHT);
    expect(await ada.call("practice", { assignmentId })).toMatchObject({ id, status: "queued" });
    expect((await cy.send("practice", { assignmentId })).status).toBe(404);

    markers.isOpen = true;
    await vi.waitFor(
      () => expect(jobs.map(({ files }) => files[0].path)).toEqual(["main.js", "new.js"]),
      10_000,
    );
    markers.isOpen = false;
    const { source: open } = await ada.call("openCases", { assignmentId });
    expect(jobs.map((job) => job.source)).toEqual([source, open]);
    expect(open).toContain("Small");
    expect(open).not.toMatch(/70707|model answer/);
  });

  test("is refused when it is too large, too frequent, or has no open case", async () => {
    const { students, assignmentId, teacher } = await makeClass(server, { login: "second" });
    const [ada, ben] = students;
    const start = async (student, files = RIGHT) =>
      (await student.send("startPractice", { assignmentId }, formOf(files))).status;
    expect(await start(ben, { "a.js": "x".repeat(2 ** 20 + 1) })).toBe(413);
    for (let count = 0; count < RATES.practiceChecksOfUser; count++) expect(await start(ada)).toBe(201);
    expect(await start(ada)).toBe(429);
    await ada.handIn(assignmentId, RIGHT);

    const source = DOUBLE.replace("- input: [2]", "- hidden: true\n        input: [2]");
    await teacher.call("changeAssignment", { assignmentId }, { source });
    expect([await start(ben), await ben.call("openCases", { assignmentId })]).toEqual([409, {}]);
  });
});

describe.skipIf(!hasSandbox)("a practice check that is marked", () => {
  const server = serverForAll();

  test("counts only the open cases, shows no seed, and is no attempt", async () => {
    const { students, assignmentId } = await makeClass(server);
    const [ada] = students;
    await ada.call("startPractice", { assignmentId }, formOf(HALF));
    const latest = () => ada.call("practice", { assignmentId });
    await expect.poll(latest, { timeout: 60_000 }).toMatchObject({ status: "marked", correctness: 100 });
    expect(JSON.stringify(await latest())).not.toMatch(/seed|Large|70707/i);
    expect((await ada.call("assignment", { assignmentId })).attempts).toEqual([]);
  });
});
