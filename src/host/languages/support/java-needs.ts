// Tells a student's mistake from an error that their own computer need not have given.

import { dirname, join } from "node:path";
import { isMisspelling } from "../../../classroom/marking/misspelling.ts";
import type { CompileError } from "../../../classroom/marking/result.ts";
import { allMatches } from "../../submission/sources.ts";
import type { Tools } from "../../toolchain.ts";
import type { Outline } from "./java-outline.ts";
import type { Jdk } from "./java-start.ts";

/** An older compiler takes these for plain mistakes, so it cannot be asked about them. */
const SYNTAX_SINCE: readonly (readonly [number, RegExp])[] = [
  [10, /\bvar\s+\w+\s*[=:]/],
  [14, /\bcase\b[^:;\n]*->/],
  [15, /"""/],
  [16, /\brecord\s+\w+\s*[(<]|\binstanceof\s+[\w.]+\s+\w/],
  [17, /\bsealed\s+(class|interface|abstract)\b/],
  [21, /\b(instanceof|case)\s+[A-Z][\w.]*\s*\(/],
  [22, /[\s(,]_\s*(->|[=:,)])/],
  [25, /\bimport\s+module\s/],
];
const COMPILER_SAYS_NEWER = /preview feature|not supported in -source|class file has wrong version/;
/** A newer JDK can add a method or a constructor with the same name and other parameters. */
const NO_OVERLOAD =
  /^no suitable (method|constructor) found|^(method|constructor) \S+ in .* cannot be applied/;
const OWNER_OF_OVERLOAD =
  /(?:^ +(?:method|constructor) (?=.* is not applicable)|: error: (?:method|constructor) \S+ in \w+ )([^\s.<]+)/gm;
/** Where a class is found whose import a beginner has forgotten. */
const USUAL_PACKAGES = ["java.lang", "java.util", "java.io", "java.nio.file", "java.time", "java.math"];

export interface JavaFailure {
  readonly errors: readonly CompileError[];
  /** All that the compiler said. */
  readonly messages: string;
  /** Every Java file that was handed in. */
  readonly files: readonly Outline[];
}

/** Why the build may have failed on this computer only, or `undefined` if the fault is surely the student's. */
export async function excuseFor(failure: JavaFailure, jdk: Jdk, tools: Tools): Promise<string | undefined> {
  const { errors, messages, files } = failure;
  if (errors.length === 0) return undefined;
  const installed = `JDK ${jdk.version}`;
  for (const error of errors) {
    const { file, line = 1, message } = error;
    const source = files.find(({ path }) => path === file);
    const code = source?.code ?? "";
    const library = /^package ((?!java\.)\S+) does not exist/.exec(message)?.[1];
    // `system.out` gets the same message, but is never imported.
    if (library && (library.includes(".") || /\bimport\b/.test(code.split("\n")[line - 1] ?? "")))
      return `${file} needs the package ${library}, which is not in the submission's source or libraries, or in ${installed}.`;
    if (COMPILER_SAYS_NEWER.test(message))
      return `${placeOf(error)} needs a newer JDK than this computer's ${installed}: ${message}`;
    // Text in a string is no syntax, but the quotes of a text block are.
    const bare = code.includes('"""') ? `${source?.bare}"""` : (source?.bare ?? "");
    const newer = SYNTAX_SINCE.findLast(([since, syntax]) => since > jdk.version && syntax.test(bare));
    if (newer) return `${file} seems to need JDK ${newer[0]} or later, and this computer has ${installed}.`;
  }
  if (/class file has wrong version/.test(messages))
    return `A library needs a newer JDK than this computer's ${installed}.`;
  const unknown = unknownNames(messages);
  const calls = errors.filter(({ message }) => NO_OVERLOAD.test(message));
  if (errors.some((error) => !calls.includes(error) && !error.message.startsWith("cannot find symbol")))
    return undefined;
  const ownTypes = typesIn(files);
  if (allMatches(messages, OWNER_OF_OVERLOAD).some((owner) => ownTypes.includes(owner))) return undefined;
  if (unknown.length > 0 && (await hasOwnMistake(unknown, files, (types) => describe(types, jdk, tools))))
    return undefined;
  if (calls.length > 0)
    return `${placeOf(calls[0])} does not compile with this computer's ${installed}: ${calls[0].message.replace(/;$/, "")}. A newer JDK may accept these arguments.`;
  if (unknown.length === 0) return undefined;
  return `${placeOf(errors[0])} uses ${unknown[0].name}, which is not in the submission or in this computer's ${installed}. It may need a newer JDK, a library or a missing file.`;
}

const placeOf = ({ file, line }: CompileError) => `${file}, line ${line},`;

interface Unknown {
  readonly kind: string;
  readonly name: string;
  /** The class or the package in which the compiler looked. */
  readonly owner: string;
}

const SYMBOL =
  /^ +symbol: +(\w+) ([^\s(<]+).*(?:\n +location: (?:variable \S+ of type|\w+) (?:\S+\.)?([^\s<.]+))?/gm;

const unknownNames = (messages: string): Unknown[] =>
  Array.from(messages.matchAll(SYMBOL), ([, kind, name, owner = ""]) => ({ kind, name, owner }));

const typesIn = (files: readonly Outline[]) =>
  files.flatMap(({ bare }) => allMatches(bare, /\b(?:class|interface|enum|record)\s+([^\s<({]+)/g));

/** One name that no JDK or library could supply is enough, since the work then builds nowhere. */
async function hasOwnMistake(
  unknown: readonly Unknown[],
  files: readonly Outline[],
  describe: (types: readonly string[]) => Promise<string>,
): Promise<boolean> {
  const code = files.map(({ bare }) => bare).join("\n");
  const ownTypes = typesIn(files);
  const isType = ({ kind, name }: Unknown) =>
    kind === "class" || (kind === "variable" && /^[A-Z]\w*$/.test(name) && code.includes(`${name}.`));
  const isOwn = (one: Unknown) =>
    isType(one)
      ? /^[a-z]/.test(one.name) || isMisspelling(one.name, [...ownTypes, "String", "System", "Scanner"])
      : !/^[A-Z]\w*$/.test(one.owner) || ownTypes.includes(one.owner);
  if (unknown.some(isOwn)) return true;
  const jdkClasses = await describe(unknown.map((one) => (isType(one) ? one.name : one.owner)));
  const members = allMatches(jdkClasses, /(\w+)[(;]/g);
  return unknown.some((one) =>
    isType(one)
      ? new RegExp(`(class|interface) [a-z.]+\\.${one.name}\\b`).test(jdkClasses)
      : isMisspelling(one.name, members),
  );
}

/** What the installed JDK says of its classes with these names: their declarations and their members. */
async function describe(types: readonly string[], { java }: Jdk, tools: Tools): Promise<string> {
  const names = [...new Set(types)]
    .filter((type) => /^\w+$/.test(type))
    .flatMap((type) => USUAL_PACKAGES.map((name) => `${name}.${type}`));
  const javap = java === "java" ? "javap" : join(dirname(java), "javap");
  return (await tools.run([javap, "-public", ...names]).catch(() => undefined))?.output ?? "";
}
