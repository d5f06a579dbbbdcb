// A teacher's file holds the hidden cases and the model answer, and people copy addresses. So the whole file stays in
// the tab that opened it, and the address holds only the students' copy.
import * as v from "valibot";
import { parseAssignment } from "../../../../classroom/assignments/file/assignment.ts";
import { COPY_HEADING } from "../../../../classroom/assignments/file/students-copy.ts";
import { navigate } from "../../../platform/router.ts";
import { formatOf } from "../../../platform/schema-format.ts";
import { openTabStore } from "../../../platform/tab-storage.ts";
import { type OpenedText, refuseFile } from "../../../ui/open-file.ts";
import { OWN_FILE_PATH, pathOfShared } from "../links.ts";
import { examplesIn } from "./examples.ts";

const schema = v.object({ text: v.string(), path: v.string() });

export const ownFile = openTabStore(formatOf("workshop-file", schema));

export const isStudentsCopy = (text: string) => text.startsWith(`#${COPY_HEADING}`);

/** Keeps a valid file in this tab, and gives its address. One with no open case has no link. */
export function holdFile(text: string): string {
  const { studentsCopy: copy } = examplesIn(text);
  const link = copy.ok ? pathOfShared({ assignment: copy.value }) : copy;
  const path = link.ok ? link.value : OWN_FILE_PATH;
  ownFile.save({ text, path });
  return path;
}

export function openAssignmentFile({ name, text }: OpenedText): void {
  const assignment = parseAssignment(text, "assignment.yaml");
  if (!assignment.ok) {
    refuseFile(name, assignment.problem);
    return;
  }
  holdFile(text);
  // By way of another address, so that the screen is made anew when only a hidden case has changed.
  navigate(location.hash === `#${OWN_FILE_PATH}` ? `${OWN_FILE_PATH}/again` : OWN_FILE_PATH);
}
