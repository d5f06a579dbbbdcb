// The folders of `--reports` and `--sources`, which are checked and filled together.
import { join } from "node:path";
import type { SourceFile } from "../../classroom/program.ts";
import type { ClassRow } from "../../classroom/roster/class-row.ts";
import { usageError } from "../../core/problem.ts";
import { quote } from "../../core/text.ts";
import { isInFolder } from "../overwrite.ts";
import { classPages, INDEX } from "./feedback-pages.ts";
import { distinctNames, fillAlone, OutputFolder, stemOf } from "./output-folder.ts";
import { classSources, DOLOS_LIST } from "./sources.ts";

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

/** Checks the folders now, and gives a way to fill them. That returns what to tell the teacher. */
export function classFolders(title: string, options: Folders): (rows: readonly ClassRow[]) => string[] {
  const { pages, code } = openFolders(options);
  function fill(rows: readonly ClassRow[]): string[] {
    const stemFor = distinctNames("index", DOLOS_LIST);
    const pageWriter = pages && classPages(pages, title, rows, options.givenCode);
    const sourceWriter = code && classSources(code);
    // One student's whole result is in memory at a time. Only the sources are kept, to be compared.
    for (const row of rows) {
      const [stem, assessment] = [stemFor(stemOf(row.name, row.id)), row.assessment()];
      sourceWriter?.add(row, stem, assessment);
      pageWriter?.add(row, stem, assessment);
    }
    pageWriter?.finish();
    const messages = sourceWriter?.finish() ?? [];
    for (const folder of [pages, code]) {
      folder?.removeOutdated();
      messages.push(...(folder?.warnings() ?? []));
    }
    if (pages) messages.push(`The class's page is ${quote(join(pages.path, INDEX), 200)}.`);
    return messages;
  }
  return (rows) => (pages || code ? fillAlone([pages, code], () => fill(rows)) : []);
}
