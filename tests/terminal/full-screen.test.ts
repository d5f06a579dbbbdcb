import { spawn, spawnSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { huntFile, pacmanFile } from "../support/games.ts";
import { scratchFolder, TROVE } from "../support/trove.ts";

// Node cannot open a pseudo-terminal, but Python's standard library can.
const IN_TERMINAL = "import pty, sys; pty.spawn(sys.argv[1:])";
const hasTerminal = spawnSync("python3", ["-c", "import pty"]).status === 0;
const [RIGHT, LEFT] = ["\u001b[C", "\u001b[D"];
const COLOUR = "\u001b[33";

function inTerminal(args, cwd, { env = {}, redirection = "" } = {}) {
  const script = `trap : INT; "$@" ${redirection}; echo "exit $?"; stty -a`;
  const child = spawn(
    "python3",
    ["-c", IN_TERMINAL, "sh", "-c", script, "sh", process.execPath, TROVE, ...args],
    {
      cwd,
      env: { ...process.env, TERM: "xterm", NO_COLOR: "", ...env },
    },
  );
  onTestFinished(() => void child.kill("SIGKILL"));
  let output = "";
  child.stdout.setEncoding("utf8").on("data", (text) => {
    output += text;
  });
  const screen = () => stripVTControlCharacters(output.slice(Math.max(0, output.lastIndexOf("\u001b[H"))));
  const shows = (text) => vi.waitFor(() => expect(screen()).toContain(text), { timeout: 60_000 });
  return {
    output: () => output,
    shows,
    press(keys, text) {
      child.stdin.write(keys);
      return shows(text);
    },
    /** Gives what was printed after the second screen was left. */
    async restored() {
      await shows("icanon");
      const [, after] = output.split("\u001b[?25h\u001b[?1049l");
      expect(after).toMatch(/\sicanon\s.*\secho\s/s);
      return after;
    },
  };
}

describe.runIf(hasTerminal)("in a terminal", () => {
  test("a search plays, pauses, steps back to its start and skips to its result", async () => {
    const terminal = inTerminal(["search", "caverns", "--method", "bfs"], scratchFolder());
    await terminal.shows("take the oldest cell");
    await terminal.press(" ", "Paused");
    await terminal.press(LEFT.repeat(100), "> frontier = [Pacman's cell]");
    await terminal.press(RIGHT, "it is the only cell in the frontier");
    await terminal.press("\r", "Moves: ");
    expect(await terminal.restored()).toMatch(/Breadth-first: Found a path of \d+ moves, the shortest/);
  });

  test("Pacman has arrows, undo, redo, restart and a hint, and ends against par", async () => {
    const cwd = scratchFolder({ "map.txt": "* @ $*" });
    const game = inTerminal(["pacman", "map.txt", "--keys", "--save", "game.json"], cwd);
    await game.shows("Par 2");
    await game.press(RIGHT, "Moves: 1.");
    await game.press("z", "Moves: 0.");
    await game.press("y", "Moves: 1.");
    await game.press("s", "Moves: 0.");
    await game.press(LEFT + LEFT, "The way left is blocked.");
    await game.press("h", "Hint: go right.");
    await game.press(RIGHT.repeat(3), "4 moves: 2 over par (2).");
    await game.press("q", "exit 0");
    await game.restored();
    expect(game.output()).toContain(COLOUR);
    expect(JSON.parse(readFileSync(join(cwd, "game.json"), "utf8")).moves).toBe("LRRR");
  });

  test("Stones asks its questions and is won at par, without colour under NO_COLOR", async () => {
    const game = inTerminal(["stones", "--keys"], scratchFolder(), { env: { NO_COLOR: "1" } });
    await game.shows("combination");
    await game.press("8\n30\nJill\n", "Par 25");
    await game.press("rprrrrdllprrdlllprrrdlprd", "You unlocked the treasure! 25 moves: par");
    await game.press("\u0003", "exit 130");
    await game.restored();
    expect(game.output()).not.toContain(COLOUR);
  });

  test("a map on standard input is played with the keyboard, which is let go at the end", async () => {
    const game = inTerminal(["pacman", "-", "--keys"], scratchFolder({ map: "@$" }), {
      redirection: "< map",
    });
    await game.shows("Not a regulation map");
    await game.press(RIGHT, "1 move: par");
    await game.press("q", "exit 0");
  });

  test("an error restores the terminal, and stays on the screen", async () => {
    const folder = scratchFolder();
    const game = inTerminal(["pacman", "--keys", "--save", join(folder, "game.json")], scratchFolder());
    await game.shows("Moves: 0.");
    rmSync(folder, { recursive: true });
    // A missing folder would be made again.
    writeFileSync(folder, "");
    await game.press("u", "exit 2");
    expect(await game.restored()).toContain("Cannot save here");
  });

  test("a hunt is animated, space pauses it, and Enter skips to the result", async () => {
    const field = [`R${".".repeat(199)}`, ...Array(150).fill(".".repeat(200)), `${".".repeat(198)}sc`];
    const cwd = scratchFolder({ "hunt.json": huntFile(field, { seconds: 600 }) });
    const game = inTerminal(["hunt", "hunt.json"], cwd);
    await game.shows("Time 9:");
    await game.press(" ", "Paused");
    await game.press("\r", "exit 0");
    expect(await game.restored()).toContain("Hunt complete");
  });

  test("a watched hunt changes speed and steps, and q saves it where it stands", async () => {
    const cwd = scratchFolder({
      "hunt.json": huntFile([`R${".".repeat(197)}sc`, ".".repeat(200)], { seconds: 600 }),
    });
    const game = inTerminal(["hunt", "hunt.json", "--save", "game.json"], cwd);
    await game.shows("Robot 1");
    await game.press("---", "speed × 0.25");
    await game.press(`${LEFT.repeat(200)}${RIGHT.repeat(3)}q`, "exit 0");
    expect(await game.restored()).toContain("after 3 steps");
    expect(JSON.parse(readFileSync(join(cwd, "game.json"), "utf8")).moves).toEqual(["RRR"]);
  });

  test("a replay is shown move by move, and then its end", async () => {
    const game = inTerminal(
      ["replay", "game.json"],
      scratchFolder({ "game.json": pacmanFile(["@ $"], "RR") }),
    );
    expect(await game.restored()).toContain("The game is won after 2 moves.");
    expect(game.output()).toContain("Moves: 1. Ghosts left: 1.");
  });
});
