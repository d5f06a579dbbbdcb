// Tells a student's mistake from an error that their own computer need not have given.

import { posix } from "node:path";
import { isMisspelling } from "../../../classroom/marking/misspelling.ts";
import type { CompileError } from "../../../classroom/marking/result.ts";
import { IS_WINDOWS } from "../../process-tree.ts";
import { allMatches, type Source } from "../../submission/sources.ts";
import { type Failure, needsLibrary, unclear, unclearHere } from "../../toolchain.ts";

const HEADER = /\.h\w*$/i;
const UNKNOWN = /undeclared|not declared|unknown type|not name a type|undefined reference|member (of|named)/;
/** A name with a type before it and a bracket after it. */
const DECLARED_FUNCTION = /\b(?!(?:return|else|do|case|throw)\b)\w+>?[ \t*&]+(?:\w+::)*(\w+)\s*\(/g;

/** `compiler` is its name and version. */
export function beyondThisComputer(
  errors: readonly CompileError[],
  parts: readonly Source[],
  compiler: string,
): Failure | undefined {
  if (errors.length === 0) return undefined;
  const { file, line, message } = errors[0];
  const header = /^'?([^\s:']+)(?:: No such file|' file not found)/.exec(message)?.[1] ?? "";
  // A course's own header, such as `cs50.h`, is often written in quotes.
  const isLibrary = HEADER.test(header) || parts.some(({ code }) => code.includes(`<${header}>`));
  const own = parts.map(({ path }) => posix.basename(path)).filter((name) => HEADER.test(name));
  if (header && isLibrary && !isMisspelling(header, ["stdio.h", "stdlib.h", "iostream", ...own]))
    return needsLibrary(file, `the header ${header}`, compiler);
  if (!UNKNOWN.test(message)) return undefined;
  const usesWindows = parts.some(({ code }) => /<(windows|conio|tchar)\.h>/i.test(code));
  const windowsName = /['‘](_\w+|\w+_s|[A-Z]\w+)['’]/.exec(message)?.[1];
  if (!IS_WINDOWS && windowsName && (usesWindows || !/^[A-Z]/.test(windowsName)))
    return unclear(
      `${file}, line ${line}, uses ${windowsName}, which may exist only on Windows. Mark it on Windows.`,
    );

  const code = parts.map(({ bare }) => bare).join("\n");
  const names = errors.map((error) => foreignFunction(error, code));
  if (names.includes(undefined)) return undefined;
  return unclearHere(
    `${file}, line ${line}, calls ${names[0]}, which ${compiler} cannot find. It may need another compiler, a library or a missing file.`,
  );
}

/** A name that the standard library lacks, or a keyword of C23. */
const NEWER_NAME =
  /['‘](\w+)['’] is not a member of ['‘]std\b|no member named '(\w+)' in namespace 'std\b|['‘]std::(\w+)['’] has not been declared|['‘](nullptr|constexpr)['’]/;
/** The compiler knows the name, or one like it. */
const HAS_ADVICE = /did you mean/;

/** `errors` are those in the newest dialect that the compiler has. */
export function needsNewerCompiler(errors: readonly CompileError[], compiler: string): Failure | undefined {
  if (errors.length === 0) return undefined;
  const { file, line, message } = errors[0];
  const name = NEWER_NAME.exec(message)?.slice(1).join("");
  if (!name || HAS_ADVICE.test(message) || ["cout", "cin", "cerr", "endl"].includes(name)) return undefined;
  return unclearHere(
    `${file}, line ${line}, uses ${name}, which ${compiler} cannot find. It may need a newer compiler or another header.`,
  );
}

/** The function that an error is about, if the student calls it and did not mean one of their own. */
function foreignFunction({ message }: CompileError, code: string): string | undefined {
  const name = UNKNOWN.test(message) ? /['‘](\w+)['’]/.exec(message)?.[1] : undefined;
  if (!name || !new RegExp(`\\b${name}\\s*\\(`).test(code)) return undefined;
  // Compilers differ on whether an inline function can be linked.
  if (message.startsWith("undefined") && new RegExp(`\\binline\\b[^;(]*\\b${name}\\b`).test(code))
    return name;
  return isMisspelling(name, [...allMatches(code, DECLARED_FUNCTION), "printf", "scanf"]) ? undefined : name;
}
