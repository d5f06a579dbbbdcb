import { formatNumber } from "../../core/text.ts";

/** How a program came to stop. */
export type Ending =
  /** By itself. A crash is a code other than 0. */
  | { readonly kind: "exited"; readonly code: number }
  | { readonly kind: "killed"; readonly signal: string }
  | { readonly kind: "timed-out"; readonly milliseconds: number; readonly ofSilence?: true }
  | { readonly kind: "flooded"; readonly bytes: number }
  /** It ended, but something that it had started kept its output open. */
  | { readonly kind: "left-child" }
  /** It let more input pile up than is worth keeping. */
  | { readonly kind: "not-reading" }
  /** The caller had seen enough. */
  | { readonly kind: "stopped" };

export function endedCleanly(ending: Ending): boolean {
  return ending.kind === "exited" && ending.code === 0;
}

const SIGNAL_MEANINGS: Readonly<Record<string, string>> = {
  SIGSEGV: "a segmentation fault",
  SIGBUS: "a bad memory access",
  SIGFPE: "an arithmetic error",
  SIGABRT: "an abort",
};

/** What follows "The program": `crashed with exit code 1`. */
export function describeEnding(ending: Ending): string {
  switch (ending.kind) {
    case "exited":
      return ending.code === 0 ? "ended" : `crashed with exit code ${ending.code}`;
    case "killed": {
      const meaning = SIGNAL_MEANINGS[ending.signal];
      return meaning ? `crashed with ${meaning} (${ending.signal})` : `was killed by ${ending.signal}`;
    }
    case "timed-out":
      return `timed out after ${ending.milliseconds / 1000} s${ending.ofSilence ? " of silence" : ""}`;
    case "flooded":
      return `printed without end, past the output limit of ${formatNumber(ending.bytes / 1024)} KiB`;
    case "left-child":
      return "left a child process holding its output open";
    case "not-reading":
      return "does not read its input";
    case "stopped":
      return "was stopped";
  }
}
