// One run of javac, on a student's files and any of the marker's own.

import { mkdirSync } from "node:fs";
import { delimiter, join, posix } from "node:path";
import type { CompileError } from "../../../classroom/marking/result.ts";
import { IS_WINDOWS } from "../../process-tree.ts";
import { stemOf } from "../../submission/sources.ts";
import {
  type Failure,
  failureOf,
  OUTPUT_FOLDER,
  type Project,
  type Tools,
  writeOutput,
} from "../../toolchain.ts";
import { compileInDaemon } from "./java-daemon.ts";
import { librariesIn } from "./java-libraries.ts";
import { excuseFor } from "./java-needs.ts";
import { type Outline, outlineOf } from "./java-outline.ts";
import { type Jdk, quickStartOptions } from "./java-start.ts";

export const SAME_EVERYWHERE = [
  "-Dfile.encoding=UTF-8",
  "-Dstdout.encoding=UTF-8",
  "-Dstderr.encoding=UTF-8",
  "-Dstdin.encoding=UTF-8",
  // English in Germany has decimal commas too, and Windows sets the formats apart from the language.
  ...["", ".format"].flatMap((kind) => [`-Duser.language${kind}=en`, `-Duser.country${kind}=US`]),
  "-Duser.timezone=UTC",
];
const JAVAC_OPTIONS = [
  ...["-encoding", "UTF-8", "-proc:none", "-nowarn"],
  // Joining strings the newer way costs each run a tenth of a second.
  "-XDstringConcat=inline",
];
/** `"cmd", "/c", "cls"` or `"cmd /c cls"`. Where there is no cmd, a command that does nothing takes its place. */
const CONSOLE_COMMAND = /"cmd(?:\.exe)?(?:" *, *"| +)\/c(?:" *, *"| +)(?:cls|pause|color|title)\b[^"\n]*"/gi;

interface Compiling {
  readonly files: readonly Outline[];
  /** The marker's own sources. */
  readonly texts: readonly (readonly [path: string, text: string])[];
  readonly options?: readonly string[];
  /** The marker's own libraries, which come before the student's. */
  readonly jars?: readonly string[];
}

export async function compileJava(
  tools: Tools,
  project: Project,
  jdk: Jdk,
  { files, texts, options = [], jars: given = [] }: Compiling,
) {
  const { root } = project;
  // Copies take the name of their public class, as javac demands, each in a folder that says which file it is.
  const copies = files.map(({ types, path, text }, index) => {
    const name = types.find(({ isPublic }) => isPublic)?.name ?? stemOf(path);
    return [`${index}/${name}.java`, IS_WINDOWS ? text : text.replace(CONSOLE_COMMAND, '"true"')] as const;
  });
  const sources = [...copies, ...texts];
  for (const [path, text] of sources) writeOutput(project, path, text);
  const classes = join(root, OUTPUT_FOLDER, "classes");
  mkdirSync(classes, { recursive: true });
  const jvmOptions = [...(await quickStartOptions(tools, jdk)), ...SAME_EVERYWHERE];
  const handedIn = project.sources.filter(({ language }) => language === "java").map(outlineOf);
  const libraries = librariesIn(project, handedIn);
  const jars = [...given, ...libraries.map((path) => join(root, path))];
  const args = [
    ...[...JAVAC_OPTIONS, ...options, "-cp", ["classes", ...jars].join(delimiter)],
    ...["-d", "classes", ...sources.map(([path]) => path)],
  ];
  // The daemon can read no JAR, so that it keeps nothing of one student's for the next.
  const quick =
    jars.length === 0 && (await compileInDaemon(tools, jdk, { jvmOptions, args, sources, classes }));
  const javac = ["javac", ...jvmOptions.map((option) => `-J${option}`), ...args];
  const compiled = quick || (await tools.run(javac, join(root, OUTPUT_FOLDER), jars));
  return {
    ...compiled,
    ...{ classes, jvmOptions, libraries },
    /** Those in the student's files. */
    errors: errorsIn(compiled.errorOutput, files),
    async failureOf(errors: readonly CompileError[], messages = compiled.errorOutput): Promise<Failure> {
      const excuse = await excuseFor({ errors, messages, files: handedIn }, jdk, tools);
      const failure = failureOf(errors, { ...compiled, errorOutput: messages });
      return failure.kind === "compile-error" ? { ...failure, excuse } : failure;
    },
    /** For a program that starts in that file, and runs in that folder. */
    classPath(start: Outline, home: string): string {
      const sourceRoot = posix.relative(home, packageRoot(start)) || ".";
      // After the fresh classes come the folders in which a program looks for its resources.
      return [classes, ...jars, sourceRoot, `${sourceRoot}/../resources`].join(delimiter);
    },
  };
}

export function packageRoot({ path, prefix }: Outline): string {
  const folder = `/${posix.dirname(path)}/`;
  const packagePath = `/${prefix.replaceAll(".", "/")}`;
  return (folder.endsWith(packagePath) ? folder.slice(1, -packagePath.length) : folder.slice(1, -1)) || ".";
}

const ERROR = /^(\d+)[\\/].*\.java:(\d+): error: (.*)(?:\n.*\n.*\^\n +symbol: +(.*))?/gm;

function errorsIn(messages: string, files: readonly Outline[]) {
  return Array.from(messages.matchAll(ERROR), ([, index, line, message, symbol]) => ({
    file: files[Number(index)].path,
    line: Number(line),
    message: symbol ? `${message}: ${symbol}` : message,
  }));
}
