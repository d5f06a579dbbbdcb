import { markProgram } from "../src/classroom/marking/marking.ts";
import { openHost } from "../src/host/host.ts";
import type { MarkSettings } from "../src/host/intake/mark.ts";
import { withProgram } from "../src/host/local-program.ts";

/** Marks a command in this process, with nothing unpacked, built or reviewed. */
export const markCommand = (settings: MarkSettings) => {
  const host = openHost();
  return withProgram(settings, host, (program) => markProgram({ ...settings, program })).finally(() =>
    host.close(),
  );
};
