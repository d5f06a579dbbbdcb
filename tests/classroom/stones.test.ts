import { describe, expect, test } from "vitest";
import { stonesScripts } from "../../src/classroom/assignments/stones/scripts.ts";
import { markInProcess, markWithSeeds } from "./in-process.ts";
import { mark, outcome, stones } from "./marking.ts";

const [START, SHOW, TURN, PICK] = ["Initialisation", "toString", "Player's turn", "Picking up items"];
const [DROP, OVER, LOOPS, STONES] = ["Dropping items", "Game over", "Loops", "Picking up/dropping stones"];

test.each([[""], ["walks-off idle-is-free crlf"], ["wraps idle-is-free idle-is-silent exit-code"]])(
  "a correct program gets 100: %s",
  async (habits) => {
    const marking = await mark("stones", stones(...habits.split(" ")));
    expect(outcome(marking).causes).toBe("");
    expect(marking.tasks.map(({ score }) => score)).toEqual([5, 15, 10, 15, 15, 15, 15, 10]);
  },
);

test("a pause after the closing line is only noted, and excuses no game that goes on", async () => {
  const { totals, remarks } = await markInProcess("stones", "pauses");
  expect(totals.correctness).toBe(100);
  expect([...remarks.notes].join()).toMatch(/waits for Enter at its end/);
  expect(outcome(await markInProcess("stones", "pauses plays-on")).causes).toMatch(/goes on/);
});

