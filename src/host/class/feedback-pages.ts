// A page for each student, and the teacher's pages.
import { basename, join, posix, resolve } from "node:path";
import type { Assessment } from "../../classroom/marking/final-mark.ts";
import type { WrittenReport } from "../../classroom/marking/result.ts";
import type { SourceFile } from "../../classroom/program.ts";
import { pairPage, pairPath } from "../../classroom/reports/pages/similar.tsx";
import { studentPage } from "../../classroom/reports/pages/student.tsx";
import { type Entry, mistakesOf, teacherPage } from "../../classroom/reports/pages/teacher.tsx";
import { type ClassRow, classRowOf, namesAmong } from "../../classroom/roster/class-row.ts";
import { compareWork } from "../../classroom/similarity/compare.ts";
import { quote } from "../../core/text.ts";
import { distinctNames, fileName, OutputFolder } from "./output-folder.ts";

export const INDEX = "index.html";

/** `add` writes a student's page, and `finish` the teacher's. */
export function classPages(
  pages: OutputFolder,
  title: string,
  rows: readonly ClassRow[],
  givenCode?: readonly SourceFile[],
) {
  const nameOf = namesAmong(rows);
  const entries: Entry[] = [];
  return {
    add(row: ClassRow, stem: string, assessment?: Assessment): void {
      const page = `${stem}.html`;
      pages.write(page, studentPage(title, row, assessment));
      entries.push({
        ...row,
        name: nameOf(row),
        page,
        mistakes: assessment ? mistakesOf(assessment) : [],
        suggestedDesign: assessment?.review?.design,
        maps: assessment?.maps,
        report: assessment?.report && copyReport(assessment.report, stem, pages),
        hasWork: assessment !== undefined,
        sources: (!row.isRepeat && assessment?.sources) || [],
      });
    },
    finish(): void {
      const works = entries.map(({ sources, team }, number) => ({ id: `${number}`, sources, team }));
      const similarity = compareWork(works, givenCode);
      for (const [rank, pair] of similarity.pairs.entries())
        pages.write(
          pairPath(rank),
          pairPage(title, pair, entries[Number(pair.left)], entries[Number(pair.right)]),
        );
      pages.write(INDEX, teacherPage(title, entries, similarity));
    },
  };
}

/** Puts a written report beside the student's page. */
function copyReport({ file, base64 }: WrittenReport, stem: string, pages: OutputFolder): Entry["report"] {
  if (file === undefined || base64 === undefined) return { file };
  const copy = `${stem}.report${posix.extname(file).toLowerCase()}`;
  pages.write(copy, Buffer.from(base64, "base64"));
  return { file, copy };
}

/** One submission gets a page and no index. A class's pages in the folder stay. */
export function singlePage(path: string, from: string): (assessment: Assessment) => string[] {
  const folder = new OutputFolder(path);
  return (assessment) => {
    const row = classRowOf({ name: basename(resolve(from)) }, () => assessment);
    const page = distinctNames(INDEX)(fileName(row.name), ".html");
    folder.whileLocked(() =>
      folder.write(page, studentPage(assessment.options.assignment.title, row, assessment)),
    );
    return [...folder.warnings(), `The page is ${quote(join(path, page), 200)}.`];
  };
}
