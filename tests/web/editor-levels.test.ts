import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { makeGameFile } from "../../src/games/catalogue.ts";
import { load } from "../support/games.ts";
import { field, listedLevels, place, savedMap } from "./editor-support.ts";
import {
  button,
  cellsOf,
  describeInBrowser,
  dialog,
  eventually,
  expectAccessible,
  openFile,
  savedFile,
} from "./support.ts";

async function opened(page, name, content) {
  await openFile(page, name, content);
  await eventually(() => field(page, "Name").inputValue()).toBe(name.replace(/\..*/, ""));
}

describeInBrowser("the editor's files and list", ({ open }) => {
  test("a file opens beside the draft and is saved as it came", async () => {
    const page = await open("/editor");
    await place(page, "Ghost", [4, 4]);
    const [map, hunt] = ["pacman/rings.txt", "hunt/level-3.json"].map((file) =>
      readFileSync(`levels/${file}`, "utf8"),
    );
    await opened(page, "rings.txt", `\uFEFFMap 2\r\n${map.replaceAll("\n", "\r\n")}`);
    expect(await page.getByRole("region", { name: "Warnings" }).textContent()).toContain("Map 2");
    expect(await savedFile(page)).toBe(map);
    await opened(page, "traps.json", hunt);
    expect(await savedFile(page)).toBe(hunt);
    await opened(page, "rings.txt", map);
    expect(await listedLevels(page)).toEqual(["rings", "traps", "Untitled map"]);
  });

  test("a map with floor outside its walls is saved so that it opens the same", async () => {
    const page = await open("/editor");
    const file = { game: "pacman", version: 1, map: ["       ", " ***** ", " *@$#* ", " ***** "] };
    await opened(page, "open.json", JSON.stringify({ ...file, moves: "R" }));
    await page.getByText("without the file's moves").first().waitFor();
    expect(makeGameFile(load(await savedFile(page)))).toEqual(file);
  });

  test("a bad file is refused with its place, and leaves the draft alone", async () => {
    const page = await open("/editor");
    await place(page, "Ghost", [1, 2]);
    await openFile(page, "bad.txt", "****\n*@x*\n****\n");
    expect(await dialog(page, "That could not be opened").textContent()).toContain(
      "bad.txt, line 2, column 3",
    );
    await button(page, "OK").click();
    expect((await savedMap(page))[1]).toBe("*@$        *");
  });

  test("a copy is a level of its own, and deleting asks first and can be undone", async () => {
    const page = await open("/editor");
    await place(page, "Ghost", [1, 2]);
    await button(page, "My levels").click();
    await button(page, "Duplicate Untitled map").click();
    await place(page, "Ghost", [1, 3]);
    await button(page, "My levels").click();
    await button(page, "Delete Untitled map 2").click();
    await button(page, "Cancel").click();
    await button(page, "Delete Untitled map 2").click();
    await expectAccessible(page);
    await button(page, "Delete").click();
    await button(page, "Bring it back").click();
    await eventually(() => cellsOf(page, "ghost")).toEqual([14, 15]);
    await button(page, "Delete Untitled map 2").click();
    await button(page, "Delete").click();
    await eventually(() => cellsOf(page, "ghost")).toEqual([14]);
    await page.reload();
    expect(await listedLevels(page)).toEqual(["Untitled map"]);
  });

  test("two tabs do not paint over each other", async () => {
    const page = await open("/editor");
    await place(page, "Ghost", [1, 2]);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await place(other, "Ghost", [1, 3]);
    await eventually(() => cellsOf(page, "ghost")).toEqual([14, 15]);
  });

  test("an unreadable list is set aside", async () => {
    const stored = '{"version":1,"data":[{"id":"a","name":"a","draft":{"game":"pacman","map":["@","**"]}}]}';
    const page = await open("/");
    await page.evaluate((text) => localStorage.setItem("trovekit:levels", text), stored);
    await page.getByRole("link", { name: "Editor" }).click();
    await place(page, "Ghost", [4, 4]);
    expect(await page.evaluate(() => localStorage.getItem("trovekit:levels:unreadable-1"))).toBe(stored);
    expect(await listedLevels(page)).toEqual(["Untitled map"]);
  });

  test("with full storage the list lasts for as long as the page", async () => {
    const before = () => {
      Storage.prototype.setItem = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    };
    const page = await open("/editor", { before });
    await place(page, "Ghost", [8, 8]);
    await page.getByText("storage is full").waitFor();
    await opened(page, "tiny.txt", "****\n*@$*\n****\n");
    expect(await listedLevels(page)).toEqual(["tiny", "Untitled map"]);
  });
});
