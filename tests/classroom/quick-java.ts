import { BUILDS_BEFORE_START, compileInDaemon } from "../../src/host/languages/support/java-daemon.ts";
import { findJdk } from "../../src/host/languages/support/java-start.ts";

/** For a JVM that a test starts itself, and that runs only for a moment. */
export const QUICK_JVM = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];
export const QUICK_JAVAC = QUICK_JVM.map((option) => `-J${option}`);

/** A host's first few builds each start a javac. These empty ones take their place, so that one javac does the rest. */
export async function useOneJavac(host) {
  const jdk = await findJdk(host);
  const empty = { jvmOptions: [], args: [], sources: [], classes: "" };
  for (let build = 0; build < BUILDS_BEFORE_START; build++) await compileInDaemon(host, jdk, empty);
}
