// Reviews a program for what a teacher's file bans and requires. A language's parser is loaded only when it is needed.
import { formatNumber } from "../../core/text.ts";
import { languageOfFile, titleOf } from "../languages.ts";
import type { SourceFile } from "../program.ts";
import { MOST_REVIEWED, type Review, type ReviewPlan } from "./review.ts";
import { judgeUses } from "./uses.ts";

const unread = (reason: string): Review => ({ findings: [], parts: [], unread: reason });

/** The files are the student's own, with LF line ends. There is no review of a language that has no parser here. */
export async function reviewFeatures(
  files: readonly SourceFile[],
  plan: ReviewPlan,
): Promise<Review | undefined> {
  const language = languageOfFile(files[0]?.path ?? "");
  const same = files.filter(({ path }) => languageOfFile(path) === language);
  if (language === "java") return (await import("./java.ts")).reviewJava(same, plan);
  if (language !== "python" && language !== "javascript") return undefined;
  if (same.reduce((sum, { text }) => sum + text.length, 0) > MOST_REVIEWED)
    return unread(
      `The ${titleOf(language)} source was not reviewed: the limit is ${formatNumber(MOST_REVIEWED)} characters.`,
    );
  const { scriptUses } = await import("./script-uses.ts");
  return { ...judgeUses(scriptUses(same), plan), parts: [] };
}
