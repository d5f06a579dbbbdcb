// The tests start many small programs, so what slows each start is taken out of their way.
import { delimiter, dirname, join } from "node:path";
import { locate, onPath, searchPath } from "../../src/host/sandbox/tools.ts";

export function setup() {
  // Node parses these certificates at every start, and no test leaves the machine.
  delete process.env.NODE_EXTRA_CA_CERTS;

  // A version manager's shim takes longer to find Python than Python takes to start.
  const python = onPath("python3");
  if (!python) return;
  const folders = searchPath();
  const shimAt = folders.findIndex((folder) => python === join(folder, "python3"));
  process.env.PATH = folders.toSpliced(shimAt, 0, dirname(locate(python).program)).join(delimiter);
}
