// Finds the workspace of an assignment file. Two files with one title may be two assignments, or one and its correction.
import { readAssignmentFile } from "../../../../classroom/assignments/file/read.ts";
import { studentsCopy } from "../../../../classroom/assignments/file/students-copy.ts";
import { fail, ok, type Result } from "../../../../core/problem.ts";
import { packFile } from "../../../play/share/link.ts";
import { checksumIn, type Found, OWN_FILE_PATH, readShared } from "../links.ts";
import type { KeptLink } from "../work/format.ts";
import { allWork } from "../work/store.ts";
import { holdFile, isStudentsCopy, ownFile } from "./own-file.ts";
import { assignmentParts } from "./workspace.tsx";

const WHOLE_FILE =
  "This tab has your whole file, so Check also uses its hidden cases. The page’s address and Share give students a copy without them.";

/** The same for a teacher's file, its students' copy, and either with other comments. */
function fingerprintOf(text: string): string {
  const file = readAssignmentFile(text);
  const copy = file.ok ? studentsCopy(file.value) : file;
  const packed = packFile((copy.ok ? copy.value : text).replace(/^(#.*\n)+/, ""));
  return packed.ok ? checksumIn(packed.value) : `${text.length}`;
}

/** The first release kept only the link. */
function fingerprintsOf({ fingerprints, path }: KeptLink): readonly string[] {
  const shared = fingerprints ? undefined : readShared(path.replace("/workshop/s/", ""));
  return (
    fingerprints ?? (shared?.ok && shared.value.assignment ? [fingerprintOf(shared.value.assignment)] : [])
  );
}

async function workspaceOfFile(text: string, path: string, hasHidden = false): Promise<Result<Found>> {
  const parts = await assignmentParts(text);
  if (!parts.ok) return parts;
  const fingerprint = fingerprintOf(text);
  const firstId = `assignment ${parts.value.title}`;
  const said = hasHidden ? [WHOLE_FILE, ...(parts.value.text ?? [])] : parts.value.text;
  const named = (id: string, earlier: readonly string[] = []) => ({
    ...parts.value,
    ...{ id, text: said, link: { path, fingerprints: [...new Set([...earlier, fingerprint])] } },
  });
  const namesakes = allWork().links.filter(({ workspace }) => `${workspace}\n`.startsWith(`${firstId}\n`));
  const same = namesakes.find((link) => fingerprintsOf(link).includes(fingerprint));
  if (same || namesakes.length === 0) return ok({ workspace: named(same?.workspace ?? firstId) });
  return ok({
    workspace: named(`${firstId}\n${fingerprint}`),
    corrected: namesakes.map((link) => named(link.workspace, fingerprintsOf(link))),
  });
}

const hasHiddenCases = (text: string) => {
  const file = readAssignmentFile(text);
  return file.ok && file.value.cases.some(({ hidden }) => hidden);
};

/** A link of the first release may hold a teacher's whole file. Its address is changed to the students' copy. */
export async function assignmentOfLink(text: string, path: string): Promise<Result<Found>> {
  const own = ownFile.load();
  if (own?.path === path) return workspaceOfFile(own.text, path, hasHiddenCases(own.text));
  const found = await workspaceOfFile(text, path);
  return found.ok && !isStudentsCopy(text) ? ok({ movedTo: holdFile(text) }) : found;
}

export async function assignmentOfTab(): Promise<Result<Found>> {
  const own = ownFile.load();
  if (!own)
    return fail(
      "damaged-link",
      "This address needs an assignment file that was open in another tab. Open the file again.",
    );
  return own.path === OWN_FILE_PATH ? workspaceOfFile(own.text, own.path) : ok({ movedTo: own.path });
}
