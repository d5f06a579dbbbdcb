import { formatNumber } from "../../core/text.ts";
import type { SourceFile } from "../program.ts";
import { findBanned } from "./banned.ts";
import { Declarations } from "./declarations.ts";
import { judgeIndentation } from "./indentation.ts";
import { javaUses } from "./java-uses.ts";
import { findMissingClasses, judgePlacement } from "./placement.ts";
import { judgeRepetition, REPETITION } from "./repetition.ts";
import {
  BANNABLE,
  type Feature,
  MOST_REVIEWED,
  type Review,
  type ReviewFinding,
  type ReviewPart,
  type ReviewPlan,
} from "./review.ts";
import { findExtraScanners } from "./scanners.ts";
import { parseJava } from "./syntax.ts";
import { judgeUi } from "./ui.ts";
import { judgeUses } from "./uses.ts";

const SPARED = "This program uses banned arrays, which make it easier to avoid repetition.";

/** Reviews the files of one program. Their line ends are LF. */
export function reviewJava(sources: readonly SourceFile[], plan: ReviewPlan): Review {
  if (sources.reduce((sum, { text }) => sum + text.length, 0) > MOST_REVIEWED) {
    const unread = `The source was not reviewed: the limit is ${formatNumber(MOST_REVIEWED)} characters.`;
    return { findings: [], parts: [], unread };
  }
  const files = sources.map(parseJava).filter(({ tokens }) => tokens.length > 0);
  const broken = files.find(({ errorLine }) => errorLine !== undefined);
  const own = new Declarations(files.filter(({ errorLine }) => errorLine === undefined));
  if (broken) {
    // What the parser makes of a broken file is a guess, and so is whatever depends on that file.
    const unread = `${broken.path} cannot be read as Java near line ${broken.errorLine}, so the review is incomplete.`;
    const words = files.flatMap((file) => (file.errorLine ? file.tokens.map(({ text }) => text) : []));
    return { findings: inOrder(findBanned(own, plan.banned ?? [], new Set(words))), parts: [], unread };
  }
  if (files.length === 0) return { findings: [], parts: [], unread: "The source holds no code." };

  const judged = [
    ...(plan.design
      ? [judgeIndentation(files), judgePlacement(own, plan, plan.design.central), judgeRepetition(own)]
      : []),
    ...(plan.uiClass ? [judgeUi(own, plan.uiClass)] : []),
  ];
  const banned = findBanned(own, plan.banned ?? []);
  const hasArrays = banned.some(({ rule }) => rule === "arrays");
  const parts = judged
    .flatMap(({ parts }) => parts)
    .map((part) =>
      hasArrays && part.name === REPETITION ? { ...part, how: `${part.how} ${SPARED}` } : part,
    );
  const isJavasOwn = (feature: Feature) => BANNABLE.some((known) => known === feature);
  const needsUses =
    plan.inAnyLanguage || plan.required?.length || plan.banned?.some((one) => !isJavasOwn(one));
  const used = judgeUses(needsUses ? javaUses(own) : [], plan);
  const missing = used.missing?.filter((feature) => findBanned(own, [feature]).length === 0);
  const findings = inOrder([
    ...banned,
    ...used.findings,
    ...(plan.oneScanner ? findExtraScanners(own, plan.oneScanner.repeated) : []),
    ...findMissingClasses(own, plan),
    ...judged.flatMap(({ findings }) => findings),
  ]);
  return {
    findings,
    ...(missing?.length ? { missing } : {}),
    design: sumOf(parts, "design"),
    bonus: sumOf(parts, "bonus"),
    parts,
  };
}

function sumOf(parts: readonly ReviewPart[], towards: ReviewPart["towards"]): number | undefined {
  const some = parts.filter((part) => part.towards === towards);
  return some.length > 0 ? some.reduce((sum, { score }) => sum + score, 0) : undefined;
}

const inOrder = (findings: ReviewFinding[]) =>
  findings.sort((a, b) => (a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1));
