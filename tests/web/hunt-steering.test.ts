import { expect, test } from "vitest";
import { LURE, timer, withHunt } from "./hunting.ts";
import { ARROWS, expectStat, press, resultText, starsShown } from "./playing.ts";
import { announced, button, cellsOf, describeInBrowser, eventually, PHONE, savedFile } from "./support.ts";

const KEYS = { ...ARROWS, ".": "w" };
const steer = (page, moves) =>
  press(
    page,
    [...moves].map((move) => KEYS[move]),
  );

describeInBrowser("steering the robot", ({ open }) => {
  async function steering(map, more) {
    const page = await withHunt(open, map, more);
    await button(page, "Steer it").click();
    return page;
  }

  test("par beats nearest and earns three stars, over an undo and a reload", async () => {
    const page = await steering(LURE);
    await expectStat(page, "Par", 12);
    await expectStat(page, "Nearest", 15);
    await steer(page, "R");
    await button(page, "Undo").click();
    await steer(page, "LLL");
    expect(await page.locator(".steer-rival").getAttribute("data-cell")).toBe("6");
    await page.reload();
    await expectStat(page, "Moves", 3);
    await steer(page, "RRRRRRRRR");
    await eventually(() => resultText(page)).toContain(
      "par, the fewest possible! You beat nearest by 3 moves.",
    );
    expect(await starsShown(page)).toBe("3 of 3 stars");
  });

  test("a hint gives the best move and costs the third star", async () => {
    const page = await steering(LURE);
    await button(page, "Hint").click();
    await eventually(() => announced(page)).toBe("Hint: go left.");
    await steer(page, "LLLRRRRRRRRR");
    await eventually(() => starsShown(page)).toBe("2 of 3 stars");
  });

  test("the clock runs out by moves, and a hopeless position gets no hint", async () => {
    const page = await steering(LURE, { seconds: 1 });
    await expectStat(page, "Nearest", "Fails");
    await steer(page, "U....");
    await button(page, "Hint").click();
    await eventually(() => announced(page)).toContain("No move helps");
    await steer(page, ".");
    expect(await timer(page)).toBe("0:00");
    expect(await resultText(page)).toContain("Still wanted: 1 square, 1 circle and 1 triangle.");
  });

  test("a phone shows both robots of a wide field, and when steering the one whose turn it is", async () => {
    const page = await withHunt(open, [`R.s${".".repeat(44)}c.R`], {}, PHONE);
    await eventually(() => cellsOf(page, "robot-2")).toEqual([49]);
    expect(await cellsOf(page, "robot-1")).toEqual([0]);
    await button(page, "Steer it").click();
    await eventually(() => cellsOf(page, "robot-2")).toEqual([]);
    await steer(page, "R");
    await eventually(() => cellsOf(page, "robot-2")).toContain(49);
  });

  test("two robots take a key each, and a blocked one is asked again", async () => {
    const page = await steering(["R.s", "c.R"]);
    await steer(page, "U");
    expect(await announced(page)).toBe("The way up is blocked for robot 1.");
    await press(page, ["ArrowRight", "Escape"]);
    await steer(page, "DDU");
    expect(JSON.parse(await savedFile(page)).moves).toEqual(["D", "U"]);
    await eventually(() => resultText(page)).toContain("You tied with nearest.");
    await button(page, "Hand back to the robots").click();
    await expectStat(page, "Step", 0);
  });
});
