// What every task sheet shares: the marks, the bans and lateness, all taken from the assignment's own terms.
import Mustache from "mustache";
import { groupBy } from "../../core/groups.ts";
import type { Language } from "../languages.ts";
import type { Terms } from "../marking/assignment.ts";
import { FULL_MARKS } from "../marking/formula.ts";
import { checksByTask, rounded } from "../marking/scheme.ts";
import type { SourceFile } from "../program.ts";
import type { Feature } from "../review/review.ts";

const BANS: Readonly<Partial<Record<Feature, string>>> = {
  arrays: "Arrays, and collections such as `ArrayList`. This includes `split`, `toCharArray` and `values()`.",
  inheritance: "Inheritance: `extends`, and classes without a name.",
  exceptions: "Exceptions: `try`, `throw` and `throws`.",
  varargs: "Varargs: a parameter with `...`. This includes `printf` and `format`.",
  interfaces:
    "Interfaces: `interface` and `implements`. This includes lambdas (`->`) and `::`. An arrow in a `switch` is allowed.",
  generics: "Generics: a type in angle brackets, such as `<String>`.",
};

const paragraphs = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join("\n\n");
const tableRow = (...cells: (string | number)[]) =>
  `| ${cells
    .map((cell) =>
      String(cell)
        .replace(/[|\\<*_`]/g, "\\$&")
        .replace(/\s+/g, " "),
    )
    .join(" | ")} |`;

function marksTable({ scheme, formula }: Terms): string {
  const rows = [...checksByTask(scheme)].map(([task, checks]) => {
    const marks = rounded(checks.reduce((sum, check) => sum + scheme[check][1], 0));
    const parts = checks.map((check) => `${scheme[check][2]} (${rounded(scheme[check][1])}).`);
    return tableRow(task, marks, parts.join(" "));
  });
  for (const [task, criteria] of groupBy(formula.rubric ?? [], ({ task }) => task)) {
    const marks = rounded(criteria.reduce((sum, { most }) => sum + most, 0));
    const parts = criteria.map(({ name, most }) => `${name} (${most})`);
    rows.push(tableRow(task, marks, `Your teacher marks this: ${parts.join(", ")}.`));
  }
  return [tableRow("Task", "Marks", "What is checked"), "| --- | ---: | --- |", ...rows].join("\n");
}

function rulesSection({ review = {} }: Terms, language: Language): string {
  const isJava = language === "java";
  const { banned = [], required = [], inAnyLanguage } = isJava || review.inAnyLanguage ? review : {};
  const list = (features: readonly Feature[]) =>
    features.map((feature) => `- ${(isJava && BANS[feature]) || `\`${feature}\``}`).join("\n");
  const where = inAnyLanguage ? "" : " in Java";
  return paragraphs(
    banned.length > 0 &&
      paragraphs(
        `## Banned${where}`,
        "Do not use these. If you use one, your teacher reviews your work and can give it 0.",
        list(banned),
        isJava &&
          banned.includes("arrays") &&
          "You may use `String[] args` in `main`, `StringBuffer`, and more classes of your own.",
      ),
    required.length > 0 &&
      paragraphs(
        `## Required${where}`,
        "Use each of these. If you leave one out, your teacher reviews your work.",
        list(required),
      ),
  );
}

function teamsParagraph({ largestTeam: most }: Terms): string {
  if (most === 1) return "**Work alone.** Do not share your code.";
  const team = most === undefined ? "a team" : most === 2 ? "a team of two" : `a team of up to ${most}`;
  return `**Work alone, or in ${team}.** A team hands in once, and its members share the mark. Tell your teacher who is in your team. Do not share your code with other teams.`;
}

/** In Markdown, with its headings. The review reads only Java, so a sheet for another language leaves that out. */
export function marksSection(terms: Terms, language: Language = "java"): string {
  const { inOrder, mostForDesign, mostBonus, percentOffADay, rubric } = terms.formula;
  const { design, uiClass } = (language === "java" && terms.review) || {};
  const hasBonus = uiClass !== undefined && mostBonus > 0;
  return paragraphs(
    "## Marks",
    marksTable(terms),
    rubric
      ? "Your **score** is the percentage of all these marks that you earn. The marker shows your **correctness**, which leaves out what your teacher marks."
      : "Your **correctness** is the percentage of these marks that you earn.",
    inOrder
      ? "**Do the tasks in order.** A task counts only when all the tasks before it are complete."
      : "Every task counts. You can do them in any order.",
    mostForDesign > 0 &&
      `Your teacher ${design ? "also gives" : "may also give"} a **design** mark for your code, from 0 to ${mostForDesign}. Then:`,
    mostForDesign > 0 &&
      `> mark = ${rubric ? "score" : "correctness"} × (${FULL_MARKS - mostForDesign} + design) / ${FULL_MARKS}${hasBonus ? " + bonus" : ""}`,
    hasBonus &&
      `The **bonus** is up to ${mostBonus}. It counts only when every task is complete. Your mark is never more than ${FULL_MARKS}.`,
    rulesSection(terms, language),
    "## Late work",
    percentOffADay > 0
      ? `You lose ${percentOffADay}% of your mark for each day after the deadline. A part of a day counts as a whole day, so one minute late is one day late. If your teacher gives you an extension, your deadline moves.`
      : "Late work loses no marks.",
  );
}

/** Fills in a Mustache template. `{{marks}}` is the section above, and `{{#java}}` holds in that language only. */
export function fillSheet(template: string, terms: Terms, language: Language, values: object): string {
  // A teacher's file is named by its path, and students get a copy of it.
  const name = terms.name.replace(/^.*[\\/]/, "");
  const shared = { title: terms.title, name: /^[\w.-]+$/.test(name) ? name : `"${name}"`, [language]: true };
  const view = {
    ...shared,
    marks: marksSection(terms, language),
    teams: teamsParagraph(terms),
    hasRubric: !!terms.formula.rubric,
    ...values,
  };
  return Mustache.render(template, view, {}, { escape: String });
}

/** The files in one folder of what `import.meta.glob` has read, with their paths inside it. */
export function filesIn(texts: Readonly<Record<string, string>>, folder: string): SourceFile[] {
  return Object.entries(texts)
    .filter(([path]) => path.startsWith(folder))
    .map(([path, text]) => ({ path: path.slice(folder.length), text }));
}
