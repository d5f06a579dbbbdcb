import type { Problem } from "../../../core/problem.ts";
import { counted } from "../../../core/text.ts";
import { notify } from "../../ui/notices.tsx";
import { addProgress } from "./progress.ts";
import { readProgress } from "./progress-file.ts";

/** Merges a progress file with what is stored, or returns why it was refused. */
export function importProgress(text: string): Problem | undefined {
  const read = readProgress(text);
  if (!read.ok) return read.problem;
  const gains = addProgress(read.value);
  notify(
    gains > 0 ? `Imported ${counted(gains, "better result")}.` : "You already have all that is in this file.",
  );
  return undefined;
}
