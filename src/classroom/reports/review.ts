import { groupBy } from "../../core/groups.ts";
import type { Assessment } from "../marking/final-mark.ts";
import { isBanned, type MapsReview, type Review, type ReviewFinding } from "../review/review.ts";
import { clipped, NO_PAINT, type Paint, visible } from "./display.ts";

/** Past this many of one rule, a learner has got the point, and only the places follow. */
const MOST_IN_FULL = 4;

const placeOf = ({ file, line }: ReviewFinding) => `${file}:${line}`;

/** The findings by rule, banned features first. */
export function reviewLines({ review }: Assessment, paint: Paint = NO_PAINT): string[] {
  const findings =
    review?.findings.toSorted((a, b) => Number(isBanned(b.rule)) - Number(isBanned(a.rule))) ?? [];
  if (findings.length === 0) return [];
  const blocks = [...groupBy(findings, ({ rule }) => rule)].flatMap(([rule, all]) => {
    const rest = all.slice(MOST_IN_FULL).map(placeOf);
    return [
      isBanned(rule)
        ? `${paint.bad("✗")} ${paint.strong(rule)} (banned)`
        : `${paint.held("–")} ${paint.strong(rule)}`,
      ...all
        .slice(0, MOST_IN_FULL)
        .map((one) => `  ${paint.faint(visible(placeOf(one)))} ${visible(clipped(one.message, 400))}`),
      ...(rest.length > 0
        ? [paint.faint(`  And ${rest.length} more: ${visible(clipped(rest.join(", "), 400))}`)]
        : []),
    ];
  });
  return [paint.strong("── Code review ".padEnd(60, "─")), ...blocks];
}

/** The suggested marks, and how each part came about. */
export function suggestionLines({ review, options, teacher }: Assessment, paint: Paint = NO_PAINT): string[] {
  if (!review) return [];
  if (review.unread) return [`${visible(review.unread)} No design mark is suggested.`];
  const { mostForDesign, mostBonus } = options.assignment.formula;
  const totals = [
    ["design", "design mark", mostForDesign],
    ["bonus", "bonus", mostBonus],
  ] as const;
  return totals.flatMap(([towards, title, most]) => {
    if (review[towards] === undefined) return [];
    const counts = teacher.suggested && teacher[towards] === undefined;
    const heading = `Suggested ${title}: ${review[towards]}/${most}${counts ? "" : paint.faint(" (not counted)")}`;
    return [heading, ...partLines(review, towards, paint)];
  });
}

function partLines({ parts }: Review, towards: string, paint: Paint): string[] {
  const width = Math.max(...parts.map(({ name }) => name.length));
  return parts
    .filter((part) => part.towards === towards)
    .map(({ name, score, max, how }) => {
      const marks = `${`${score}`.padStart(2)}/${`${max}`.padEnd(2)}`;
      return `  ${name.padEnd(width)}  ${marks}  ${paint.faint(visible(how))}`;
    });
}

export const NO_REPORT =
  "No report was found. Hand it in as report.pdf, report.docx, report.odt, report.md or report.txt.";

/** What is wrong with the maps, in a few sentences. Empty if nothing is. */
export function mapFaults({ regulation, wanted, summary, files }: MapsReview): string {
  const faults = files.flatMap(({ file, fault }) => (fault ? `${file}: ${fault}` : []));
  return [...(regulation < wanted ? [summary] : []), ...faults].join(" ");
}

/** The maps and the written report. */
export function mapLines({ maps, report }: Assessment, paint: Paint = NO_PAINT): string[] {
  const found = report ? [`Report: ${report.file ? visible(report.file) : NO_REPORT}`] : [];
  if (!maps) return found;
  const files = maps.files.map(({ file, fault }) =>
    fault ? `  ${paint.bad("✗")} ${visible(`${file}: ${fault}`)}` : `  ${paint.good("✓")} ${visible(file)}`,
  );
  return [`Maps: ${maps.summary} ${paint.faint("(not counted)")}`, ...files, ...found];
}
