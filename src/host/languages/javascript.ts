import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join, posix } from "node:path";
import { aboveSourceFolder } from "../submission/choose-entry.ts";
import { allMatches, type Source, withAllUsed } from "../submission/sources.ts";
import {
  type BuildResult,
  type Entry,
  type Failure,
  failureOf,
  needsLibrary,
  type Project,
  type Toolchain,
  type Tools,
  unclear,
  unclearHere,
  writeOutput,
} from "../toolchain.ts";
import { withOptions } from "../waiting/hooks.ts";
import HOOK from "./support/hook.cjs?raw";
import PAUSED_INPUT from "./support/paused-input.cjs?raw";

const NODE = `Node ${process.versions.node}`;
const IMPORT = /(?:\brequire\s*\(|\bimport\s*\(?|\bfrom)\s*["']([^"'\n]+)["']/g;
const MODULE_SYNTAX = /^\s*(import\s*[\w{*]|import\s+;?$|export\s)|\bimport\.meta\b/m;
/** An older Node takes these for plain mistakes: `using`, and flags inside a regular expression. */
const NEWER_SYNTAX = /\busing +\w+ *=|\(\?[ims]*-?[ims]+:/;
/** These go past standard input, to the keyboard of whoever is marking. */
const READ_THE_TERMINAL = ["prompt-sync", "readline-sync"];

export const toolchain: Toolchain = {
  languages: ["javascript"],
  entries,
  locate: (_, ask) => ask("-p", "process.execPath"),
  withHook: async (what, tools) => withOptions(what, "--require", tools.sharedFile("hook.cjs", HOOK)),
  asAtTerminal: (what, tools) =>
    withOptions(what, "--require", tools.sharedFile("paused-input.cjs", PAUSED_INPUT)),
};

function entries(sources: readonly Source[], project: Project): Entry[] {
  const manifests = project.files
    .filter((path) => posix.basename(path) === "package.json")
    .map((path) => ({ folder: posix.dirname(path), text: readFileSync(join(project.root, path), "utf8") }));
  const declared = manifests.flatMap(({ folder, text }) =>
    allMatches(text, /"start"\s*:\s*"node (?:-\S+ )*([^"\s]+)/g).map((path) => posix.join(folder, path)),
  );
  const importedBy = ({ path, code }: Source) =>
    allMatches(code, IMPORT).flatMap((name) => {
      const file = posix.join(posix.dirname(path), name);
      return sources.filter((other) => ["", ".js", "/index.js"].some((end) => other.path === file + end));
    });
  return sources.map((source) => {
    const parts = withAllUsed(source, importedBy);
    const home = aboveSourceFolder(posix.dirname(source.path));
    const isDeclared = declared.includes(source.path);
    return {
      source,
      parts,
      home,
      isDeclared,
      build: (tools, folder) => build(tools, project, parts, folder),
    };
  });
}

async function build(
  tools: Tools,
  project: Project,
  parts: readonly Source[],
  home: string,
): Promise<BuildResult> {
  const [entry] = parts;
  for (const part of parts) {
    const failure = unmetNeed(project, part) ?? (await syntaxError(tools, project, part));
    if (failure) return failure;
  }
  // Without a manifest of its own, Node would heed one above the scratch folder.
  const manifest = join(project.root, "package.json");
  if (!existsSync(manifest)) writeFileSync(manifest, "{}");
  return {
    kind: "built",
    toolVersion: NODE,
    command: [process.execPath, "--no-warnings", `./${posix.relative(home, entry.path)}`],
  };
}

function unmetNeed({ root }: Project, { path, code, bare }: Source): Failure | undefined {
  const libraries = allMatches(code, IMPORT).filter(
    (name) => /^[@\w][\w./-]*$/.test(name) && !isBuiltin(name),
  );
  const direct = libraries.find((name) => READ_THE_TERMINAL.includes(name));
  if (direct)
    return unclear(`${path} reads the keyboard through ${direct}, which the marker cannot type into.`);
  const folders = path
    .split("/")
    .map((_, index, steps) => join(root, ...steps.slice(0, index), "node_modules"));
  const missing = libraries.find(
    (name) => !folders.some((folder) => existsSync(join(folder, name.split("/")[0]))),
  );
  if (missing) return needsLibrary(path, `the package ${missing}`, NODE);
  const usesPage = /\bdocument\.(getElement|querySelector|write|addEventListener)/.test(bare);
  const usesDialog = /(?<![.\w])prompt\s*\(/.test(bare) && !/\b(require|import|process)\b/.test(bare);
  return usesPage || usesDialog
    ? unclear(`${path} is written for a web page, not for a terminal.`)
    : undefined;
}

async function syntaxError(
  tools: Tools,
  project: Project,
  { path, text, bare }: Source,
): Promise<Failure | undefined> {
  // Node checks nothing in a `.js` file that turns out to be a module, so the copy's name says which it is.
  const check = (isModule: boolean) =>
    tools.run(
      [process.execPath, "--check", writeOutput(project, isModule ? "check.mjs" : "check.cjs", text)],
      project.root,
    );
  const isModule = MODULE_SYNTAX.test(bare);
  const checked = await check(isModule);
  if (checked.succeeded || (await check(!isModule)).succeeded) return undefined;
  const [, line, message] = /check\.[cm]js:(\d+)\n[\s\S]*^(SyntaxError: .*)/m.exec(checked.errorOutput) ?? [];
  if (message && NEWER_SYNTAX.test(text.split("\n")[Number(line) - 1] ?? ""))
    return unclearHere(
      `${path}, line ${line}, may need a newer version than this computer's ${NODE}: ${message}.`,
    );
  return failureOf(message ? [{ file: path, line: Number(line), message }] : [], checked);
}
