import { expect, test } from "vitest";
import { DOUBLE, HALF, makeClass, RIGHT } from "../server/support.ts";
import { hasSandbox } from "../support/trove.ts";
import { describeWithServer, expectUsable, field, link, markingServer, sees } from "./class-support.ts";
import { button, eventually, PHONE } from "./support.ts";

const WITH_RUBRIC = `${DOUBLE.replaceAll("marks: 50", "marks: 40")}  - name: Style
    marks: 20
    rubric: { Names: 20 }
`;
const MARKUP = "<img src=x onerror=alert(1)>";
const ROSTER = "name,id\nAda Lovelace,1\n<b>Ben</b>,2\nCy Young,3\n";

describeWithServer("reviewing", ({ open }) => {
  test.skipIf(!hasSandbox)("a class goes from its roster to released marks, by keyboard", async () => {
    const server = await markingServer();
    const { teacher, students, assignmentId } = await makeClass(server, {
      roster: ROSTER,
      source: WITH_RUBRIC,
    });
    const [ada, ben, cy] = students;
    const withMarkup = { "main.js": `// ${MARKUP}\n${RIGHT["main.js"]}` };
    await Promise.all([
      ada.attempt(assignmentId, withMarkup),
      ben.attempt(assignmentId, HALF),
      cy.attempt(assignmentId, { "main.js": 'require("lodash");\n' }),
    ]);
    const page = await open(server, `/assignments/${assignmentId}`, { as: teacher });
    const press = async (keys) => {
      for (const key of keys.split(" ")) await page.keyboard.press(key);
    };
    const shows = (name) => page.getByRole("heading", { level: 1, name, exact: true }).waitFor();
    const markIs = (mark) =>
      eventually(() => page.locator(".review-marks .report-total").textContent()).toBe(`${mark}/100`);
    const saveState = () => page.locator(".save-state").textContent();
    await page.getByRole("navigation").getByRole("link", { name: "Review", exact: true }).click();

    await shows("Cy Young");
    await sees(page, "Flagged.");
    await press("n");
    await sees(page, "This attempt is flagged.");
    await press("g 7 0 Enter");
    await markIs(70);
    await press("n");

    await shows("Ada Lovelace");
    await sees(page, MARKUP);
    await press("ArrowDown ArrowDown Shift+ArrowDown c");
    await page.keyboard.type(`Name it ${MARKUP}`);
    await press("Tab - 2");
    await expectUsable(page);
    await press("Control+Enter");
    await markIs(98);
    // A Russian keyboard's N.
    await page.locator("body").dispatchEvent("keydown", { key: "т", code: "KeyN" });

    await shows("<b>Ben</b>");
    await press("n");
    await sees(page, "Names has no mark yet.");
    await press("1 5 Enter j 1");
    await markIs(53);
    await press("z");
    await markIs(55);
    await press("Shift+Z");
    await markIs(53);
    await page.route("**/review?*", (route) => route.abort());
    await press("o");
    await page.keyboard.type("Try large numbers.");
    await eventually(saveState).toBe("1 change not saved");
    page.once("dialog", (question) => question.accept());
    await page.reload();
    await eventually(() => field(page, /Overall comment/).inputValue()).toBe("Try large numbers.");
    await page.unrouteAll();
    await press("n");
    await sees(page, "Everything is reviewed");

    await ben.attempt(assignmentId, RIGHT);
    await press("n");
    await sees(page, "attempt 1 has a review, and this one has none");
    await press("d");
    await sees(page, /\+ +console.log\(n \* 2\)/);
    await press("i");
    await markIs(93);
    await button(page, "Change reusable comment 1").click();
    await press("Tab Control+a - 5 Enter");
    await markIs(90);
    await press("h");
    await sees(page, "Mark: none → 93");
    await expectUsable(page);
    await press("n");
    await sees(page, "Everything is reviewed");

    const phone = await open(server, `/assignments/${assignmentId}`, {
      as: ada,
      ...PHONE,
      colorScheme: "dark",
    });
    await sees(phone, "The whole report as text");
    expect(await phone.getByText("Name it").count()).toBe(0);
    await teacher.call("release", { assignmentId });
    await sees(phone, "Final mark: 95");
    await sees(phone, "Names: 20 − 5 = 15 out of 20");
    await sees(phone.locator('[data-line="3"] + .remark'), `Lines 2 to 3: Name it ${MARKUP}`);
    await button(phone, "Ask for the mark to be looked at again").click();
    await field(phone, "What should be looked at again?").fill(`Why? ${MARKUP}`);
    await button(phone, "Send the request").click();
    await sees(phone, "There is no answer yet.");

    await press("n");
    await sees(page, `Why? ${MARKUP}`);
    await press("q");
    await page.keyboard.type("It stands.\n");
    await sees(phone, "It stands.");
    await expectUsable(phone);
    for (const one of [page, phone]) expect(await one.locator("main img").count()).toBe(0);

    await press("l");
    await page.getByLabel("Hide the students' names").click();
    await shows(/^Student [0-9A-F]{6}$/);
    await press("Escape");
    await link(page, "The class table").click();
    await eventually(() => link(page, "Reviewed").count()).toBe(3);
    const gradebook = await (await teacher.call("gradebook", { assignmentId })).text();
    expect(gradebook).toMatch(/Ada.*\b95\b.*\n.*Ben.*\b90\b.*\n.*Cy.*\b70\b/s);
  });
});
