import { drawMap } from "../../../games/pacman/text.ts";
import { isPause } from "../../marking/pause.ts";
import type { Conversation } from "../../marking/runner.ts";
import type { Printed } from "../../program.ts";
import { findMaps, textBefore } from "./find-maps.ts";
import { type Keys, namedKeys, offeredEntries } from "./menu.ts";
import { type MapStyle, mapText } from "./own-maps.ts";
import { answersTo, choicesIn, isQuestion, isYesOrNo, type Situation } from "./questions.ts";
import type { Plan } from "./scripts.ts";

/** What this program needs, where the assignment leaves it open. */
export interface Dialect {
  /** Where the map is put. The first is what `{map}` stands for. */
  readonly places: readonly string[];
  readonly ownFolder: boolean;
  readonly args: readonly string[];
  readonly style: MapStyle;
  readonly fileNames: readonly string[];
  readonly lowerCase: boolean;
  /** Whether the keys are those that its menu names, the numbers of the entries, or the assignment's. */
  readonly keysFrom: "menu" | "numbers" | "assignment";
  /** Presses S first, though a map is on show. */
  readonly pressesStart?: boolean;
  /** Takes the first prompt for a question, though a menu stands above it. */
  readonly opensWithQuestion?: boolean;
  /** It draws by moving the cursor, so only a screen shows what it prints. */
  readonly needsScreen?: boolean;
  /** Whether to press P after a key, for a program that prints the map only then. */
  readonly pressesPrint: "always" | "if-unchanged" | "never";
  /** Answers that led nowhere in earlier runs. */
  readonly rejected: readonly Exchange[];
  /** For a program that reads all of its input before it answers: the lines to begin with, and those after S. */
  readonly typedAhead?: { readonly start: readonly string[]; readonly afterRestart: readonly string[] };
  /** The teacher's word, which goes before any guess. */
  readonly given: { readonly keys?: Keys; readonly answers?: Keys; readonly lowerCase?: boolean };
}

export interface Exchange {
  readonly question: string;
  readonly answer: string;
}

/** What a run taught, besides its output. */
export interface Played {
  /** The questions answered by a guess for which there is another. */
  readonly guesses: readonly Exchange[];
  /** All the questions on the way to a map, except the pauses. */
  readonly answered: readonly Exchange[];
  readonly keys: Keys;
  readonly lowerCase: boolean;
  /** Whether it printed anything in answer to a line. */
  readonly hasReplied: boolean;
  /** Whether it took any line, other than at a pause, once the map was on show. */
  readonly hasReadAfterMap: boolean;
  /** All that it printed, if it was still waiting for input when there was no more to say. */
  readonly outputWhenLeft?: string;
}

const MOST_QUESTIONS_IN_A_ROW = 12;
/** A question is looked for in this many last lines. */
const LINES_OF_A_QUESTION = 8;
const LONGEST_REPLY = 50_000;

/** Plays one plan as a person would: reads the screen, answers what is asked, and presses keys only at the menu. */
export class Player {
  private readonly rows: readonly string[];
  /** The prompts at which it takes the menu's keys. */
  private readonly menuPrompts = new Set<string>();
  private readonly guesses: Exchange[] = [];
  private readonly answered: Exchange[] = [];
  private keys: Keys = {};
  private lowerCase: boolean;
  private output = "";
  private hasEnded = false;
  private hasReadAfterMap = false;
  private lastMap: string | undefined;
  private mapsSeen = 0;
  private menusSeen = 0;

  constructor(
    private readonly conversation: Conversation,
    private readonly plan: Plan,
    private readonly dialect: Dialect,
  ) {
    this.rows = drawMap(plan.level);
    this.lowerCase = dialect.lowerCase;
  }

  async play(): Promise<Played> {
    const { typedAhead } = this.dialect;
    if (typedAhead) await this.typeAhead(typedAhead.start, typedAhead.afterRestart);
    else if (await this.begin()) await this.pressKeys();
    const { guesses, answered, lowerCase, hasReadAfterMap } = this;
    const keys = { ...this.keys, ...this.dialect.given.keys };
    const hasReplied = this.output.length > this.conversation.opening.output.length;
    const outputWhenLeft = this.hasEnded || typedAhead ? undefined : this.output;
    return { guesses, answered, keys, lowerCase, hasReplied, hasReadAfterMap, outputWhenLeft };
  }

