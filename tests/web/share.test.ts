import { expect, test } from "vitest";
import { MAX_FILE_BYTES } from "../../src/core/limits.ts";
import { linkTo, RELEASED_LINKS } from "./links.ts";
import { expectStat, paste, press } from "./playing.ts";
import {
  button,
  describeInBrowser,
  dialog,
  eventually,
  expectAccessible,
  openFile,
  PHONE,
  savedFile,
} from "./support.ts";

const CORNER = "*****\n*@ $*\n***$*\n*****";
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const pathIn = (link) => new URL(link).hash.slice(1);
const follow = (page, packed) => page.goto(new URL(`#/s/${packed}`, page.url()).href);

async function copyLink(page) {
  await button(dialog(page, "Share"), "Copy").click();
  await button(page, "Copied").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

describeInBrowser("share links", ({ open }) => {
  test("a level opens at its start in a fresh profile, and a played game as a replay", async () => {
    const sender = await open("/pacman", CLIPBOARD);
    await openFile(sender, "corner.txt", CORNER);
    await expectStat(sender, "Ghosts", 2);
    await press(sender, "RR");
    await button(sender, "Share").click();
    const level = await copyLink(sender);
    await sender.getByRole("radio", { name: "My game (2 moves)" }).check();
    const played = await copyLink(sender);
    await expectAccessible(sender);

    const player = await open(pathIn(level), PHONE);
    await press(player, "R");
    await player.reload();
    await expectStat(player, "Moves", 1);
    await press(player, "RD");
    await player.getByRole("img", { name: "3 of 3 stars" }).waitFor();
    await button(player, "Share").click();
    expect(await player.getByRole("radio", { name: "My game (3 moves)" }).isChecked()).toBe(true);

    const watcher = await open(pathIn(played));
    await watcher.getByRole("heading", { name: "Replay" }).waitFor();
    expect(JSON.parse(await savedFile(watcher))).toMatchObject({ map: CORNER.split("\n"), moves: "RR" });
  });

  test("a link leaves the game in progress alone, also when it is pasted from another computer", async () => {
    const page = await open("/pacman");
    await press(page, "R");
    await paste(page, `https://school.example/trovekit/#/s/${RELEASED_LINKS.pacman}\n`);
    await page.getByText("A shared game").waitFor();
    await page.goBack();
    await expectStat(page, "Moves", 1);
  });

  test("a finished game keeps the sender's moves, and leads to its level", async () => {
    const page = await open(`/s/${RELEASED_LINKS.pacman}`);
    await button(page, "Back to the game").click();
    await button(page, "Play again").click();
    await page.reload();
    await button(page, "Back to the game").click();
    await page.getByRole("link", { name: "Try it yourself" }).click();
    await page.getByText("A shared level").waitFor();
    await expectStat(page, "Moves", 0);
  });

  test("a shared hunt opens at once, and the one that it replaces is a recent game", async () => {
    const page = await open(`/s/${RELEASED_LINKS.hunt}`);
    await page.waitForURL(/#\/hunt\/2$/);
    const first = JSON.parse(await savedFile(page));
    expect(first.moves).toEqual(["DDUURRRR"]);

    const other = linkTo(JSON.stringify({ ...first, seconds: 7, moves: undefined }));
    await follow(page, other);
    await page.waitForURL(/#\/hunt\/2$/);
    expect(JSON.parse(await savedFile(page)).seconds).toBe(7);
    await button(page, "Show").click();
    await page.getByRole("button", { name: "Ran 8 steps" }).click();
    await page.getByRole("heading", { name: "Robot hunt" }).waitFor();
    expect(JSON.parse(await savedFile(page))).toEqual(first);
  });

  test("a player's name in a link stays text", async () => {
    const name = "<img src=x>";
    const file = { game: "stones", version: 1, combination: 6, maxMoves: 9, name };
    const page = await open(`/s/${linkTo(JSON.stringify(file))}`);
    await page.getByText(`${name}(0)`).first().waitFor();
  });

  test("a bad link gets its cause", async () => {
    const page = await open("/s");
    await expectAccessible(page);
    const wide = { game: "pacman", version: 1, map: [`@${" ".repeat(200)}$`] };
    for (const [packed, cause] of [
      [linkTo(Buffer.alloc(MAX_FILE_BYTES + 1, " ")), "over the limit of 8 MiB"],
      [RELEASED_LINKS.pacman.slice(0, -12), "cut off or changed"],
      [linkTo('{"game":"chess","version":1}'), '"game" must be'],
      [linkTo(JSON.stringify(wide)), "the limit in the browser"],
    ]) {
      await follow(page, packed);
      await eventually(() => page.getByRole("alert").textContent()).toContain(cause);
    }
  });

  test("where copying is forbidden, the link is left selected", async () => {
    const page = await open("/pacman");
    await page.evaluate(() => {
      navigator.clipboard.writeText = () => Promise.reject(new Error("Not allowed."));
    });
    await button(page, "Share").click();
    await button(page, "Copy").click();
    await eventually(() => page.evaluate(() => String(getSelection()))).toMatch(/#\/s\/1\..+\.\w{8}$/);
  });
});
