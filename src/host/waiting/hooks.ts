import { existsSync } from "node:fs";
import { delimiter } from "node:path";
import type { Launch } from "../launch.ts";

// A hook is loaded into a program where the system does not tell when it waits. It prints a notice among the
// program's output: once with nothing in it, and then with the number of bytes read whenever more are wanted.

// biome-ignore lint/suspicious/noControlCharactersInRegex: they keep a notice apart from any program's text
const [NOTICE, UNFINISHED_NOTICE] = [/\x1b\]trove;(\d*)\x07/, /\x1b(\][trove;\d]*)?$/];

/** Takes the notices out of a program's output, piece by piece. */
export function noticeFilter(onText: (text: string) => void, onNotice: (bytesRead?: number) => void) {
  let held = "";
  return (piece: string, isLast = false): void => {
    const text = held + piece;
    held = (!isLast && UNFINISHED_NOTICE.exec(text.slice(-32))?.[0]) || "";
    for (const [index, part] of text
      .slice(0, text.length - held.length)
      .split(NOTICE)
      .entries()) {
      if (index % 2 === 0) onText(part);
      else onNotice(part === "" ? undefined : Number(part));
    }
  };
}

/** GNU's `stdbuf` works by loading this library. */
const STDBUF = ["/usr/libexec/coreutils/libstdbuf.so", "/usr/lib/coreutils/libstdbuf.so"];

/** Has C show each prompt where the system has the means, as it would at a terminal. */
export function unbuffered(what: Launch): Launch {
  const library = STDBUF.find(existsSync);
  if (!library || process.env.TROVE_PORTABLE) return what;
  return withVariables(what, {
    LD_PRELOAD: addTo(what, "LD_PRELOAD", library),
    _STDBUF_O: "0",
    // A program built with AddressSanitizer would refuse to start after another library.
    ASAN_OPTIONS: addTo(what, "ASAN_OPTIONS", "verify_asan_link_order=0"),
  });
}

export const addTo = ({ environment }: Launch, list: string, first: string) =>
  [first, environment?.[list] ?? process.env[list]].filter(Boolean).join(delimiter);

export function withVariables(what: Launch, variables: Record<string, string>): Launch {
  return { ...what, environment: { ...what.environment, ...variables } };
}

/** Puts options straight after the interpreter's name. */
export const withOptions = (what: Launch, ...options: string[]): Launch => ({
  ...what,
  command: what.command.toSpliced(1, 0, ...options),
});
