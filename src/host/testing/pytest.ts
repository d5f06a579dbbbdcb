// The teacher's pytest tests. They lie outside the work, so none of the student's settings or test files is read.
import { join, posix } from "node:path";
import { toolsOf } from "../../classroom/languages.ts";
import { EnvironmentFault } from "../../classroom/marking/remarks.ts";
import type { TestName, TestOutcome } from "../../classroom/program.ts";
import { quote } from "../../core/text.ts";
import { replaceFile } from "../files.ts";
import { copyFolder } from "../scratch-copy.ts";
import { allMatches, countBackupNames } from "../submission/sources.ts";
import { makeTemporaryFolder } from "../temporary-folder.ts";
import { flagUnlisted, outcomeOf, type Reported, runForReport, type Testing } from "./report.ts";
import RUNNER from "./run_pytest.py?raw";

/** Debian installs pytest for its own Python, which need not be the first on the PATH. */
const SYSTEM_PYTHON = "/usr/bin/python3";
const WHERE_IS_PYTEST = "import pytest, site, sys; print(sys.executable); print(site.getuserbase())";
const NO_PYTEST =
  'This computer has no pytest. Install it ("pip install pytest", or "apt install python3-pytest"), and mark again.';

const moduleOf = ({ file }: TestName) => file.replace(/\.py$/, "").replaceAll("/", ".");
const isOf = ({ className, name }: Reported, test: TestName) =>
  className === [moduleOf(test), ...test.classes].join(".") && name.replace(/\[.*/s, "") === test.name;

export async function runPytest(testing: Testing): Promise<TestOutcome[]> {
  const { work, suite, host } = testing;
  const found = await host.find([...toolsOf("python"), SYSTEM_PYTHON], ["-c", WHERE_IS_PYTEST]);
  if (!found) throw new EnvironmentFault(NO_PYTEST);
  const [python, userBase] = found.output.split(/\r?\n/);
  const [own, copy] = [makeTemporaryFolder(), copyFolder(work.root, false)];
  try {
    const folder = join(own.path, "tests");
    replaceFile(join(own.path, "run.py"), RUNNER);
    for (const { path, text } of [{ path: "pytest.ini", text: "[pytest]\n" }, ...suite.files])
      replaceFile(join(folder, path), text);
    for (const { path, text } of work.sources) replaceFile(join(copy.path, path), text);
    const files = new Set(suite.tests.map(({ file }) => file));
    const seconds = `${suite.timeoutMilliseconds / 1000}`;
    const report = await runForReport(
      {
        command: [python, "-B", join(own.path, "run.py"), seconds, folder, ...files],
        folder: join(copy.path, homeOf(testing)),
        readable: [own.path],
        environment: { PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1", PYTHONUSERBASE: userBase },
      },
      testing,
    );
    if (typeof report === "string") return suite.tests.map(() => ({ cause: report }));
    flagMissingModule(report, testing);
    // A file that cannot be imported is reported once, in place of its tests.
    const isForFile = ({ className }: Reported) => className === "";
    flagUnlisted(
      report.filter((one) => !isForFile(one)),
      isOf,
      testing,
    );
    return suite.tests.map((test) =>
      outcomeOf(
        report.filter((one) => (isForFile(one) ? one.name === moduleOf(test) : isOf(one, test))),
        tidy,
      ),
    );
  } finally {
    own.close();
    copy.close();
  }
}

/** The folder in which the modules that the tests import are found. */
function homeOf({ work, suite, remarks }: Testing): string {
  const imported = suite.files.flatMap(({ text }) => allMatches(text, /^[ \t]*(?:from|import) +(\w+)/gm));
  const sources = work.sources.filter(({ language }) => language === "python");
  const fitting = sources.flatMap(({ path }) => {
    const parts = path.replace(/\.py$/, "").split("/");
    const at = parts.findLastIndex((part) => imported.includes(part));
    return at < 0 ? [] : parts.slice(0, at).join("/") || ".";
  });
  const doubt = (folder: string) =>
    100 * countBackupNames(folder) + (folder === "." ? 0 : folder.split("/").length);
  const all = new Set(fitting.length > 0 ? fitting : sources.map(({ path }) => posix.dirname(path)));
  const [best = ".", next] = [...all].sort((a, b) => doubt(a) - doubt(b));
  if (next !== undefined && doubt(next) === doubt(best))
    remarks.flag(`The tests ran in ${quote(best, 200)}, but the student may have meant ${quote(next, 200)}.`);
  return best;
}

function flagMissingModule(report: readonly Reported[], { suite, remarks }: Testing): void {
  const name = report
    .map(({ details = "" }) => /^E +ModuleNotFoundError: No module named '(.*)'/m.exec(details)?.[1])
    .find(Boolean);
  if (!name) return;
  const reason = `The tests need ${suite.isHidden ? "a module" : `the module ${quote(name)}`}, which is neither in the work nor installed on this computer.`;
  remarks.addFlag({ reason, isEnvironmentFault: true });
}

/** Without the folders of this run, and without the lines about Python's and pytest's own files. */
function tidy({ cause = "", details = "" }: Reported): TestOutcome {
  const lines = details
    .replace(/^(ImportError while importing|Hint: make sure|Traceback:).*\n/gm, "")
    .replace(
      /^(.*[\\/](_pytest|importlib|pluggy)[\\/].*|.*[\\/]ast\.py|<frozen .*>):\d+: in .*\n( {4}.*\n)*/gm,
      "",
    )
    .replace(/[^\s"'(]*[\\/](run[\\/]work|trove-[\w-]+[\\/]tests)[\\/]/g, "");
  const errors = allMatches(lines, /^E +(\w*(?:Error|Exception|Exit)\b.*)/gm);
  const said =
    cause === "collection failure" ? `The tests cannot load the program. ${errors.at(-1) ?? ""}` : cause;
  return {
    cause: said.replace(/^.*TookTooLong: /, "").replace(/ \(\S*[\\/]\S*\)$/, ""),
    details: lines.replace(/ \(\S+\.py\)$/gm, ""),
  };
}
