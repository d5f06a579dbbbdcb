import { join, posix } from "node:path";
import { type Language, toolsOf } from "../../classroom/languages.ts";
import type { CompileError } from "../../classroom/marking/result.ts";
import { IS_WINDOWS } from "../process-tree.ts";
import { aboveSourceFolder } from "../submission/choose-entry.ts";
import {
  allMatches,
  countBackupNames,
  nearest,
  type Source,
  stemOf,
  withAllUsed,
} from "../submission/sources.ts";
import {
  type BuildResult,
  type Entry,
  failureOf,
  missingTool,
  OUTPUT_FOLDER,
  type Project,
  type Toolchain,
  type ToolResult,
  type Tools,
} from "../toolchain.ts";
import { CONSOLE_HEADERS, findIncluded, INCLUDE, imitateConsole } from "./support/c-console.ts";
import { beyondThisComputer, needsNewerCompiler } from "./support/c-needs.ts";

const MAIN = /\b(?:_t)?main\s*\([^()]*\)\s*(?:try\s*)?\{/;
const isHeader = ({ path }: Source) => /\.h\w*$/i.test(path);

/** Visual C++ and Apple's compiler let one standard header bring in many others. */
const IMPLIED_HEADERS = ["string", "vector", "limits", "algorithm", "climits", "cstring", "cmath"].flatMap(
  (name) => ["-include", name],
);
/** Newer compilers refuse what older ones, still common in classrooms, only warn of. */
const OLD_C = [
  "implicit-function-declaration",
  "implicit-int",
  "int-conversion",
  "incompatible-pointer-types",
  "return-type",
];
/**
 * The student's compiler is unknown, so a program that any of these dialects takes is right.
 * A case's code gets a header only if it needs it, since the header may hold a name that the student has taken.
 */
export const COMPILERS = {
  c: {
    options: ["-fcommon", ...OLD_C.map((warning) => `-Wno-${warning}`)],
    dialects: [["-std=gnu11"], ["-std=c11"], ["-std=gnu2x", "-include", "stdbool.h"]],
    inCases: {
      headers: {
        "stdio.h": /\b(f?printf|puts|putchar|scanf|NULL)\b/g,
        "stdlib.h": /\b([mc]alloc|free|exit|abs)\b/g,
        "string.h": /\b(str(n?cmp|n?cpy|len|cat)|mem(set|cpy|cmp))\b/g,
        "stdbool.h": /\b(bool|true|false)\b/g,
        "math.h": /\b(fabs|sqrt|pow)\b/g,
      },
      // Old C lets these pass, and the call would then give nonsense.
      strict: ["implicit-function-declaration", "int-conversion", "incompatible-pointer-types"],
      opening: "",
      linkage: "",
    },
  },
  "c++": {
    options: ["-fpermissive", "-Wno-narrowing", "-Wno-return-type"],
    dialects: [["-std=gnu++17"], ["-std=gnu++14", ...IMPLIED_HEADERS], ["-std=gnu++2a", ...IMPLIED_HEADERS]],
    inCases: {
      headers: {
        iostream: /^/g,
        cstdio: /\b(printf|puts)\b/g,
        string: /\bstring\b/g,
        vector: /\bvector\b/g,
        map: /\bmap\b/g,
        iomanip: /\b(setprecision|setw)\b/g,
        stdexcept: /\b(exception|\w+_(error|argument|range))\b/g,
      },
      strict: [],
      opening: "using namespace std;",
      linkage: 'extern "C"',
    },
  },
};

export const compiledAs = (language?: Language) => (language === "c++" ? language : "c");

export const toolchain: Toolchain = { languages: ["c", "c++"], entries };

function entries(sources: readonly Source[], project: Project): Entry[] {
  return sources
    .filter((source) => !isHeader(source) && MAIN.test(source.bare))
    .map((source) => {
      const { parts, home, sure, all } = layoutOf(source, sources);
      return { source, parts, home, build: (tools) => build(tools, project, parts, sure, all) };
    });
}

/** The files of the program that starts in this source. It surely needs the units in `sure`, and may need `all`. */
export function layoutOf(source: Source, sources: readonly Source[]) {
  const includedBy = (part: Source) =>
    allMatches(part.code, INCLUDE).flatMap((name) => findIncluded(part, name, sources) ?? []);
  const included = new Set(sources.flatMap(includedBy));
  const modules = sources.filter((part) => !isHeader(part) && !included.has(part) && !MAIN.test(part.bare));
  const implementing = (header: Source) =>
    nearest(
      header.path,
      modules.filter(({ path }) => stemOf(path).toLowerCase() === stemOf(header.path).toLowerCase()),
    );
  const uses = (part: Source) =>
    includedBy(part).flatMap((header) => [header, implementing(header) ?? header]);

  const home = aboveSourceFolder(posix.dirname(source.path));
  const sure = withAllUsed(source, uses);
  const isBeside = ({ path }: Source) =>
    (home === "." || path.startsWith(`${home}/`)) && countBackupNames(path) <= countBackupNames(source.path);
  const parts = [
    ...new Set([...sure, ...modules.filter(isBeside).flatMap((part) => withAllUsed(part, uses))]),
  ];
  const unitsOf = (some: Source[]) => some.filter((part) => part === source || modules.includes(part));
  return { parts, home, sure: unitsOf(sure), all: unitsOf(parts) };
}

async function build(
  tools: Tools,
  project: Project,
  parts: readonly Source[],
  sure: Source[],
  all: Source[],
): Promise<BuildResult> {
  const language = sure.some((unit) => unit.language === "c++") ? "c++" : "c";
  const names = toolsOf(language);
  const { options, dialects } = COMPILERS[language];
  const compiler = await tools.find(names, ["--version"]);
  if (!compiler) return missingTool(language, `compiler (${names[0]} or ${names[1]})`);
  const support = imitateConsole(project, parts);
  const program = join(project.root, OUTPUT_FOLDER, IS_WINDOWS ? "program.exe" : "program");
  const compile = (units: Source[], dialect: string[], objects: string[] = []) =>
    tools.run(
      [
        ...[compiler.name, "-w", ...options, ...dialect],
        ...objects,
        ...["-x", language, ...units.map(({ path }) => `./${path}`), ...support],
        ...["-o", program, "-lm", ...(IS_WINDOWS ? ["-static"] : ["-pthread"])],
      ],
      project.root,
    );

  const failures: ToolResult[] = [];
  // Visual C++ and an optimising compiler can link a plain `inline` function, which standard C does not promise.
  const hasInline = language === "c" && parts.some(({ bare }) => /\binline\b/.test(bare));
  for (const dialect of [...dialects, ...(hasInline ? [[...dialects[0], "-fgnu89-inline"]] : [])]) {
    let result = await compile(sure, dialect);
    // Only a function that is missing shows that a file without a header of its own belongs to the program.
    if (UNDEFINED.test(result.errorOutput) && all.length > sure.length) result = await compile(all, dialect);
    if (result.succeeded) return { kind: "built", command: [program] };
    failures.push(result);
  }
  // `g++ *.c *.cpp` takes every file for C++, as above. An IDE compiles each in its own language.
  const [inC, others] = [true, false].map((isC) => all.filter((unit) => (unit.language === "c") === isC));
  const objects =
    language === "c++" && inC.length > 0 && (await compileAsC(tools, project, compiler.name, inC));
  if (objects && (await compile(others, dialects[0], objects)).succeeded)
    return { kind: "built", command: [program] };

  const errors = errorsIn(failures[0].errorOutput, parts);
  const version = `${compiler.name} ${/\d+\.\d+\.\d+/.exec(compiler.output)?.[0] ?? ""}`.trim();
  const inNewest = errorsIn(failures[dialects.length - 1].errorOutput, parts);
  return (
    beyondThisComputer(errors, parts, version) ??
    needsNewerCompiler(inNewest, version) ??
    failureOf(errors, failures[0])
  );
}

/** Gives the object files, unless one does not compile. */
async function compileAsC(tools: Tools, { root }: Project, compiler: string, units: readonly Source[]) {
  const objects = units.map((_, index) => `${OUTPUT_FOLDER}/${index}.o`);
  const options = ["-w", ...COMPILERS.c.options, ...COMPILERS.c.dialects[0], ...CONSOLE_HEADERS];
  for (const [index, { path }] of units.entries()) {
    const command = [compiler, ...options, "-x", "c", "-c", `./${path}`, "-o", objects[index]];
    if (!(await tools.run(command, root)).succeeded) return undefined;
  }
  return objects;
}

export const UNDEFINED = /undefined reference to [`']([^'\n]+)'|^ +"_?([^"\n]+)", referenced from/m;

export function errorsIn(messages: string, parts: readonly Source[]): CompileError[] {
  const lines = messages.matchAll(/^(.+?):(\d+):(?:\d+:)? (?:fatal )?error: (.*)/gm);
  const errors = Array.from(lines, ([, file, line, message]) => ({
    file: posix.normalize(file),
    line: Number(line),
    message,
  }));
  const own = errors.filter(({ file }) => parts.some(({ path }) => path === file));
  const missing = UNDEFINED.exec(messages)?.slice(1).join("");
  if (own.length > 0 || !missing) return own;
  const mention = new RegExp(`\\b${/\w+(?=\(|$)/.exec(missing)?.[0]}\\b`);
  const { path, bare } = parts.find((part) => mention.test(part.bare)) ?? parts[0];
  const line = bare.split("\n").findIndex((text) => mention.test(text)) + 1;
  return [{ file: path, line: line || undefined, message: `undefined reference to '${missing}'` }];
}