  private async typeAhead(start: readonly string[], afterRestart: readonly string[]): Promise<void> {
    const print = this.dialect.pressesPrint === "never" ? [] : ["P"];
    const linesFor = (key: string) => [key, ...(key === "S" ? afterRestart : []), ...print];
    const pressed = [...this.plan.keys].flatMap(linesFor);
    // The first line may go to a "Press Enter to begin".
    for (const line of [...start, ...print, ...print, ...pressed, "E"])
      await this.conversation.answer(line.length === 1 ? this.keyFor(line) : line);
  }

  /** Whether it came to show the map. */
  private async begin(): Promise<boolean> {
    await this.answerQuestions(this.conversation.opening, "loading");
    if (this.mapsSeen > 0 && !this.dialect.pressesStart) return true;
    const asked = this.answered.length;
    const start = async () => {
      await this.press("S", "loading");
      if (this.mapsSeen === 0) await this.press("P");
      return this.mapsSeen > 0 || this.answered.length > asked;
    };
    if (!(await start()) && this.dialect.given.lowerCase === undefined) {
      this.lowerCase = !this.lowerCase;
      if (!(await start())) this.lowerCase = !this.lowerCase;
    }
    return this.mapsSeen > 0;
  }

  private async pressKeys(): Promise<void> {
    const { keys, edited, winsAfter } = this.plan;
    const { pressesPrint, places, style } = this.dialect;
    if (pressesPrint === "always") for (const key of "PP") await this.press(key);
    for (const [index, key] of [...keys].entries()) {
      if (key === "S" && edited)
        for (const place of places) await this.conversation.writeFile(place, mapText(edited, style));
      const before = this.lastMap;
      const wantsToStay = index + 1 === winsAfter && keys[index + 1] !== "S";
      await this.press(key, key === "S" ? "loading" : "playing", wantsToStay);
      if (pressesPrint === "always" || (pressesPrint === "if-unchanged" && this.lastMap === before))
        await this.press("P");
    }
    await this.press("E", "ending");
  }

  private keyFor(key: string): string {
    const own = this.keys[key] ?? key;
    return this.dialect.given.keys?.[key] ?? (this.lowerCase ? own.toLowerCase() : own);
  }

  private async press(key: string, moment: Situation["moment"] = "playing", wantsToStay = false) {
    if (this.hasEnded) return;
    this.hasReadAfterMap ||= this.mapsSeen > 0;
    await this.answerQuestions(await this.conversation.answer(this.keyFor(key)), moment, wantsToStay);
  }

  /** Takes in a reply, and gives its lines of text. */
  private read({ output, errorOutput, ending }: Printed): { lines: string[]; hasMap: boolean } {
    this.output += output;
    this.hasEnded = ending !== undefined;
    const printout = findMaps((output || errorOutput).slice(-LONGEST_REPLY), this.rows);
    this.mapsSeen += printout.maps.length;
    this.lastMap = printout.maps.at(-1)?.inside.join() ?? this.lastMap;
    return { lines: textBefore(printout, printout.lines.length), hasMap: printout.maps.length > 0 };
  }

