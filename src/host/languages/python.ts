import { dirname, posix } from "node:path";
import { toolsOf } from "../../classroom/languages.ts";
import { allMatches, nearest, type Source, withAllUsed } from "../submission/sources.ts";
import {
  type BuildResult,
  type Entry,
  failureOf,
  missingTool,
  needsLibrary,
  OUTPUT_FOLDER,
  type Project,
  type Toolchain,
  type Tools,
  unclearHere,
  writeOutput,
} from "../toolchain.ts";
import { addTo, withVariables } from "../waiting/hooks.ts";
import CHECK_SOURCES from "./support/check.py?raw";
import HOOK from "./support/hook.py?raw";
import { imitateConsole } from "./support/python-console.ts";

/** The interpreter's own path saves going through a launcher or a version manager at every run. */
const WHERE_IS_PYTHON =
  "import sys; assert sys.version_info[0] > 2; sys.stdout.buffer.write(sys.executable.encode())";
/** A line at the margin that does more than define or import something. */
const STATEMENT =
  /^(?!(def|class|import|from|async)\b)(if|while|for|try|with|[\w.]+ *\(|.*= *.*\binput *\()/m;

const DECLARED_ENCODING = /^((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+/;

export const toolchain: Toolchain = {
  languages: ["python"],
  entries,
  adapt: (text) => text.replace(DECLARED_ENCODING, "$1utf-8"),
  locate: (_, ask) => ask("-c", WHERE_IS_PYTHON),
  async withHook(what, tools) {
    const hooks = dirname(tools.sharedFile("python/sitecustomize.py", HOOK));
    return withVariables(what, { TROVE_HOOK: "1", PYTHONPATH: addTo(what, "PYTHONPATH", hooks) });
  },
};

function entries(sources: readonly Source[], project: Project): Entry[] {
  const starts = sources.filter(({ bare }) => project.startsAnywhere || STATEMENT.test(bare));
  return (starts.length > 0 ? starts : sources).map((source) => {
    const parts = withAllUsed(source, (part) => importedBy(part, sources));
    const home = importRoot(source, project);
    return { source, parts, home, build: (tools, folder) => build(tools, project, parts, folder) };
  });
}

function importedBy({ path, bare }: Source, sources: readonly Source[]): Source[] {
  const lists = Array.from(bare.matchAll(/^[ \t]*(?:from +([\w.]+) +)?import +\(?([\w., ]*)/gm));
  const modules = lists.flatMap(([, from = "", names]) => [
    from,
    ...names.split(",").map((name) => `${from}.${name.trim().split(" ")[0]}`),
  ]);
  return modules.flatMap((module) => {
    const file = module.replace(/^\.+/, "").replaceAll(".", "/");
    const isModule = (other: Source) =>
      [".py", "/__init__.py"].some((end) => `/${other.path}`.endsWith(`/${file}${end}`));
    return nearest(path, sources.filter(isModule)) ?? [];
  });
}

/** A file that imports from its own package has to be started as a module, from above that package. */
function importRoot({ path, bare }: Source, { files }: Project): string {
  const folder = posix.dirname(path);
  const imported = allMatches(bare, /^[ \t]*(?:from|import) +(\.|\w+(?=\.| +import))/gm);
  const name = posix.basename(folder);
  const isSibling = files.some(
    (file) => file === `${folder}/${name}.py` || file.startsWith(`${folder}/${name}/`),
  );
  return imported.includes(".") || (imported.includes(name) && !isSibling) ? posix.dirname(folder) : folder;
}

async function build(
  tools: Tools,
  project: Project,
  parts: readonly Source[],
  home: string,
): Promise<BuildResult> {
  const tool = await tools.find(toolsOf("python"), ["-c", WHERE_IS_PYTHON]);
  if (!tool) return missingTool("python", "Python 3");
  const python = tool.output;
  const toolVersion = (await tools.find([python], ["--version"]))?.output.trim() ?? "Python";
  const [{ path }] = parts;
  const root = importRoot(parts[0], project);
  imitateConsole(project, parts, root);
  writeOutput(project, "check.py", CHECK_SOURCES);
  const paths = parts.map((part) => part.path);
  const checked = await tools.run(
    [python, "-X", "utf8", `${OUTPUT_FOLDER}/check.py`, root, ...paths],
    project.root,
  );
  if (!checked.succeeded) {
    const [, kind, file, line, message] = /^(\w+)\t(.*)\t(\d+)\t(.*)/.exec(checked.output) ?? [];
    if (kind === "import") return needsLibrary(file, `the module ${message}`, toolVersion);
    if (kind === "newer")
      return unclearHere(
        `${file}, line ${line}, may need a newer Python than this computer's ${toolVersion}: ${message}.`,
      );
    return failureOf(kind ? [{ file, line: Number(line), message }] : [], checked);
  }
  const module = posix
    .relative(root, path)
    .replace(/\.\w+$/, "")
    .replaceAll("/", ".");
  // A run has a home folder of its own, and must still find what `pip install --user` has installed.
  const packages = await tools.find([python], ["-c", "import site; print(site.getuserbase())"]);
  const isModule = root !== posix.dirname(path);
  return {
    kind: "built",
    toolVersion,
    command: [python, ...(isModule ? ["-m", module] : [`./${posix.relative(home, path)}`])],
    environment: {
      ...(packages && { PYTHONUSERBASE: packages.output.trim() }),
      ...(isModule && root !== home && { PYTHONPATH: posix.relative(home, root) }),
    },
  };
}
