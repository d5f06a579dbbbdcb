import { availableParallelism } from "node:os";
import { quote } from "../../core/text.ts";
import { isFileInside } from "../../host/local-program.ts";
import { type CommandMarking, isFolder } from "../../host/submissions.ts";
import { usageError } from "../io/arguments.ts";
import { ASSIGNMENTS, type AssignmentName, type MarkOptions } from "./options.ts";

const MOST_JOBS_BY_DEFAULT = 8;

/** Checks what the options say together, and puts them in the marker's terms. */
export async function settingsOf(
  name: AssignmentName,
  command: readonly string[],
  options: MarkOptions,
): Promise<CommandMarking> {
  const { from, mapName } = options;
  const chosen = ASSIGNMENTS[name];
  if (command.length === 0) {
    const example = `trove mark ${name} -- ${chosen.sampleCommand}`;
    throw usageError(`Give the command that starts the program after --, as in: ${example}`);
  }
  for (const other of Object.values(ASSIGNMENTS)) {
    const given = other.flags.findLast((flag) => flag.attributeName() in options);
    if (given && other !== chosen && other.othersRefuseFlags)
      throw usageError(`${given.long} is for ${other.title} only.`);
  }
  if (options.csv !== undefined && options.each === undefined) throw usageError("--csv needs --each.");
  if (from !== undefined && !isFolder(from)) throw usageError(`There is no folder ${quote(from, 200)}.`);
  if (mapName !== undefined && !isFileInside(mapName)) {
    throw usageError(
      `--map-name takes a file's path inside the program's folder, not ${quote(mapName, 200)}.`,
    );
  }
  return {
    ...options,
    assignment: await chosen.load(),
    command,
    folder: from,
    copy: from !== undefined || mapName !== undefined,
    timeoutMilliseconds: Math.ceil(options.timeout * 1000),
    jobs: options.jobs ?? Math.min(availableParallelism(), MOST_JOBS_BY_DEFAULT),
  };
}
