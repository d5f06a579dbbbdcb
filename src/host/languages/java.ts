import { mkdirSync, readFileSync } from "node:fs";
import { delimiter, join, posix } from "node:path";
import { IS_WINDOWS } from "../process-tree.ts";
import { aboveSourceFolder } from "../submission/choose-entry.ts";
import { allMatches, countBackupNames, type Source, stemOf, withAllUsed } from "../submission/sources.ts";
import {
  type BuildResult,
  type Entry,
  failureOf,
  missingTool,
  OUTPUT_FOLDER,
  type Project,
  type Toolchain,
  type Tools,
  unclearHere,
  writeOutput,
} from "../toolchain.ts";
import { withOptions } from "../waiting/hooks.ts";
import { withAgent } from "./support/java-agent.ts";
import { librariesIn } from "./support/java-libraries.ts";
import { excuseFor } from "./support/java-needs.ts";
import { fileDeclaring, filesUsedBy, type Outline, outlineOf } from "./support/java-outline.ts";
import { reviewEntry } from "./support/java-review.ts";
import { findJdk, quickStartOptions } from "./support/java-start.ts";
import LAUNCHER from "./support/TroveLauncher.java?raw";

const SAME_EVERYWHERE = [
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
const DRIVER_ARGUMENT = "--trove-driver";
/** `"cmd", "/c", "cls"` or `"cmd /c cls"`. Where there is no cmd, a command that does nothing takes its place. */
const CONSOLE_COMMAND = /"cmd(?:\.exe)?(?:" *, *"| +)\/c(?:" *, *"| +)(?:cls|pause|color|title)\b[^"\n]*"/gi;

/** What to start: a class's `main`, the driver on the class that it drives, or the first with the second in reserve. */
interface Start {
  readonly files: readonly Outline[];
  readonly main?: Outline["mains"][number];
  readonly driven?: Outline;
}

export const toolchain: Toolchain = {
  languages: ["java"],
  entries,
  review: reviewEntry,
  withHook: withAgent,
  withFixedLocale: (what) =>
    withOptions(what, ...SAME_EVERYWHERE.filter((option) => !what.command.includes(option))),
  locate(name, ask) {
    const settings = ask(`${name === "javac" ? "-J" : ""}-XshowSettings:properties`, "-version");
    return join(/java\.home = (.*?)(?:\/jre)?$/m.exec(settings)?.[1] ?? "", "bin", name);
  },
};

function entries(sources: readonly Source[], project: Project): Entry[] {
  const { files, root, driver } = project;
  const all = sources.map(outlineOf);
  const declared = files
    .filter((path) => /(^|\/)(MANIFEST\.MF|pom\.xml|build\.gradle(\.kts)?)$/i.test(path))
    .flatMap((path) =>
      allMatches(readFileSync(join(root, path), "utf8"), /main[-.]?class(?:Name|\.set)?\W+([\w.]+)/gi),
    );
  const withUsed = (file: Outline) => withAllUsed(file, (part, found) => filesUsedBy(part, found, all));

  function entryOf(file: Outline, main?: Start["main"]): Entry {
    const own = withUsed(file);
    const driven =
      driver &&
      (fileDeclaring(driver.drives, file.path, own) ?? fileDeclaring(driver.drives, file.path, all));
    const alone = driven && { files: withUsed(driven), driven };
    // The assignment asks for the driven class, so it is built even if `main` does not use it.
    const start: Start = { files: [...new Set([...own, ...(alone?.files ?? [])])], main, driven };
    // A `main` that is still empty does not mention the class, but belongs with it.
    const isIdle = !own.some(({ bare }) => /\bSystem\s*\.\s*in\b/.test(bare));
    return {
      source: file.source,
      className: main?.className ?? file.prefix + driver?.drives,
      parts: (isIdle ? start.files : own).map(({ source }) => source),
      home: aboveSourceFolder(packageRoot(file)),
      isDeclared: declared.includes(main?.className ?? ""),
      async build(tools, home) {
        const built = await build(tools, project, start, home);
        return alone && !alone.files.includes(file)
          ? orDriven(built, file, () => build(tools, project, alone, home))
          : built;
      },
    };
  }

  const withMain = all.flatMap((file) => file.mains.slice(0, 1).map((main) => entryOf(file, main)));
  const isDriven = ({ types, source }: Outline) =>
    types.some(({ name }) => name === driver?.drives) &&
    !withMain.some(({ parts }) => parts.includes(source));
  return [...withMain, ...all.filter(isDriven).map((file) => ({ ...entryOf(file), needsDriver: true }))];
}

