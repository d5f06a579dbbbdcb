// Places, the recent games and backups, below the browser.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { unwrap } from "../../src/core/problem.ts";
import { readGame } from "../../src/games/catalogue.ts";
import { storageOf, stubPage } from "./no-browser.ts";

const persist = vi.fn(async () => true);
const useStorage = (storage) => vi.stubGlobal("localStorage", storage);

beforeEach(() => {
  useStorage(storageOf());
  vi.stubGlobal("navigator", { storage: { persist } });
  stubPage();
});
afterEach(() => vi.unstubAllGlobals());

async function newTab() {
  vi.resetModules();
  vi.stubGlobal("sessionStorage", storageOf());
  const app = {
    ...(await import("../../src/web/app/restore.ts")),
    ...(await import("../../src/web/drafts/my-levels.ts")),
    ...(await import("../../src/web/levels/progress.ts")),
    ...(await import("../../src/web/platform/storage.ts")),
    ...(await import("../../src/web/play/backup.tsx")),
    ...(await import("../../src/web/play/recent.ts")),
    ...(await import("../../src/web/play/stored-game.ts")),
  };
  const listed = (field) => app.recentGames().map(({ data }) => data[field] ?? data.file[field]);
  return { ...app, place: app.gamePlace("pacman"), listed };
}

const FIELD = unwrap(readGame("   \n @ \n   \n   \n  $"));
const game = (moves, more) => ({ saved: { ...FIELD, moves: [...moves] }, name: "Field", ...more });
const level = (id, rows = 1) => ({
  id,
  name: "Mine",
  draft: { game: "pacman", map: Array(rows).fill("*".repeat(100)) },
});

test.each([
  ["playing on", game("LR"), game("LRLR"), ["LRLR"]],
  ["a small correction", game("LRL", { undone: ["R"] }), game("LRLU"), ["LRLU"]],
  ["a large one", game("L", { undone: [..."RLRL"] }), game("LU"), ["LU", "L"]],
  ["a move after a restart", game("", { undone: [..."LR"] }), game("L"), ["L", undefined]],
  ["a move in place of a win", game("DDD", { undone: ["R"] }), game("DDDL"), ["DDDL", "DDD"]],
  ["a clean attempt", game("L"), game(""), ["L"]],
])("the recent games after %s", async (_, first, second, expected) => {
  const { place, listed } = await newTab();
  place.save(first);
  place.save(second);
  expect(listed("moves")).toEqual(expected);
  expect(persist).toHaveBeenCalled();
});

test("a game that the release stored is kept when another replaces it", async () => {
  const data = {
    file: { game: "pacman", version: 1, map: ["@  $"], moves: "R" },
    name: "Old",
    usedHint: true,
  };
  localStorage.setItem("trovekit:game:pacman", JSON.stringify({ version: 1, data }));
  const { place, recentGames } = await newTab();
  expect(place.replace(game(""))).toBe(true);
  expect(recentGames().map((recent) => recent.data)).toEqual([data]);
});

test("the list holds the last 50 games, fewer large ones, and none that would push out the rest", async () => {
  const { place, listed } = await newTab();
  for (let count = 1; count <= 52; count++) place.replace(game("L", { name: String(count) }));
  expect(listed("name").map(Number)).toEqual([...Array(50).keys()].map((back) => 52 - back));
  for (const letter of "abcde") place.replace(game("L", { name: letter.repeat(240_000) }));
  place.replace(game("L", { name: "f".repeat(1_000_000) }));
  expect(listed("name").map((name) => name[0])).toEqual(["e", "d", "c", "b"]);
});

test("many tries at one level push out no other game", async () => {
  const { place, listed } = await newTab();
  place.replace(game("L", { name: "Yesterday's" }));
  place.replace(game(""));
  for (let tries = 1; tries <= 60; tries++) {
    place.save(game("LR".repeat(tries)));
    place.save(game(""));
  }
  expect(listed("name").slice(48)).toEqual(["Field", "Yesterday's"]);
  expect(listed("moves")[0]).toHaveLength(120);
});

test("a backup's game that is too long for the list is named, and replaces none that is", async () => {
  const long = (letter) => game("L", { name: letter.repeat(300_000) });
  const { place, allEntries, restoreEntries } = await newTab();
  place.replace(long("a"));
  const backup = allEntries();
  expect(restoreEntries(backup)).toEqual([]);
  place.replace(long("b"));
  expect(restoreEntries(backup)).toEqual(["game:pacman"]);
  expect(place.load().name[0]).toBe("b");
});

test("the oldest games make room for a level, but not for one that could never fit", async () => {
  useStorage(storageOf(3000));
  const { place, listed, keepLevel, areLevelsStored } = await newTab();
  for (let count = 1; count <= 12; count++) place.replace(game("L", { name: String(count) }));
  keepLevel(level("a", 40));
  expect([areLevelsStored(), listed("name").length]).toEqual([false, 12]);
  keepLevel(level("a", 15));
  expect(areLevelsStored()).toBe(true);
  const later = await newTab();
  expect(later.myLevels()).toEqual([level("a", 15)]);
  expect(later.listed("name").slice(0, 2)).toEqual(["12", "11"]);
  expect(later.listed("name")).not.toContain("1");
});

test("a level that had to wait for room does not overwrite another tab's", async () => {
  useStorage(storageOf(1000));
  const [first, second] = [await newTab(), await newTab()];
  first.keepLevel(level("a", 20));
  second.keepLevel(level("b", 1));
  first.keepLevel(level("a", 2));
  expect(second.myLevels().map(({ id }) => id)).toEqual(["a", "b"]);
});

test("a restored backup joins what is here, once, and the next move drops none of it", async () => {
  async function browserWith(mark, stars) {
    useStorage(storageOf());
    const tab = await newTab();
    for (let count = 0; count < 50; count++) tab.place.replace(game("L", { name: `${mark}${count}` }));
    tab.keepLevel(level("same", stars));
    tab.recordStars("pacman/keep", { stars, moves: 10 * stars });
    localStorage.setItem(`trovekit:store-of-${mark}`, mark);
    return tab;
  }
  const backup = (await browserWith("old", 3)).allEntries();
  const tab = await browserWith("new", 1);
  expect([tab.restoreEntries(backup), tab.restoreEntries(backup)]).toEqual([[], []]);
  expect(tab.place.load().name).toBe("new49");
  tab.place.save(game("LR", { name: "new49" }));
  expect(new Set(tab.listed("name")).size).toBe(100);
  expect(tab.myLevels().map(({ draft }) => draft.map.length)).toEqual([1, 3]);
  expect(new Set(tab.myLevels().map(({ id }) => id)).size).toBe(2);
  expect(tab.progressStore.load().get("pacman/keep")).toEqual({ stars: 3, moves: 10 });
  expect(localStorage.getItem("trovekit:store-of-old")).toBe("old");
});

test("a backup's part that is damaged, or does not fit, is named and costs nothing here", async () => {
  useStorage(storageOf(2000));
  const { place, listed, restoreEntries } = await newTab();
  for (const name of "abcde") place.replace(game("L", { name }));
  const levels = JSON.stringify({ version: 1, data: [level("a", 12)] });
  expect(restoreEntries({ levels, "game:pacman": "{", progress: '{"version":2}' })).toEqual([
    "levels",
    "progress",
    "game:pacman",
  ]);
  expect(listed("name").join("")).toBe("edcba");
  expect(place.load().name).toBe("e");
});
