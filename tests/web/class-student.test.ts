import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { DAY, DOUBLE, HALF, makeClass, PASSWORD, RIGHT } from "../server/support.ts";
import { hasSandbox } from "../support/trove.ts";
import {
  describeWithServer,
  expectUsable,
  field,
  fill,
  link,
  markingServer,
  ownServer,
  pathOf,
  pick,
  sees,
} from "./class-support.ts";
import { button, dialog, eventually, PHONE } from "./support.ts";

const SHEET = "Print **twice** the number. <img src=x onerror=alert(1)> [Run](javascript:alert(1))";

function projectFolder() {
  const parent = mkdtempSync(join(tmpdir(), "trove-work-"));
  onTestFinished(() => rmSync(parent, { recursive: true }));
  const folder = join(parent, "my work");
  mkdirSync(join(folder, ".git"), { recursive: true });
  writeFileSync(join(folder, ".git/HEAD"), "main");
  writeFileSync(join(folder, "main.js"), RIGHT["main.js"]);
  return folder;
}

async function drop(page, path) {
  const devTools = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await devTools.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
}

describeWithServer("a student's screens", ({ open }) => {
  test.skipIf(!hasSandbox)("reports come without a reload, and a late attempt asks first", async () => {
    const server = await markingServer();
    const source = `${DOUBLE}sheet: ${JSON.stringify(SHEET)}\n`;
    const { teacher, students, assignmentId } = await makeClass(server, { source });
    const page = await open(server, `/assignments/${assignmentId}`, { as: students[0] });
    await sees(page, "<img src=x onerror=alert(1)>");
    expect(await page.locator(".markdown strong").first().textContent()).toBe("twice");
    expect(await page.locator(".markdown :is(img, [href^=javascript])").count()).toBe(0);

    await drop(page, projectFolder());
    await sees(page, "Left out: .git.");
    await button(page, "Hand in 1 file").click();
    await sees(page, /Received .*, on time/);
    const total = () => page.locator(".report-total b").textContent();
    await eventually(total).toBe("100");

    server.time.ahead = 1.5 * DAY;
    await pick(page, "Choose files", HALF);
    await button(page, "Hand in 1 file").click();
    await sees(dialog(page, "Hand in late?"), "at most 80 of 100");
    await button(page, "Keep my last attempt").click();
    expect((await students[0].call("assignment", { assignmentId })).attempts).toHaveLength(1);
    await button(page, "Hand in 1 file").click();
    await button(page, "Hand in late").click();
    await eventually(total).toBe("40");
    await expectUsable(page);
    await page.setViewportSize(PHONE.viewport);
    await page.emulateMedia({ colorScheme: "dark" });
    await button(page, "Day theme").waitFor();
    await expectUsable(page);

    await teacher.call("changeAssignment", { assignmentId }, { holdBackHidden: true });
    await sees(page, "This leaves out 1 hidden check");
    await page.getByRole("button", { name: "Attempt 1" }).click();
    await eventually(total).toBe("100");
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
    expect(Object.keys(unzipSync(readFileSync(await download.path())))).toEqual(["my work/main.js"]);
  });

  test("chosen files outlast a refusal, another screen, a lost connection and a lost session", async () => {
    const server = await ownServer();
    const { teacher, classId } = await makeClass(server);
    const { students } = await teacher.call("uploadRoster", { classId }, "name,id\nDee,4\n");
    const page = await open(server, pathOf(students[0].link), PHONE);
    await fill(page, { Login: "dee", Password: PASSWORD, "Password again": PASSWORD });
    await expectUsable(page);
    await page.keyboard.press("Enter");
    await sees(page, "Not handed in");
    await expectUsable(page);
    await link(page, "Double").click();

    await pick(page, "Choose files", { "huge.zip": "x".repeat(10 * 2 ** 20 + 1) });
    await sees(page, "an attempt can have at most 10 MiB");
    await pick(page, "Choose files", { "notes.txt": "No code" });
    await button(page, "Hand in 1 file").click();
    await sees(page, "Nothing was handed in");
    await button(page, "Remove notes.txt").click();
    await pick(page, "Choose a folder", projectFolder());
    await button(page, "Hand in 1 file").waitFor();
    await link(page, "Questions").click();
    await sees(page, "Your files are not handed in yet.");
    await page.goBack();
    await button(page, "Hand in 1 file").waitFor();
    await page.context().setOffline(true);
    await button(page, "Hand in 1 file").click();
    await sees(page, "There is no receipt");
    await expectUsable(page);
    await page.context().clearCookies();
    await page.context().setOffline(false);
    await fill(dialog(page, "Sign in again"), { Password: PASSWORD });
    await page.keyboard.press("Enter");
    await button(page, "Hand in 1 file").click();
    await sees(page, "Number 1 in the queue");

    await link(page, "Account of Dee").click();
    await fill(page, {
      "Current password": PASSWORD,
      "New password": "a newer one",
      "New password again": "a newer one",
    });
    await page.keyboard.press("Enter");
    await sees(page, "Your password is changed.");
    await expectUsable(page);
    await button(page, "Sign out").click();
    await fill(page, { Login: "dee", Password: PASSWORD });
    await page.keyboard.press("Enter");
    await sees(page, "The login or the password is wrong.");
    expect(await field(page, "Login").inputValue()).toBe("dee");

    await page.goto((await teacher.call("resetPassword", { memberId: students[0].id })).link);
    await fill(page, { "New password": PASSWORD, "New password again": PASSWORD });
    await page.keyboard.press("Enter");
    await sees(page, "1 attempt");
    await page.goto(students[0].link);
    await sees(page, "This invitation has already been used");
  });

  test("the service worker neither keeps nor answers the API", async () => {
    const server = await ownServer();
    const page = await open(server, "/", { serviceWorkers: "allow" });
    await eventually(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
    await page.reload();
    const [reply] = await Promise.all([page.waitForResponse("**/api/me"), link(page, "My classes").click()]);
    expect(reply.fromServiceWorker()).toBe(false);
    expect(await page.evaluate(async () => (await caches.match("/api/me")) ?? "none")).toBe("none");
    await page.context().setOffline(true);
    await page.reload();
    await sees(page, "The server cannot be reached.");
    await page.context().setOffline(false);
    await field(page, "Login").waitFor();
  });
});
