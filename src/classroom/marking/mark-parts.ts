// How a review's figures, its comments and our own findings add up to what `finalMark` takes.
import { groupBy } from "../../core/groups.ts";
import type { Comment, MarkPart, Review, Suggestion } from "../api/reviews.ts";
import { isBanned, type ReviewPart } from "../review/review.ts";
import type { TeacherReview } from "./final-mark.ts";
import type { MarkedWith, MarkerResult } from "./result.ts";
import { rounded, sumOf } from "./scheme.ts";

export type CommentMarks = Pick<Comment, "reusableId" | "towards" | "marks">;
type Terms = Pick<MarkedWith["assignment"], "formula" | "suggestsDesign">;

const RUBRIC = "rubric:";

/** The parts that a comment's marks can go towards, with the usual one first. */
export function partsIn({ formula, suggestsDesign }: Terms): Pick<MarkPart, "key" | "title" | "most">[] {
  const criteria = (formula.rubric ?? []).map(({ name, most }) => ({
    key: RUBRIC + name,
    title: name,
    most,
  }));
  const forDesign = [
    { key: "design", title: "Design", most: formula.mostForDesign },
    { key: "bonus", title: "Bonus", most: formula.mostBonus },
  ].filter(({ most }) => most > 0);
  const whole = { key: "mark", title: "Mark" };
  return [...criteria, ...(suggestsDesign ? [...forDesign, whole] : [whole, ...forDesign])];
}

const ruleOf = ({ name }: ReviewPart) => name.toLowerCase();
const costlyParts = ({ review }: MarkerResult) =>
  review?.parts.filter(({ towards, score, max }) => towards === "design" && score < max) ?? [];

/** One for each rule that was broken, so that eighty lines with wrong indentation take one decision. */
export function suggestionsOf(result: MarkerResult, { findings: decisions = {} }: Review): Suggestion[] {
  const parts = new Map(costlyParts(result).map((part) => [ruleOf(part), part]));
  const byRule = groupBy(result.review?.findings ?? [], ({ rule }): string => rule);
  return [...new Set([...parts.keys(), ...byRule.keys()])].map((rule) => {
    const [part, findings = []] = [parts.get(rule), byRule.get(rule)];
    const banned = findings.some((finding) => isBanned(finding.rule));
    return {
      rule,
      title: part?.name ?? (banned ? `Banned: ${rule}` : rule === "ui" ? "UI" : capitalised(rule)),
      isBanned: banned,
      text: part?.how,
      marks: part ? rounded(part.score - part.max) : 0,
      places: findings.map(({ file, line, message }) => ({ file, line, message })),
      decision: decisions[rule],
    };
  });
}

const capitalised = (word: string) => word[0].toUpperCase() + word.slice(1);

/** The suggested design mark already holds what the findings cost, and a teacher's own figure replaces all that. */
function marksOfFindings(result: MarkerResult, review: Review, startsFrom: MarkPart["startsFrom"]): number[] {
  return costlyParts(result).flatMap((part) => {
    const [decision, cost] = [review.findings?.[ruleOf(part)], part.max - part.score];
    if (startsFrom === "default" && decision === "accepted") return -cost;
    return startsFrom === "suggested" && decision === "dismissed" ? cost : [];
  });
}

export function markParts(
  result: MarkerResult,
  review: Review,
  comments: readonly CommentMarks[],
): MarkPart[] {
  const counted = [...new Map(comments.map((one) => [one.reusableId ?? one, one])).values()];
  const rubric = new Map(Object.entries(review.rubric ?? {}));
  const terms = result.options.assignment;
  return partsIn(terms).map((part) => {
    const { key, title, most } = part;
    const own = key === "design" || key === "bonus" ? key : undefined;
    const given = own ? review[own] : key.startsWith(RUBRIC) ? rubric.get(title) : undefined;
    const suggested = own && result.review?.[own];
    const chosen = given ?? (review.suggested ? suggested : undefined);
    const startsFrom = given !== undefined ? "given" : chosen !== undefined ? "suggested" : "default";
    const start = chosen ?? (key === "bonus" ? 0 : (most ?? 0));
    const changes = [
      ...counted.flatMap(({ towards, marks }) => (towards === key && marks !== 0 ? marks : [])),
      ...(key === "design" ? marksOfFindings(result, review, startsFrom) : []),
    ];
    const fromComments = sumOf(changes);
    const sum = sumOf([start, fromComments]);
    // Where a suggestion was asked for and there is none, full marks must not stand in for it.
    const lacksStart = key === "design" && terms.suggestsDesign && review.suggested;
    const isDecided = chosen !== undefined || (changes.length > 0 && !lacksStart);
    const marks = most === undefined ? sum : Math.max(0, Math.min(most, sum));
    return { ...part, suggested, start, startsFrom, fromComments, marks: isDecided ? marks : undefined };
  });
}

export function teacherReviewOf(
  result: MarkerResult,
  review: Review,
  comments: readonly CommentMarks[],
): TeacherReview {
  const parts = markParts(result, review, comments);
  // An unchanged suggestion is left to `finalMark`, so that the reports say that it counts.
  const marksFor = (wanted: string) =>
    parts.find(
      ({ key, startsFrom, fromComments }) => key === wanted && (startsFrom !== "suggested" || fromComments),
    )?.marks;
  const criteria = parts.flatMap(({ key, title, marks }) =>
    key.startsWith(RUBRIC) && marks !== undefined ? [[title, marks] as const] : [],
  );
  const { suggested, settled, anyOrder } = review;
  const figures = { design: marksFor("design"), bonus: marksFor("bonus"), adjustment: marksFor("mark") };
  return { suggested, settled, anyOrder, ...figures, rubric: Object.fromEntries(criteria) };
}
