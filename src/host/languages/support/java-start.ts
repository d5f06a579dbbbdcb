// Most of the time that a Java submission takes goes on starting `javac` once, and `java` once for each run.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { cacheFolder } from "../../cache-folder.ts";
import { replaceFile } from "../../files.ts";
import { orElse } from "../../process-tree.ts";
import { makeTemporaryFolder } from "../../temporary-folder.ts";
import type { Tools } from "../../toolchain.ts";
import WARM_UP from "./TroveWarmUp.java?raw";

export type Jdk = NonNullable<Awaited<ReturnType<typeof findJdk>>>;

/** The `java` on the PATH is often an older one than `javac`, and could not run its classes. */
export async function findJdk(tools: Tools) {
  const settings = (await tools.find(["javac"], ["-J-XshowSettings:properties", "-version"]))?.errorOutput;
  if (settings === undefined) return undefined;
  const property = (name: string) => new RegExp(` ${name} = (.*)`).exec(settings)?.[1] ?? "";
  const bin = join(property("java.home"), "bin");
  return {
    java: isAbsolute(bin) && existsSync(bin) ? join(bin, "java") : "java",
    version: Number(/^(?:1\.)?(\d+)/.exec(property("java.specification.version"))?.[1]),
    isHotSpot: property("java.vm.name").includes("Server VM"),
    identity: ["java.home", "java.vm.version", "os.arch"].map(property).join(),
  };
}

/** Whether it takes the options that make Java start faster. */
export const isTunable = ({ isHotSpot, version }: Jdk) => isHotSpot && version >= 17;

/** A run lasts a moment, so the optimising compiler and a parallel collector only cost time. */
const FOR_EVERY_JDK = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];
const FROM_JDK_17 = [
  ...FOR_EVERY_JDK,
  // Some systems lack one of the options below, and the JVM would warn of that among the program's output.
  ...["-XX:+IgnoreUnrecognizedVMOptions", "-Xlog:disable"],
  // Maps the archive of classes as it is, without rewriting every address in it.
  ...["-XX:+UnlockDiagnosticVMOptions", "-XX:ArchiveRelocationMode=0"],
  "-XX:+UseTransparentHugePages",
  // Code that runs only while the JVM starts is not worth compiling.
  "-XX:CompileThresholdScaling=10",
];
/** Making an archive takes as long as several builds, so only a class pays for it, and a lone learner does not. */
const BUILDS_BEFORE_ARCHIVE = 4;

/**
 * The JVM's options for one build and its runs. Where they can, they name an archive of the JDK's own classes, ready
 * loaded. No student's code has a part in making it, and programs are given a copy, which the sandbox keeps read-only.
 */
export async function quickStartOptions(tools: Tools, jdk: Jdk): Promise<readonly string[]> {
  if (!isTunable(jdk)) return FOR_EVERY_JDK;
  const name = createHash("sha256")
    .update(`${jdk.identity} ${FROM_JDK_17} ${WARM_UP}`)
    .digest("hex")
    .slice(0, 16);
  const kept = join(cacheFolder(), "java", `${name}.jsa`);

  /** A damaged archive could crash a student's program, so the JVM checks it first. */
  async function share(file: string, archive: Uint8Array | undefined) {
    if (!archive) return undefined;
    const options = [...FROM_JDK_17, `-XX:SharedArchiveFile=${tools.sharedFile(file, archive)}`];
    const trial = await tools.run([
      jdk.java,
      ...options,
      "-Xshare:on",
      "-XX:+VerifySharedSpaces",
      "-version",
    ]);
    return trial.succeeded ? options : undefined;
  }

  const state = await tools.remember(kept, async () => ({
    builds: 0,
    options: await share(
      `kept-${name}.jsa`,
      orElse(() => readFileSync(kept), undefined),
    ),
  }));
  if (state && !state.options && state.builds++ === BUILDS_BEFORE_ARCHIVE) {
    const archive = await makeArchive(tools, jdk);
    state.options = await share(`new-${name}.jsa`, archive);
    if (archive && state.options) orElse(() => replaceFile(kept, archive), undefined);
  }
  return state?.options ?? FROM_JDK_17;
}

async function makeArchive(tools: Tools, { java }: Jdk): Promise<Uint8Array | undefined> {
  const { path, close } = makeTemporaryFolder();
  try {
    writeFileSync(join(path, "TroveWarmUp.java"), WARM_UP);
    // Given a source file, `java` compiles it first, so the list has the compiler's classes too.
    await tools.run([java, ...FROM_JDK_17, "-XX:DumpLoadedClassList=classes.txt", "TroveWarmUp.java"], path);
    const dump = ["-Xshare:dump", "-XX:SharedClassListFile=classes.txt", "-XX:SharedArchiveFile=classes.jsa"];
    const { succeeded } = await tools.run([java, "-Xmx256m", ...dump], path);
    return succeeded ? orElse(() => readFileSync(join(path, "classes.jsa")), undefined) : undefined;
  } finally {
    close();
  }
}
