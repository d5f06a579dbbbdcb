// Runs the commands of the guides as a reader would: one after the other, in one folder.
import { spawnSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { isInstalled } from "./support/installed.ts";
import { scratchFolder, TROVE } from "./support/trove.ts";
import { trove } from "./support/warm.ts";

const GUIDES = ["games", "terminal", "levels", "search", "marking", "teaching", "assignments"];
/** These wait for a person or need other tools, or they have tests of their own. */
const NOT_RUN =
  /trove (web|sample|assignment gradescope)\b|trove hunt\s+#|stones --load|--play|--dialogue|ruby|\.java|COPY|> maze.txt|\| trove/;

const blocksOf = (page, language) =>
  [...readFileSync(page, "utf8").matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, "gm"))].map(
    ([, text]) => text,
  );

const commandsOf = (page) =>
  blocksOf(page, "sh")
    .flatMap((block) => block.split("\n"))
    .filter((line) => line.startsWith("trove") && !NOT_RUN.test(line))
    .map((line) => line.replace(/\s+#.*| --keys/g, "").replace("--count 30", "--count 2"));

const A_SHORT_GAME = "6\n1\nAda\nr\n";
const SUM = 'print("The sum is", int(input()) + int(input()))\n';
/** Work that does not build gets its verdict without dozens of games. */
const UNFINISHED = "print(input()\n";
const zipOf = (path, text = SUM) => zipSync({ [path]: strToU8(text) });

/** The files that the guides take the reader to have. */
function readersFiles(page) {
  const [sum] = blocksOf("docs/assignments.md", "yaml");
  return {
    "maze.txt": ["**************", "*@          $*", "*            *", "**************"].join("\n"),
    "sum.yaml": `${sum}model: sum.py\n`,
    "greeter.yaml": sum,
    ...(page === "docs/marking.md" ? { "main.py": UNFINISHED } : { "sum.py": SUM, "model.py": SUM }),
    "a1.jar": zipOf("main.py", UNFINISHED),
    "class.zip": zipOf("ada/main.py"),
    "submissions.zip": zipOf("ada/main.py"),
    "class.csv": "name,submitted\nada,2027-10-03 10:00\n",
  };
}

/** Only a game, which reads its moves, and a line with quotes or a file as its input need a shell and a new process. */
function run(command, cwd) {
  if (!/^trove (stones|pacman|hunt)\b|["'<]/.test(command)) {
    const [words, target] = command.split(" > ");
    const ran = trove(words.split(/ +/).slice(1), { cwd });
    if (target) writeFileSync(join(cwd, target), ran.stdout);
    return ran;
  }
  return spawnSync("sh", ["-c", `trove() { "$NODE" "$TROVE" "$@"; }; ${command}`], {
    cwd,
    env: { ...process.env, NODE: process.execPath, TROVE },
    input: A_SHORT_GAME,
    encoding: "utf8",
  });
}

test
  .runIf(process.platform !== "win32" && isInstalled("python3"))
  .each(["README.md", ...GUIDES.map((name) => `docs/${name}.md`)])("the commands of %s work", (page) => {
  const cwd = scratchFolder(readersFiles(page));
  const commands = commandsOf(page);
  expect(commands.length).toBeGreaterThan(1);
  for (const command of commands) {
    const { status, stderr } = run(command, cwd);
    // The Java starter is slow to mark and has a test of its own, so the next commands do not find it.
    rmSync(join(cwd, "work"), { recursive: true, force: true });
    // 1 is a verdict on the work, and 2 a command that is wrong.
    expect([0, 1], `${command}\n${stderr}`).toContain(status);
    expect(stderr, command).not.toContain("error:");
  }
});
