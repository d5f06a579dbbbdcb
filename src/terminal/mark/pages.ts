import { basename, join, posix, relative, resolve } from "node:path";
import { type Assessment, statusOf } from "../../classroom/marking/marking.ts";
import { likenessOf } from "../../classroom/reports/likeness.ts";
import { studentPage } from "../../classroom/reports/pages/student.tsx";
import { type Entry, mistakesOf, teacherPage } from "../../classroom/reports/pages/teacher.tsx";
import { type ClassRow, namesAmong } from "../../classroom/roster/class-row.ts";
import { quote } from "../../core/text.ts";
import { digestOf } from "../../host/intake/fingerprint.ts";
import { isFileInside } from "../../host/local-program.ts";
import { usageError } from "../io/arguments.ts";
import { warn } from "../io/output.ts";
import type { MarkOptions } from "./options.ts";
import { distinctNames, fileName, OutputFolder } from "./output-folder.ts";

const INDEX = "index.html";
/** The list of files that Dolos reads. JPlag takes each folder beside it for a submission. */
const DOLOS_LIST = "info.csv";

type Folders = Pick<MarkOptions, "each" | "reports" | "sources">;

const isIn = (path: string, folder: string | undefined) =>
  folder !== undefined && (relative(folder, path) === "" || isFileInside(relative(folder, path)));

function openFolders({ each, reports, sources }: Folders) {
  for (const path of [reports, sources]) {
    if (path && isIn(path, each))
      throw usageError(
        `${quote(path, 200)} would be taken for a submission. Choose a folder outside the class's.`,
      );
  }
  if (reports && isIn(reports, sources)) throw usageError("--sources needs a folder of its own.");
  const [pages, code] = [reports, sources].map((path) =>
    path === undefined ? path : new OutputFolder(path),
  );
  if (code?.isNewToUs())
    throw usageError(`--sources needs a folder of its own, and ${quote(code.path, 200)} holds other files.`);
  if (pages?.holdsAnothers(INDEX))
    throw usageError(
      `Someone else wrote or changed ${quote(join(pages.path, INDEX), 200)}. Move it away, or choose another folder.`,
    );
  return { pages, code };
}

/** Checks the folders of `--reports` and `--sources` now, and gives a way to fill them once the class is marked. */
export function classFolders(title: string, options: Folders): (rows: readonly ClassRow[]) => void {
  const { pages, code } = openFolders(options);
  return (rows) => {
    if (!pages && !code) return;
    const stemFor = distinctNames("index", DOLOS_LIST);
    const nameOf = namesAmong(rows);
    const entries: Entry[] = [];
    const listed = ["filename,label"];
    // One student's whole result is in memory at a time.
    for (const row of rows) {
      const assessment = row.assessment();
      const sources = assessment?.sources ?? [];
      const stem = stemFor(
        fileName(row.id && !row.name.includes(row.id) ? `${row.name}-${row.id}` : row.name),
      );
      if (code && assessment && sources.length === 0)
        warn(`No source of ${quote(row.name, 200)} is written, since no one program was found there.`);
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
      const likeness = likenessOf(sources);
      entries.push({
        ...row,
        rosterName: row.rosterName && nameOf(row),
        page,
        mistakes: assessment ? mistakesOf(assessment) : [],
        suggestedDesign: assessment?.review?.design,
        likeness: likeness && digestOf(likeness),
      });
    }
    pages?.write(INDEX, teacherPage(title, entries));
    code?.write(DOLOS_LIST, `${listed.join("\n")}\n`);
    for (const folder of [pages, code]) {
      folder?.removeOutdated();
      folder?.warnOfLeftAlone();
    }
    if (pages) warn(`The class's page is ${quote(join(pages.path, INDEX), 200)}.`);
  };
}

/** The same for one submission, which gets a page and no index. A class's pages in the folder stay. */
export function singlePage({
  reports: path,
  from = ".",
}: MarkOptions): ((assessment: Assessment) => void) | undefined {
  if (path === undefined) return undefined;
  const folder = new OutputFolder(path);
  return (assessment) => {
    const [name, { totals }, { status }] = [basename(resolve(from)), assessment, statusOf(assessment)];
    const { assignment, daysLate } = assessment.options;
    const mark = status === "marked" ? totals?.mark : undefined;
    const row = { name, status, totals, daysLate, mark, assessment: () => assessment };
    const page = distinctNames(INDEX)(fileName(name), ".html");
    folder.write(page, studentPage(assignment.title, row, assessment));
    folder.warnOfLeftAlone();
    warn(`The page is ${quote(join(path, page), 200)}.`);
  };
}
