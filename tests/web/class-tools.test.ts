// Questions, releasing, marking again, comparing and the platforms, in Chromium. The students are invented.
import { readFile } from "node:fs/promises";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { DAY, DOUBLE, HALF, makeClass, RIGHT } from "../server/support.ts";
import { hasSandbox } from "../support/trove.ts";
import {
  describeWithServer,
  expectUsable,
  field,
  fill,
  link,
  markingServer,
  ownServer,
  pick,
  sees,
} from "./class-support.ts";
import { button, choose, dialog, eventually, PHONE, savedFile } from "./support.ts";

const DARK_PHONE = { ...PHONE, colorScheme: "dark" };
const tab = (page, name) => link(page.getByRole("navigation"), name);
const panel = (page, name) => page.locator(".panel", { has: page.getByRole("heading", { name }) });
const inDays = (days) => new Date(Date.now() + days * DAY).toISOString();

async function savedZip(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const files = Object.entries(unzipSync(await readFile(await download.path())));
  return Object.fromEntries(files.map(([path, bytes]) => [path, strFromU8(bytes)]));
}

describeWithServer("a class's tools", ({ open }) => {
  test("a private question is answered, and reaches the FAQ without its name or code", async () => {
    const server = await ownServer();
    const { teacher, students, assignmentId } = await makeClass(server);
    const { id } = await students[0].handIn(assignmentId, RIGHT);
    const student = await open(server, `/assignments/${assignmentId}/questions`, {
      as: students[0],
      ...DARK_PHONE,
    });
    await fill(student, { "Your question": "Is <b>0</b> allowed?\n```\nmy code\n```\nAda" });
    await student.reload();
    await button(student, "Send the question").click();
    await sees(student, "Question about attempt 1");

    const page = await open(server, `/assignments/${assignmentId}`, { as: teacher });
    await tab(page, "Questions 1 waiting").click();
    expect(await link(page, "Open the attached attempt").getAttribute("href")).toContain(`/review/${id}`);
    await fill(page, { "Answer to Ada": "Yes, <i>any</i> number." });
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await sees(student, "Yes, <i>any</i> number.");
    await expectUsable(student);
    await tab(student, "Assignment").click();

    await button(page, "Put it in the FAQ").click();
    expect(await field(page, "Question for the FAQ").inputValue()).toBe("Is <b>0</b> allowed?\n\nAda");
    await expectUsable(page);
    await button(page, "Publish").click();
    await sees(page.getByRole("alert"), "part of the student's name");
    await fill(page, { "Question for the FAQ": "Is <b>0</b> allowed?" });
    await button(page, "Publish").click();
    await tab(student, "Questions 1 new").click();
    await sees(panel(student, "FAQ"), /^New$/);
    await eventually(async () => (await students[0].call("faq", { assignmentId })).entries).toMatchObject([
      { question: "Is <b>0</b> allowed?", isNew: false },
    ]);

    await page.getByText("Freeze the FAQ").click();
    await fill(page, { "Days before the deadline": "2" });
    await page.keyboard.press("Enter");
    await sees(student, "The FAQ is frozen");
    await button(page, "Add an entry").waitFor({ state: "detached" });
  });

  test.skipIf(!hasSandbox)(
    "a wrong check is found and corrected, and the marks and the model answer go out",
    async () => {
      const server = await markingServer();
      const source = `${DOUBLE}model: ${JSON.stringify(RIGHT)}\n`;
      const made = await makeClass(server, { source: source.replace("141414", "4"), timeZone: "UTC" });
      const {
        teacher,
        students: [ada, ben, cy],
        assignmentId,
      } = made;
      const [{ id: submissionId }] = await Promise.all([
        ada.attempt(assignmentId, RIGHT),
        ben.attempt(assignmentId, HALF),
      ]);
      await teacher.call("grantExtension", { assignmentId, memberId: cy.memberId }, { due: inDays(9) });
      const page = await open(server, `/assignments/${assignmentId}/insights`, { as: teacher });
      await sees(panel(page, "Checks that fail"), "1 of 2");
      await sees(panel(page, "Not started (1)"), "Cy");
      await expectUsable(page);

      await tab(page, "Settings").click();
      await fill(page, { "The assignment file": source });
      await button(page, "Save the changes").click();
      await link(page, "See what would change").click();
      await button(page, "Start the preview").click();
      await sees(page, "2 students: 1 up, 1 down.");
      expect(await page.locator(".rows .figure").allTextContents()).toEqual(["100 to 50", "50 to 100"]);
      expect((await ada.marked(submissionId)).mark).toBe(50);
      await expectUsable(page);
      await button(page, "Accept the new marks").click();
      await sees(page, "2 of 2 submissions are not reviewed.");
      expect((await ada.marked(submissionId)).mark).toBe(100);

      await sees(panel(page, "Held back by an extension"), /^Cy$/);
      await button(page, "Release the marks").click();
      await sees(dialog(page, "Release the marks?"), "The deadline has not passed");
      await button(page, "Release").click();
      await sees(page, "The marks were released");
      await fill(page, { "Give it out after": inDays(2).slice(0, 16) });
      await button(page, "Set the date").click();
      await sees(dialog(page, "Set this date?"), "1 student can hand in after the model answer goes out");
      await button(page, "Set it anyway").click();
      await sees(page, "Students get it after");
      await expectUsable(page);

      await ada.call("askToLookAgain", { submissionId }, { text: "Please look again." });
      await tab(page, "Questions 1 waiting").click();
      await sees(page, "Please look again.");
      await link(page, "Open the review").waitFor();

      server.time.ahead = 3 * DAY;
      const student = await open(server, `/assignments/${assignmentId}`, { as: ada });
      expect(await savedZip(student, "Download the model answer")).toEqual(RIGHT);
    },
  );

  test.skipIf(!hasSandbox)(
    "Moodle's download is marked, compared, exported and deleted, with no accounts",
    async () => {
      const server = await markingServer();
      const teacher = await server.teacher();
      const { id: classId } = await teacher.call("createClass", {}, { name: "Night class" });
      const { id } = await teacher.call("createAssignment", { classId }, { source: DOUBLE, due: inDays(1) });
      const lines = [..."+-*/%&|^<>"].flatMap((one) =>
        [..."+*&<"].map((other) => `  n = n ${one} 2 ${other} n; // <b>`),
      );
      const copied = `function unused(n) {\n${lines.join("\n")}\n}\n`;
      const zip = zipSync({
        "Nia Orbel_7_assignsubmission_file/main.js": strToU8(RIGHT["main.js"] + copied),
        "Tom Vask_8_assignsubmission_file/main.js": strToU8(copied + HALF["main.js"]),
      });
      const roster = `Identifier,Full name,Status,Grade,Maximum grade
Participant 7,Nia Orbel,Submitted for grading,,10.00
Participant 8,Tom Vask,Submitted for grading,,10.00
Participant 9,Ira Dun,No submission,,10.00
`;
      const page = await open(server, `/assignments/${id}`, { as: teacher, ...DARK_PHONE });
      await link(page, "Upload from Canvas").click();
      await pick(page, "Choose the roster", { "grades.csv": roster });
      await pick(page, "Choose the zip file", { "broken.zip": "no zip" });
      await button(page, "Upload and mark").click();
      await sees(page.getByRole("alert"), "broken.zip");
      await expectUsable(page);
      await pick(page, "Choose the zip file", { "work.zip": zip });
      await button(page, "Upload and mark").click();
      await sees(page, "2 new submissions");
      await sees(page, "Ira Dun");

      await tab(page, "Marks").click();
      await sees(page, "Every submission has been through the checks.");
      expect(await savedFile(page, "Download the gradebook")).toMatch(
        /Nia Orbel,[^,]+,10\b.*Tom Vask,[^,]+,5\b/s,
      );
      expect(Object.keys(await savedZip(page, "Download the feedback pages"))).toContain("Nia-Orbel-7.html");

      await tab(page, "Similar work").click();
      await button(page, "Compare the submissions").click();
      await link(page, /Nia Orbel and Tom Vask|Tom Vask and Nia Orbel/).click();
      await eventually(() => page.locator(".is-match", { hasText: "n = n % 2 * n; // <b>" }).count()).toBe(2);
      await choose(page, "Whole files");
      await expectUsable(page);

      await page.goto(`${server.url}/#/classes/${classId}/settings`);
      expect((await savedZip(page, "Download the export"))["Double/marks.csv"]).toContain("Tom Vask");
      await button(page, "Delete the class").click();
      await page.keyboard.type("Night\n");
      await sees(page, "Nothing was deleted.");
      await page.keyboard.type(" class\n");
      await button(page, "Make a class").waitFor();
      expect(await link(page, "Night class").count()).toBe(0);
      expect((await teacher.call("me")).classes).toEqual([]);
    },
  );
});
