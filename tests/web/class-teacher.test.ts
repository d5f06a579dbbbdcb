import { expect, test } from "vitest";
import { serverWithSchool } from "../server/school.ts";
import { DOUBLE, makeClass, PASSWORD, RIGHT } from "../server/support.ts";
import {
  describeWithServer,
  expectUsable,
  field,
  fill,
  link,
  ownServer,
  pathOf,
  pick,
  sees,
} from "./class-support.ts";
import { button, choose, dialog, eventually, PHONE, savedFile } from "./support.ts";

const ROSTER = "name,id\nAda Lovelace,1\n<b>Ben</b>,2\nZoë Ångström,3\n";

describeWithServer("a teacher's screens", ({ open }) => {
  test("the first teacher goes from the set-up link to an assignment and its gradebook", async () => {
    const server = await ownServer();
    const page = await open(server, pathOf(server.firstLink), { timezoneId: "America/New_York" });
    await fill(page, {
      "Your name": "Grace Hopper",
      Login: "grace",
      Password: PASSWORD,
      "Password again": "slip",
    });
    await page.keyboard.press("Enter");
    await sees(page, "The two passwords are not the same.");
    await expectUsable(page);
    await fill(page, { "Password again": PASSWORD });
    await page.keyboard.press("Enter");
    await button(page, "Make a class").click();
    await page.keyboard.type("Programming 1\n");
    await sees(page, "Three steps to start");
    await expectUsable(page);

    await link(page, "Upload your list").click();
    await sees(page, "No students yet");
    await expectUsable(page);
    await pick(page, "Upload the list", { "class.csv": ROSTER });
    await sees(page, "The list has 3 students, with 3 new.");
    await button(page, "No team: change the team of <b>Ben</b>").click();
    await page.keyboard.type("Red\n");
    await page.setViewportSize(PHONE.viewport);
    await button(page, "Red: change the team of <b>Ben</b>").waitFor();
    await expectUsable(page);
    await link(page, "Print or export invitations").click();
    await sees(page, "3 invitations");
    const printed = await page.locator(".slips code").first().textContent();
    expect(await savedFile(page, "Download as CSV")).toContain(`Ada Lovelace,1,,${printed}`);
    await expectUsable(page);

    await page.emulateMedia({ media: "print" });
    expect(await page.locator("body").innerText()).toMatch(/^Ada Lovelace 1\s+To join Programming 1/);
    await page.emulateMedia({ media: "screen" });

    await link(page, "Staff").click();
    await fill(page, { Name: "Tia" });
    await page.keyboard.press("Enter");
    expect(await dialog(page, "Link for Tia").getByRole("textbox").inputValue()).toMatch(/#\/join\/\w+$/);
    await page.keyboard.press("Escape");
    await button(page, "Remove").click();
    await sees(page, "Removed");

    await link(page, "Assignments").click();
    await link(page, "Add an assignment").click();
    await pick(page, "Choose a file", { "double.yaml": DOUBLE.replace("marks", "mraks") });
    await field(page, "The assignment file").waitFor();
    await fill(page, { Deadline: "2040-07-01T12:00", "Last day for late work": "2040-06-01T12:00" });
    await fill(page, { "Percent lost for each day late": "7,5" });
    await field(page, "Time zone").selectOption("Europe/Berlin");
    await choose(page, "The best");
    await page.reload();
    await button(page, "Add the assignment").click();
    await page.locator("textarea[aria-invalid=true]:focus").waitFor();
    await fill(page, { "The assignment file": `${DOUBLE}largestTeam: 1\n` });
    await button(page, "Add the assignment").click();
    await sees(page, "The last day for late work cannot be before the deadline.");
    await expectUsable(page);
    await fill(page, { "Last day for late work": "" });
    await button(page, "Add the assignment").click();
    await sees(page, /1 Jul 2040.*6:00/);
    const assignmentId = page.url().split("/").at(-1);
    const teacher = await server.teacher("grace");
    const terms = () => teacher.call("assignment", { assignmentId });
    const set = { due: "2040-07-01T10:00:00.000Z", latePenalty: 7.5, counts: "best", closes: null };
    expect(await terms()).toMatchObject({ ...set, inTeams: false });
    expect(await savedFile(page, "Download the gradebook")).toContain("Zoë Ångström,3");

    await link(page, "Ada Lovelace").click();
    await fill(page, { "New deadline": "2040-07-03T12:00" });
    await button(page, "Give an extension").click();
    await sees(page, /Extended until.*3 Jul 2040/);
    await expectUsable(page);

    await link(page, "Settings").click();
    await page.getByLabel("Hold back").check();
    await field(page, "Teams hand in together").selectOption("Yes");
    await expectUsable(page);
    await teacher.call("changeAssignment", { assignmentId }, { timeout: 9 });
    await button(page, "Save the changes").click();
    await sees(page, "The changes are saved.");
    expect(await terms()).toMatchObject({ ...set, holdBackHidden: true, inTeams: true, timeout: 9 });
  });

  test("the table of 1,000 students draws one page, and follows the class", async () => {
    const server = await ownServer();
    const { teacher, students, classId, assignmentId } = await makeClass(server, { source: "stones" });
    const more = Array.from({ length: 997 }, (_, at) => `Invented Student ${at},${at + 4}\n`).join("");
    await teacher.call("uploadRoster", { classId }, `name,id\nAda,1\nBen,2\nCy,3\n${more}`);
    const page = await open(server, `/assignments/${assignmentId}`, { as: teacher, colorScheme: "dark" });
    await sees(page, "1–100 of 1,000");
    const names = () => page.locator("tbody td:first-child a").allTextContents();
    expect(await names()).toHaveLength(100);
    await students[1].handIn(assignmentId, RIGHT);
    await button(page, "1 Handed in").click();
    await eventually(names).toEqual(["Ben"]);
    await expectUsable(page);
    await button(page, "1,000 Students").click();
    await fill(page, { "Find a student": "996 invented" });
    await eventually(names).toEqual(["Invented Student 992", "Invented Student 996"]);
    await page.setViewportSize(PHONE.viewport);
    await expectUsable(page);
    await page.setViewportSize({ width: 1280, height: 720 });

    await link(page, "Try as a student").click();
    await pick(page, "Choose files", RIGHT);
    await button(page, "Hand in 1 file").click();
    await sees(page, "Number 2 in the queue");
    expect(await savedFile(page, "Download the starter files")).toContain("Main.java");
    await expectUsable(page);
  });

  test("the school's sign-in comes back to the page that asked for it", async () => {
    const server = await serverWithSchool();
    const { teacher, classId, assignmentId } = await makeClass(server);
    await teacher.call("uploadRoster", { classId }, "name,email\nDee,dee@school.example\n");
    const page = await open(server, `/assignments/${assignmentId}`, PHONE);
    // The provider's development pages ask another site for a font.
    await page.route(
      ({ hostname }) => hostname !== "127.0.0.1",
      (route) => route.abort(),
    );
    await field(page, "Login").waitFor();
    await expectUsable(page);
    await link(page, "Sign in with your school account").click();
    await page.getByPlaceholder("Enter any login").fill("dee");
    await page.getByPlaceholder("and password").fill("any");
    await page.keyboard.press("Enter");
    await button(page, "Continue").click();
    await button(page, "Choose files").waitFor();
    expect(pathOf(page.url())).toBe(`/assignments/${assignmentId}`);
  });
});
