import { Game } from "../../../games/stones/game.ts";
import { DIALOGUE } from "../../../games/stones/ui.ts";
import type { Language } from "../../languages.ts";
import type { Handout, Terms } from "../../marking/assignment.ts";
import { filesIn, fillSheet } from "../sheet.ts";
import SHEET from "./sheet.md?raw";

const STARTERS = import.meta.glob<string>("./starter/*/*", { query: "?raw", import: "default", eager: true });

/** What is typed in the sheet's two whole games. */
export const SAMPLE_GAMES = {
  lostGame: ["4", "8", "3", "Jill", ..."rpr"],
  wonGame: ["8", "30", "Jill", ..."rprrrrd", ..."llprrd", ..."lllprrrd", ..."lprd"],
};

/** The lines on the screen when the engine plays a game. */
async function screenOf(typed: readonly string[]): Promise<string[]> {
  const [answers, screen] = [[...typed], [] as string[]];
  const print = (line: string) => void screen.push(line);
  async function ask(prompt: string) {
    const answer = answers.shift();
    if (answer === undefined) throw new Error("A sample game has too few moves.");
    print(prompt + answer);
    return answer;
  }
  await (await Game.setUp({ ask, print, warn: print })).play();
  return screen;
}

/** The last of these moves, between the state lines before and after it. */
const lastMove = async (moves: string) =>
  (await screenOf(["8", String(moves.length), "Jill", ...moves])).slice(-4, -1).join("\n");

export async function stonesHandout(terms: Terms, language: Language = "java"): Promise<Handout> {
  const [lost, won] = await Promise.all(Object.values(SAMPLE_GAMES).map(screenOf));
  const sheet = fillSheet(SHEET, terms, language, {
    ...DIALOGUE,
    lostGame: lost.join("\n"),
    wonGame: won.join("\n"),
    firstLine: won[3],
    lastLine: won.at(-2),
    walk: await lastMove("r"),
    pick: await lastMove("rp"),
    drop: await lastMove("rprrrrd"),
    takeBack: await lastMove("rprrrrdp"),
    dropOnGround: await lastMove("rprrrrdlllpld"),
    hasDesign: terms.review?.design && terms.formula.mostForDesign > 0,
    hasBonus: terms.review?.uiClass && terms.formula.mostBonus > 0,
  });
  return { sheet, files: filesIn(STARTERS, `./starter/${language}/`) };
}