/** A test, or a `main` that calls what is not written yet, does not keep the other classes from compiling. */
async function orDriven(built: BuildResult, main: Outline, buildDriven: () => Promise<BuildResult>) {
  if (built.kind !== "compile-error") return built;
  const isAhead = built.errors.every(
    ({ file, message }) =>
      file === main.path && (/^cannot find symbol/.test(message) || countBackupNames(stemOf(file)) > 0),
  );
  const driven = isAhead ? await buildDriven() : built;
  if (driven.kind !== "built") return built;
  const [{ file, line, message }] = built.errors;
  return { ...driven, notes: [`${file} does not compile, and was left out: line ${line}, ${message}.`] };
}

function packageRoot({ path, prefix }: Outline): string {
  const folder = `/${posix.dirname(path)}/`;
  const packagePath = `/${prefix.replaceAll(".", "/")}`;
  return (folder.endsWith(packagePath) ? folder.slice(1, -packagePath.length) : folder.slice(1, -1)) || ".";
}

async function build(
  tools: Tools,
  project: Project,
  { files, main, driven }: Start,
  home: string,
): Promise<BuildResult> {
  const jdk = await findJdk(tools);
  if (!jdk) return missingTool("java", "JDK (javac)");
  const { root, driver } = project;
  const compact = files.find(({ isCompact }) => isCompact);
  if (compact && jdk.version < 25) {
    return unclearHere(
      `${compact.path} has its main outside any class, which needs JDK 25, and this is JDK ${jdk.version}.`,
    );
  }
  // Copies take the name of their public class, as javac demands, each in a folder that says which file it is.
  const texts = files.map(({ types, path, text }, index) => {
    const name = types.find(({ isPublic }) => isPublic)?.name ?? stemOf(path);
    return [`${index}/${name}.java`, IS_WINDOWS ? text : text.replace(CONSOLE_COMMAND, '"true"')];
  });
  const isLaunched = driver !== undefined || !main?.isUsual;
  if (isLaunched) texts.push(["TroveLauncher.java", LAUNCHER]);
  if (driver) texts.push(["TroveDriver.java", driver.source]);
  for (const [path, text] of texts) writeOutput(project, path, text);
  const classes = join(root, OUTPUT_FOLDER, "classes");
  mkdirSync(classes, { recursive: true });
  const paths = texts.map(([path]) => path);
  const jvmOptions = [...(await quickStartOptions(tools, jdk)), ...SAME_EVERYWHERE];
  const handedIn = project.sources.filter(({ language }) => language === "java").map(outlineOf);
  const libraries = librariesIn(project, handedIn);
  const jars = libraries.map((path) => join(root, path));
  const compiled = await tools.run(
    [
      "javac",
      ...jvmOptions.map((option) => `-J${option}`),
      ...JAVAC_OPTIONS,
      "-cp",
      ["classes", ...jars].join(delimiter),
      "-d",
      "classes",
      ...paths,
    ],
    join(root, OUTPUT_FOLDER),
    jars,
  );
  if (!compiled.succeeded) {
    const errors = errorsIn(compiled.errorOutput, files);
    const excuse = await excuseFor({ errors, messages: compiled.errorOutput, files: handedIn }, jdk, tools);
    const failure = failureOf(errors, compiled);
    return failure.kind === "compile-error" ? { ...failure, excuse } : failure;
  }

  const sourceRoot = posix.relative(home, packageRoot(files[0])) || ".";
  // After the fresh classes come the folders in which a program looks for its resources.
  const classPath = [classes, ...jars, sourceRoot, `${sourceRoot}/../resources`].join(delimiter);
  const launcher = [
    ...(main ? [`-Dtrove.main=${main.className}`] : []),
    ...(driver ? [`-Dtrove.driven=${driven?.prefix ?? ""}${driver.drives}`] : []),
    "TroveLauncher",
  ];
  return {
    kind: "built",
    command: [
      jdk.java,
      ...jvmOptions,
      "-cp",
      classPath,
      ...(main && !isLaunched ? [main.className] : launcher),
    ],
    notes: libraries.map((path) => `${path} is used as a library.`),
    driverArguments: driver && main ? [DRIVER_ARGUMENT] : undefined,
  };
}

const ERROR = /^(\d+)[\\/].*\.java:(\d+): error: (.*)(?:\n.*\n.*\^\n +symbol: +(.*))?/gm;

function errorsIn(messages: string, files: readonly Outline[]) {
  return Array.from(messages.matchAll(ERROR), ([, index, line, message, symbol]) => ({
    file: files[Number(index)].path,
    line: Number(line),
    message: symbol ? `${message}: ${symbol}` : message,
  }));
}
