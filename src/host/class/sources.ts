// Everyone's source, for Dolos or JPlag.
import { posix } from "node:path";
import type { Assessment } from "../../classroom/marking/final-mark.ts";
import type { ClassRow } from "../../classroom/roster/class-row.ts";
import { quote } from "../../core/text.ts";
import { distinctNames, fileName, type OutputFolder } from "./output-folder.ts";

/** The list of files that Dolos reads. JPlag takes each folder beside it for a submission. */
export const DOLOS_LIST = "info.csv";

/** `finish` gives what to tell the teacher. */
export function classSources(folder: OutputFolder) {
  const listed = ["filename,label"];
  const messages: string[] = [];
  return {
    add(row: ClassRow, stem: string, assessment?: Assessment): void {
      if (!assessment || row.isRepeat) return;
      if (!assessment.sources?.length)
        messages.push(
          `The source of ${quote(row.name, 200)} was not written, because the marker did not find exactly one program there.`,
        );
      const pathFor = distinctNames();
      for (const { path, text } of assessment.sources ?? []) {
        const { dir, name, ext } = posix.parse(path.split("/").map(fileName).join("/"));
        const file = pathFor(posix.join(stem, dir, name), ext);
        folder.write(file, text);
        listed.push(`${file},${stem}`);
      }
    },
    finish(): string[] {
      folder.write(DOLOS_LIST, `${listed.join("\n")}\n`);
      return messages;
    },
  };
}