  /** Answers until the program is at its menu again, has ended, or accepts nothing. */
  private async answerQuestions(first: Printed, start: Situation["moment"], wantsToStay = false) {
    const isLaunch = first === this.conversation.opening;
    const tried: Exchange[] = [];
    let [printed, moment] = [first, start];
    let screen: string[] = [];
    for (;;) {
      const { lines, hasMap } = this.read(printed);
      if (this.hasEnded || tried.length >= MOST_QUESTIONS_IN_A_ROW) return;
      if (lines.length === 0 && tried.length === 0 && !isLaunch) return;
      if (hasMap && moment === "loading") moment = "playing";
      // An error and the prompt again are the old question, whose choices stand further up.
      const isAgain = lines.length === 0 || lines.at(-1) === screen.at(-1);
      if (!isAgain || choicesIn(lines).length > 1) screen = lines.slice(-LINES_OF_A_QUESTION);
      const prompt = promptOf(screen);
      const isTrusted = !(isLaunch && tried.length === 0 && this.dialect.opensWithQuestion);
      const given = this.givenAnswer(lines);
      const printKey = this.keyFor("P");
      // Only the menu answers P with the map and the same prompt.
      const isPrintAnswered = hasMap && tried.at(-1)?.answer === printKey && isAgain;
      if (given === undefined && (isPrintAnswered || (isTrusted && this.isAtMenu(lines, moment)))) {
        this.menuPrompts.add(prompt);
        return;
      }
      const question = screen
        .slice(prompt.length > 10 ? -1 : -2)
        .join(" ")
        .trim();
      const { fileNames, rejected } = this.dialect;
      // Where the menu is shown once only, its prompt alone may well be the menu.
      const mayBeMenu = moment === "loading" && this.menusSeen < 2 && this.menuPrompts.has(prompt);
      const likely = answersTo(screen, {
        moment,
        fileNames,
        printKey,
        wantsToStay,
        size: this.plan.level.grid,
      });
      const answers = new Set(mayBeMenu && this.mapsSeen > 0 ? [printKey, ...likely] : likely);
      // A pause that reads one character leaves the rest of the line to the menu, and so comes round again.
      if (moment === "playing" && this.menusSeen > 1 && lines.length > 0) answers.add("");
      const isSpent = (answer: string) =>
        [...tried, ...rejected].some((one) => one.question === question && one.answer === answer);
      const [answer, another] = given === undefined ? [...answers].filter((one) => !isSpent(one)) : [given];
      if (answer === undefined) return;
      const exchange = { question, answer };
      tried.push(exchange);
      this.hasReadAfterMap ||= this.mapsSeen > 0 && !isPause(prompt);
      if (moment !== "playing" && !isPause(prompt)) {
        if (moment === "loading") this.answered.push(exchange);
        if (another !== undefined) this.guesses.push(exchange);
      }
      // Yes to "Play again?" may lead to "Which map?".
      if (moment === "playing" && isYesOrNo(prompt) && !wantsToStay) moment = "loading";
      printed = await this.conversation.answer(answer);
    }
  }

  private givenAnswer(lines: readonly string[]): string | undefined {
    const text = lines.slice(-2).join("\n").toLowerCase();
    const answers = Object.entries(this.dialect.given.answers ?? {});
    return answers.find(([words]) => text.includes(words.toLowerCase()))?.[1];
  }

  /** It also learns the keys from a menu that is on show. */
  private isAtMenu(lines: readonly string[], moment: Situation["moment"]): boolean {
    if (lines.length === 0) return false;
    const prompt = promptOf(lines);
    const isKnown = this.menuPrompts.has(prompt);
    const entries = offeredEntries(lines);
    const isMenu = entries.length > 2 || (entries.includes("S") && entries.includes("E"));
    if (isMenu) {
      const { keysFrom } = this.dialect;
      if (keysFrom !== "assignment")
        this.keys = { ...this.keys, ...namedKeys(lines, keysFrom === "numbers") };
    }
    // A remark above a pause may name the moves, but not the way out.
    if (isMenu && (entries.includes("S") || entries.includes("E"))) {
      this.menusSeen++;
      return isKnown || !isQuestion(prompt) || offeredEntries([prompt]).length > 0;
    }
    if (!isKnown || moment === "playing") return isKnown;
    // Some programs have one prompt for everything, and put the question above it.
    const above = lines.slice(-LINES_OF_A_QUESTION, -1);
    return !above.some((line) => isQuestion(line) || /\?\s*$/.test(line)) && choicesIn(above).length < 2;
  }
}

/** A prompt stays the same when a count in it changes. */
const promptOf = (lines: readonly string[]) => (lines.at(-1) ?? "").trim().slice(-200).replace(/\d+/g, "0");
