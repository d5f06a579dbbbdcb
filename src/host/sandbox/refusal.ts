// Why there is no sandbox on this computer, and how to go on.
import { readFileSync } from "node:fs";
import { ProblemError } from "../../core/problem.ts";
import { orElse } from "../process-tree.ts";

const GUIDE = "See docs/sandbox.md.";
const WAY_OUT =
  "If you trust the programs, add --no-sandbox. They can then read, change and delete your files.";

export class SandboxRefusal extends ProblemError {
  /** `reason` has the cause and the advice, for a command that offers no way to do without a sandbox. */
  constructor(readonly reason: string) {
    const message = `Nothing was run, because the sandbox that protects your files cannot start. ${reason} ${WAY_OUT}`;
    super({ code: "cannot-start", message });
  }
}

const refusal = (cause: string, advice: string) => new SandboxRefusal(`${cause} ${advice} ${GUIDE}`);

export function notLinux(platform: string): ProblemError {
  return platform === "win32"
    ? refusal(
        "It needs Linux, and this is Windows.",
        'Run "wsl --install -d Debian", install Node, bubblewrap and Trovekit in Debian, and mark there. Docker also works.',
      )
    : refusal(
        `It needs Linux, and this is ${platform === "darwin" ? "macOS" : platform}.`,
        "Install Docker, and mark in a Linux container.",
      );
}

export const notInstalled = () =>
  refusal(
    "The program bubblewrap is not installed.",
    'Install it, for example with "sudo apt install bubblewrap" or "sudo dnf install bubblewrap".',
  );

const APPARMOR_SWITCH = "/proc/sys/kernel/apparmor_restrict_unprivileged_userns";
const hasAppArmorRule = () => orElse(() => readFileSync(APPARMOR_SWITCH, "utf8").trim() === "1", false);

export const notWorking = (said: string, isRestricted = hasAppArmorRule()) =>
  refusal(
    `The program bubblewrap does not work on this computer (${said}).`,
    isRestricted
      ? "Ubuntu 24.04 and later need an AppArmor profile for it, which you add once."
      : "It needs user namespaces, which a container or the system's settings may forbid.",
  );
