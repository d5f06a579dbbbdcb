// All the files that a teacher can ask for after marking a class.
import { junitReport, junitSuite } from "../../classroom/reports/junit.ts";
import type { ClassRow } from "../../classroom/roster/class-row.ts";
import { fillGradebook, planGradebook } from "../../classroom/roster/gradebook.ts";
import type { Roster } from "../../classroom/roster/roster.ts";
import { forSpreadsheet } from "../../core/csv.ts";
import { unwrap, usageError } from "../../core/problem.ts";
import { quote } from "../../core/text.ts";
import { naming } from "./cautions.ts";
import type { KeptResults } from "./kept-results.ts";
import { reportFile, tableFile } from "./report-files.ts";
import { classFolders, type Folders } from "./report-folders.ts";

export interface ClassReports extends Folders {
  /** The path of the roster. */
  readonly roster?: string;
  readonly csv?: string;
  readonly junit?: string;
  readonly gradebook?: string;
  readonly column?: string;
}

const SECOND_UPLOAD =
  'Moodle skips each grade that has changed since you downloaded the worksheet, even by your own upload. To upload a second time, tick "Allow updating records that have been modified more recently in Moodle than in the spreadsheet".';
const WORKBOOK = /\.(xlsx?|ods|numbers)$/i;

/** Refuses all that it can before anything is marked, and gives a way to write the reports. */
export function openClassReports(
  title: string,
  wanted: ClassReports,
  roster: Roster | undefined,
  results: KeptResults,
  tell: (message: string) => void,
) {
  if (WORKBOOK.test(wanted.gradebook ?? ""))
    throw usageError(
      "--gradebook writes a CSV file, and a spreadsheet program will not open it under this name. Use a name that ends in .csv.",
    );
  const gradebook =
    roster && wanted.gradebook !== undefined
      ? unwrap(planGradebook(roster, title, wanted.column), wanted.roster)
      : undefined;
  const [writeCsv, writeGradebook] = [wanted.csv, wanted.gradebook].map((file) =>
    tableFile(file, results, tell),
  );
  const writeJunit = reportFile(wanted.junit);
  const writeFolders = classFolders(title, wanted);

  return (rows: readonly ClassRow[], csv: string): void => {
    writeCsv?.(forSpreadsheet(csv));
    if (gradebook) {
      const byStudent = new Map(rows.flatMap((row) => (row.enrolled ? [[row.enrolled, row]] : [])));
      const { bytes, replaced, left, locked } = fillGradebook(gradebook, byStudent);
      writeGradebook?.(bytes);
      tell(`The marks are in the column ${quote(gradebook.heading, 200)} of ${wanted.gradebook}.`);
      for (const line of naming("The new mark replaces an earlier grade for", replaced)) tell(line);
      for (const line of naming("There is no new mark, so the earlier grade stays for", left)) tell(line);
      for (const line of naming(
        "Moodle has locked these students' grades, so no mark is written for them:",
        locked,
      ))
        tell(line);
      if (roster?.kind === "moodle") tell(SECOND_UPLOAD);
    }
    writeJunit?.(junitReport(rows.flatMap(suitesOf)));
    for (const line of writeFolders(rows)) tell(line);
  };
}

function suitesOf(row: ClassRow): string[] {
  const assessment = row.assessment();
  return assessment ? [junitSuite(assessment, row.name)] : [];
}
