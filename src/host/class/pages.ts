import { basename, join, posix, resolve } from "node:path";
import type { Assessment } from "../../classroom/marking/final-mark.ts";
import type { WrittenReport } from "../../classroom/marking/result.ts";
import type { SourceFile } from "../../classroom/program.ts";
import { pairPage, pairPath } from "../../classroom/reports/pages/similar.tsx";
import { studentPage } from "../../classroom/reports/pages/student.tsx";
import { type Entry, mistakesOf, teacherPage } from "../../classroom/reports/pages/teacher.tsx";
import { type ClassRow, classRowOf, namesAmong } from "../../classroom/roster/class-row.ts";
import { compareWork } from "../../classroom/similarity/compare.ts";
import { usageError } from "../../core/problem.ts";
import { quote } from "../../core/text.ts";
import { isInFolder } from "../overwrite.ts";
import { distinctNames, fileName, fillAlone, OutputFolder } from "./output-folder.ts";

const INDEX = "index.html";
/** The list of files that Dolos reads. JPlag takes each folder beside it for a submission. */
const DOLOS_LIST = "info.csv";

export interface Folders {
  /** The download. */
  readonly each?: string;
  readonly reports?: string;
  readonly sources?: string;
  /** The code that students were given, which is left out when their work is compared. */
  readonly givenCode?: readonly SourceFile[];
}

const isIn = (path: string, folder: string | undefined) => !!folder && isInFolder(path, folder);

function openFolders({ each, reports, sources }: Folders) {
  for (const path of [reports, sources]) {
    if (path && isIn(path, each))
      throw usageError(
        `${quote(path, 200)} would be mistaken for a submission. Choose a folder outside the class's folder.`,
      );
  }
  if (reports && isIn(reports, sources)) throw usageError("--sources needs a folder of its own.");
  const [pages, code] = [reports, sources].map((path) =>
    path === undefined ? path : new OutputFolder(path),
  );
  fillAlone([pages, code], () => {
    if (code?.isNewToUs())
      throw usageError(
        `--sources needs a folder of its own, and ${quote(code.path, 200)} holds other files.`,
      );
    if (pages?.holdsAnothers(INDEX))
      throw usageError(
        `Someone else wrote or changed ${quote(join(pages.path, INDEX), 200)}. Move it away, or choose another folder.`,
      );
  });
  return { pages, code };
}

/** Checks the folders of `--reports` and `--sources` now, and gives a way to fill them. That returns what to tell the teacher. */
export function classFolders(title: string, options: Folders): (rows: readonly ClassRow[]) => string[] {
  const { pages, code } = openFolders(options);
  const fill = (rows: readonly ClassRow[]) => {
    const messages: string[] = [];
    if (!pages && !code) return messages;
    const stemFor = distinctNames("index", DOLOS_LIST);
    const nameOf = namesAmong(rows);
    const entries: Entry[] = [];
    const listed = ["filename,label"];
    // One student's whole result is in memory at a time. Only the sources are kept, to be compared.
    for (const row of rows) {
      const assessment = row.assessment();
      const sources = (!row.isRepeat && assessment?.sources) || [];
      const stem = stemFor(
        fileName(row.id && !row.name.includes(row.id) ? `${row.name}-${row.id}` : row.name),
      );
      if (code && assessment && !row.isRepeat && sources.length === 0)
        messages.push(
          `The source of ${quote(row.name, 200)} was not written, because the marker did not find exactly one program there.`,
        );
      const pathFor = distinctNames();
      for (const { path, text } of code ? sources : []) {
        const { dir, name, ext } = posix.parse(path.split("/").map(fileName).join("/"));
        const file = pathFor(posix.join(stem, dir, name), ext);
        code?.write(file, text);
        listed.push(`${file},${stem}`);
      }
      if (!pages) continue;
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
        sources,
      });
    }
    if (pages) writeTeachersPages(title, entries, pages, options.givenCode);
    code?.write(DOLOS_LIST, `${listed.join("\n")}\n`);
    for (const folder of [pages, code]) {
      folder?.removeOutdated();
      messages.push(...(folder?.warnings() ?? []));
    }
    if (pages) messages.push(`The class's page is ${quote(join(pages.path, INDEX), 200)}.`);
    return messages;
  };
  return (rows) => fillAlone([pages, code], () => fill(rows));
}

function writeTeachersPages(
  title: string,
  entries: readonly Entry[],
  pages: OutputFolder,
  givenCode?: readonly SourceFile[],
): void {
  const works = entries.map(({ sources, team }, number) => ({ id: `${number}`, sources, team }));
  const similarity = compareWork(works, givenCode);
  for (const [rank, pair] of similarity.pairs.entries())
    pages.write(
      pairPath(rank),
      pairPage(title, pair, entries[Number(pair.left)], entries[Number(pair.right)]),
    );
  pages.write(INDEX, teacherPage(title, entries, similarity));
}

/** Puts a written report beside the student's page. */
function copyReport({ file, base64 }: WrittenReport, stem: string, pages: OutputFolder): Entry["report"] {
  if (file === undefined || base64 === undefined) return { file };
  const copy = `${stem}.report${posix.extname(file).toLowerCase()}`;
  pages.write(copy, Buffer.from(base64, "base64"));
  return { file, copy };
}

/** The same for one submission, which gets a page and no index. A class's pages in the folder stay. */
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
