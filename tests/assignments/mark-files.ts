import { finalMark } from "../../src/classroom/marking/final-mark.ts";
import { jsonReport } from "../../src/classroom/reports/json.ts";
import { type Host, openHost } from "../../src/host/host.ts";
import { openSubmission } from "../../src/host/intake/download.ts";
import { assess } from "../../src/host/intake/mark.ts";
import { scratchFolder } from "../support/trove.ts";

export const folderOf = (files) =>
  scratchFolder(Object.fromEntries(files.map(({ path, text }) => [path, text])));

/**
 * The JSON report on a starter or a model answer of ours. A shared host looks for its tools only once.
 * Java gets a host of its own, because after a few builds a host spends seconds on preparing for a whole class.
 */
export async function markFiles(assignment, files, shared: Host) {
  const own = files.some(({ path }) => path.endsWith(".java")) ? openHost() : undefined;
  const settings = { assignment, command: [], seed: "1", jobs: 1, timeoutMilliseconds: 60_000 };
  try {
    const handIn = await openSubmission(folderOf(files), false);
    return jsonReport(finalMark(await assess(handIn, settings, own ?? shared)));
  } finally {
    own?.close();
  }
}
