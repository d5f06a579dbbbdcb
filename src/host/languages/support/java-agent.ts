import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { zipSync } from "fflate";
import type { Launch } from "../../launch.ts";
import type { Tools } from "../../toolchain.ts";
import { withOptions } from "../../waiting/hooks.ts";
import HOOK from "./TroveHook.java?raw";

/** Java's hook is an agent, which has to be compiled first. Without a compiler there is none. */
export async function withAgent(what: Launch, tools: Tools): Promise<Launch | undefined> {
  const [java] = what.command;
  const javac = basename(java) === java ? "javac" : join(dirname(java), "javac");
  const agent = await tools.remember("Java agent", async () => {
    const source = tools.sharedFile("agent/TroveHook.java", HOOK);
    const command = [javac, "-nowarn", "-source", "8", "-target", "8", source];
    const compiled = await tools.run(command, dirname(source)).catch(() => undefined);
    if (!compiled?.succeeded) return undefined;
    const contents = {
      "META-INF/MANIFEST.MF": Buffer.from("Premain-Class: TroveHook\n"),
      "TroveHook.class": readFileSync(source.replace(/java$/, "class")),
    };
    return tools.sharedFile("hook.jar", zipSync(contents));
  });
  return agent === undefined ? undefined : withOptions(what, `-javaagent:${agent}`);
}
