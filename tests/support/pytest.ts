import { spawnSync } from "node:child_process";

export const hasPytest = ["python3", "/usr/bin/python3"].some(
  (python) => spawnSync(python, ["-c", "import pytest"]).status === 0,
);
