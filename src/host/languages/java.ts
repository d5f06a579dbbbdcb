import { readFileSync } from "node:fs";
import { join } from "node:path";
import { aboveSourceFolder } from "../submission/choose-entry.ts";
import { allMatches, countBackupNames, type Source, stemOf, withAllUsed } from "../submission/sources.ts";
import {
  type BuildResult,
  type Entry,
  missingTool,
  type Project,
  type Toolchain,
  type Tools,
  unclearHere,
} from "../toolchain.ts";
import { withOptions } from "../waiting/hooks.ts";
import { withAgent } from "./support/java-agent.ts";
import { compileJava, packageRoot, SAME_EVERYWHERE } from "./support/java-compile.ts";
import { fileDeclaring, filesUsedBy, type Outline, outlineOf } from "./support/java-outline.ts";
import { reviewEntry } from "./support/java-review.ts";
import { findJdk } from "./support/java-start.ts";
import LAUNCHER from "./support/TroveLauncher.java?raw";

const DRIVER_ARGUMENT = "--trove-driver";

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

async function build(
  tools: Tools,
  project: Project,
  { files, main, driven }: Start,
  home: string,
): Promise<BuildResult> {
  const jdk = await findJdk(tools);
  if (!jdk) return missingTool("java", "JDK (javac)");
  const { driver } = project;
  const compact = files.find(({ isCompact }) => isCompact);
  if (compact && jdk.version < 25) {
    return unclearHere(
      `${compact.path} has its main outside any class, which needs JDK 25, and this is JDK ${jdk.version}.`,
    );
  }
  const texts: [path: string, text: string][] = [];
  const isLaunched = driver !== undefined || !main?.isUsual;
  if (isLaunched) texts.push(["TroveLauncher.java", LAUNCHER]);
  if (driver) texts.push(["TroveDriver.java", driver.source]);
  const compilation = await compileJava(tools, project, jdk, { files, texts });
  if (!compilation.succeeded) return compilation.failureOf(compilation.errors);

  const launcher = [
    ...(main ? [`-Dtrove.main=${main.className}`] : []),
    ...(driver ? [`-Dtrove.driven=${driven?.prefix ?? ""}${driver.drives}`] : []),
    "TroveLauncher",
  ];
  return {
    kind: "built",
    command: [
      jdk.java,
      ...compilation.jvmOptions,
      "-cp",
      compilation.classPath(files[0], home),
      ...(main && !isLaunched ? [main.className] : launcher),
    ],
    notes: compilation.libraries.map((path) => `${path} is used as a library.`),
    driverArguments: driver && main ? [DRIVER_ARGUMENT] : undefined,
  };
}
