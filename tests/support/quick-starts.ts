// The tests start many small programs, so what slows each start is taken out of their way.
import { existsSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { makeTemporaryFolder } from "../../src/host/temporary-folder.ts";

const SYSTEM_PYTHON = "/usr/bin/python3";

export function setup() {
  // Node parses these certificates at every start, and no test leaves the machine.
  delete process.env.NODE_EXTRA_CA_CERTS;

  // A version manager's Python can take several times as long to start. On macOS this path may only offer to install one.
  if (process.platform !== "linux" || !existsSync(SYSTEM_PYTHON)) return undefined;
  const folder = makeTemporaryFolder("trove-python-");
  symlinkSync(SYSTEM_PYTHON, join(folder.path, "python3"));
  process.env.PATH = `${folder.path}${delimiter}${process.env.PATH}`;
  return folder.close;
}
