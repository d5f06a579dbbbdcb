import type { SavedGame } from "../../games/catalogue.ts";
import type { BotResult } from "../bots/match.ts";
import type { Assignment } from "../marking/assignment.ts";
import type { SourceFile } from "../program.ts";

export const LESSON_LANGUAGES = ["python", "javascript"] as const;
export type LessonLanguage = (typeof LESSON_LANGUAGES)[number];

/** A paragraph, with `code` in backticks. One that has a line end in it is shown whole, as a block of code. */
export type Paragraph = string;

export interface Course {
  readonly title: string;
  /** One sentence. */
  readonly about: string;
  readonly lessons: readonly Lesson[];
}

export interface Lesson extends Readonly<Record<LessonLanguage, Material>> {
  /** In its address, and what work is stored under, so it never changes. Lower-case letters, digits and `-`. */
  readonly id: string;
  readonly title: string;
  readonly text: readonly Paragraph[];
  /** Starts from the learner's own code of the lesson before, where there is any. */
  readonly carriesOn?: boolean;
  readonly task: BotTask | ConsoleTask;
  /** A scene of `#/search` that shows the idea: its path without the `#`. */
  readonly scene?: { readonly to: string; readonly label: string };
}

/** What a lesson has for each language. */
export interface Material {
  /** Follows the lesson's own text. */
  readonly text?: readonly Paragraph[];
  readonly start: string;
  /** A file beside the program, which it imports. */
  readonly helper?: SourceFile;
  /** From a nudge to nearly the answer. */
  readonly hints: readonly Paragraph[];
}

export interface BotTask {
  readonly kind: "bot";
  /** What Run plays. */
  readonly example: () => SavedGame;
  /** What Check plays. */
  readonly levels: (seed: string) => readonly SavedGame[];
  /** Why a level is not passed, in a sentence. Left out, a level must be finished. */
  readonly judge?: (played: PlayedLevel) => string | undefined;
}

export interface PlayedLevel {
  /** The level with the bot's moves. */
  readonly saved: SavedGame;
  readonly result: BotResult;
  /** What the bot wrote to standard error, and whatever it printed after the game's end. */
  readonly remarks: string;
}

export interface ConsoleTask {
  readonly kind: "console";
  /** Check marks the program by it, on a fresh seed. */
  readonly assignment: () => Promise<Assignment>;
  /** Files that lie beside the program, such as a map. */
  readonly files?: readonly SourceFile[];
}

/** Why a bot has not passed a level, or nothing if it has. */
export function shortfallOf({ judge }: Pick<BotTask, "judge">, played: PlayedLevel): string | undefined {
  if (judge) return judge(played);
  const { finished, fault } = played.result;
  return finished ? undefined : (fault?.message ?? "The game ended before the level was finished.");
}