describe("one mistake costs marks in its own task only", () => {
  test.each([
    ["capital-m", START, /letter case.*"maximum", not "Maximum"/],
    ["short-question", START, /"treasure" is missing/],
    ["name-no-space", START, /space is missing at the end/],
    ["name-println", START, /line end.*print, not println/],
    ["println-prompts", START, /line end \(newline\) after every prompt/],
    ["tight-prompts", START, /space is missing at the end of every prompt/],
    ["banner", START, /extra "Welcome!"/],
    ["arrows", START, /extra ">>"/],
    ["no-spaces", SHOW, /space is missing/],
    ["brackets", SHOW, /"\["/],
    ["small-treasure", SHOW, /letter case/],
    ["trailing-space", SHOW, /extra space/],
    ["no-line-end", SHOW, /println, not print/],
    ["blank-line", SHOW, /extra line end/],
    ["counter", SHOW, /Moves left/],
    ["label", SHOW, /State/],
    ["colour", SHOW, /colour/],
    ["wrong-lid", SHOW, /"\/"/],
    ["no-chest-position", SHOW, /"\(5\)" is missing/],
    ["fixed-name", SHOW, /"Jack"/],
    ["fgets", SHOW, /read together with its line end/],
    ["no-name", SHOW, /is missing from the first state line/],
    ["fixed-combination", SHOW, /"6"/],
    ["no-first-state", SHOW, /does not print the first state line/],
    ["prompt-typo", TURN, /Your/],
    ["short-prompt", TURN, /"Enter"/],
    ["debug-line", TURN, /^There is an extra "used 1" in the move prompt.$/],
    ["prompt-println", TURN, /print, not println/],
    ["no-prompt", TURN, /does not print the move prompt/],
    ["swaps", PICK, /already in hand/],
    ["spaced-held", PICK, /extra space/],
    ["held-first", PICK, /wrong order in the state line after p/],
    ["skips-empty", PICK, /is missing from the state line after p/],
    ["underscore", PICK, /"_"/],
    ["chatty-pick", PICK, /not part of the dialogue/],
    ["crashes-on-nothing", PICK, /crashed.*TypeError: There is no stone/],
    ["places-nothing", DROP, /./],
    ["shows-chest-stones", DROP, /extra/],
    ["never-shows-open", OVER, /open chest is never shown/],
    ["no-last-state", OVER, /open chest is never shown/],
    ["wrong-formula", OVER, /formula/],
    ["wrong-value", OVER, /values/],
    ["any-order-opens", OVER, /opens too easily/],
    ["at-least-opens", OVER, /opens too easily/],
    ["wrong-order-ends", OVER, /should stay shut/],
    ["one-more", OVER, /goes on after all \d+ allowed moves/],
    ["one-fewer", OVER, /ends after \d+ moves, though/],
    ["plays-on", OVER, /goes on though the chest is open/],
    ["last-move-loses", OVER, /other closing line.*last move/],
    ["win-typo", LOOPS, /"!"/],
    ["lose-typo", LOOPS, /letter case/],
    ["lose-typo pauses", LOOPS, /letter case/],
    ["asks-to-replay", LOOPS, /extra "Play again/],
    ["swapped-closing", LOOPS, /other closing line/],
    ["complaint-typo", LOOPS, /error message/],
    ["never-refuses", LOOPS, /accepts the combination 4/],
    ["accepts-4", LOOPS, /accepts the combination 4/],
    ["refuses-10", LOOPS, /refuses the combination 10/],
    ["asks-twice", LOOPS, /in a loop/],
    ["first-first", STONES, /placed last/],
    ["take-back-copies", STONES, /./],
    ["no-take-back", STONES, /should hold/],
    ["keeps-last-stone", STONES, /should hold/],
    ["no-ground-drop", STONES, /still in the player's hands/],
    ["overwrites", STONES, /^Where a stone already lies, d must change nothing/],
    ["drops-at-start", STONES, /^At position 0, d must change nothing/],
  ])("%s", async (mistake, task, cause) => {
    for (const { failed, blocked, causes } of (await markWithSeeds("stones", mistake)).map(outcome)) {
      expect({ failed, blocked }).toEqual({ failed: [task], blocked: [] });
      expect(causes).toMatch(cause);
    }
  });
});

describe("a mistake that makes later checks impossible blocks them", () => {
  test.each([
    ["name-first", START, /wrong order/],
    ["name-second", START, /wrong order/],
    ["leftover-line", START, /after nextInt/],
    ["leftover-line fgets", START, /after nextInt/],
    ["mirrored walks-off", TURN, /is shown at -1/],
    ["places-in-front", OVER, /order placed/],
    ["sorts-chest", OVER, /order placed/],
    ["questions-only", SHOW],
    ["no-to-string", SHOW],
    ["no-right", TURN, /stays where they are.*equals\(\), not with ==/],
    ["no-left", TURN],
    ["no-pick", PICK],
    ["stone-stays", PICK],
    ["hides-held", PICK],
    ["no-drop", DROP],
    ["no-d", DROP],
    ["one-state", TURN],
    ["keeps-stone", DROP],
    ["no-limit", OVER],
    ["opens-with-three", OVER],
  ])("%s", async (mistake, task, cause = /./) => {
    for (const { failed, blockers, causes } of (await markWithSeeds("stones", mistake)).map(outcome)) {
      expect({ failed, blockers }).toEqual({ failed: [task], blockers: [task] });
      expect(causes).toMatch(cause);
    }
  });

  test("a broken r earns nothing for moves that happen to change nothing", async () => {
    const { tasks } = await markInProcess("stones", "no-right");
    expect([PICK, DROP, STONES].map((name) => tasks.find((task) => task.name === name).score)).toEqual([
      0, 0, 0,
    ]);
  });
});

describe.each([1, 2, 3, 4])("a mistake at position %i alone is found with every seed", (position) => {
  test.each([
    ["swaps-at", PICK],
    ["no-pick-at no-d", PICK],
    ["endless-at", PICK],
    ["overwrites-at", STONES],
    ["no-drop-at", STONES],
  ])("%s", async (mistake, task) => {
    for (const marking of await markWithSeeds("stones", mistake.replace("-at", `-at-${position}`)))
      expect(outcome(marking).failed[0]).toBe(task);
  });
});

test("a game that never ends earns nothing for going on after a wrong order", async () => {
  const { tasks } = await markInProcess("stones", "never-over");
  expect(tasks.find(({ name }) => name === OVER).score).toBe(0);
});

test("a slip in wording blocks nothing", async () => {
  expect(outcome(await markInProcess("stones", "underscore")).blockers).toEqual([]);
});

test("wrong values are one mistake, though they also open the chest for a wrong order", async () => {
  for (const { causes } of (await markWithSeeds("stones", "swapped-values")).map(outcome)) {
    expect(causes.split("\n")).toHaveLength(1);
  }
});

test("a line end after one question does not excuse one after the move prompt", async () => {
  expect(outcome(await markInProcess("stones", "name-println prompt-println")).failed).toEqual([START, TURN]);
});

test("several mistakes are each found, and the order decides what counts", async () => {
  const marking = await markInProcess("stones", "capital-m never-shows-open", { anyOrder: false });
  expect(outcome(marking)).toMatchObject({ failed: [START, OVER], blocked: [] });
  expect(marking.totals).toMatchObject({ inOrder: 3, anyOrder: 95, correctness: 3 });
  const many = await markInProcess("stones", "brackets prompt-typo spaced-held one-more first-first");
  expect(outcome(many)).toMatchObject({ failed: [SHOW, TURN, PICK, OVER, STONES], blocked: [] });
});

test("loose space forgives white space and nothing else", async () => {
  const spacing = ["name-println", "name-no-space", "no-spaces", "prompt-println", "blank-line"];
  expect((await markInProcess("stones", spacing.join(" "), { looseSpace: true })).totals.correctness).toBe(
    100,
  );
  expect(outcome(await markInProcess("stones", "capital-m", { looseSpace: true })).failed).toEqual([START]);
});

test("the scripts vary with the seed, and keep off the open points", () => {
  expect(stonesScripts("a")).toEqual(stonesScripts("a"));
  const all = Array.from({ length: 100 }, (_, seed) => stonesScripts(String(seed)));
  expect(new Set(all.map((plays) => plays.map(({ input }) => input).join())).size).toBe(100);
  for (const { steps, level, input, refused } of all.flat()) {
    const walks = steps.filter(({ move }) => move === "l" || move === "r");
    expect(walks.every(({ before, after }) => before.player.position !== after.player.position)).toBe(true);
    expect(input.length - refused.length - 3).toBeGreaterThan(level.maxMoves);
  }
});
