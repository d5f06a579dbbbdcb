// The tests start thousands of small programs, so what slows each start is taken out of their way.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";

export function setup() {
  // Node parses these certificates at every start, and no test leaves the machine.
  delete process.env.NODE_EXTRA_CA_CERTS;

  // A version manager's shim takes longer to find Python than Python takes to start.
  const folders = (process.env.PATH ?? "").split(delimiter);
  const foundAt = folders.findIndex((folder) => existsSync(join(folder, "python3")));
  const python = spawnSync("python3", ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" });
  if (foundAt < 0 || python.status !== 0) return;
  process.env.PATH = folders.toSpliced(foundAt, 0, dirname(python.stdout.trim())).join(delimiter);
}
