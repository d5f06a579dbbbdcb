import { join, parse } from "node:path";
import { type BotResult, scoreMatch, startMatch, usualMaxMoves } from "../../classroom/bots/match.ts";
import { playProgram } from "../../classroom/bots/program.ts";
import type { Difficulty } from "../../core/difficulty.ts";
import { unwrap, usageError } from "../../core/problem.ts";
import { counted, formatNumber } from "../../core/text.ts";
import { BUILT_IN_LEVELS, SUITES } from "../../games/built-in.ts";
import { type GameName, readGame, type SavedGame, withoutMoves } from "../../games/catalogue.ts";
import { generateSet, type LevelRequest } from "../../games/generate.ts";
import { distinctNames } from "../../host/class/output-folder.ts";
import { makeFolder, withFileErrors } from "../../host/files.ts";
import { openHost } from "../../host/host.ts";
import { isFile, withProgram } from "../../host/local-program.ts";
import { refuseOverwrite } from "../../host/overwrite.ts";
import { withSeed, wordsAfterDashes } from "../io/arguments.ts";
import { loadGame, STANDARD_INPUT } from "../io/files.ts";
import { EXIT, isInteractive, print, printJson, table, warn } from "../io/output.ts";
import { SaveFile } from "../io/save-file.ts";
import { watch } from "../screen/watch.ts";
import { solveInBackground } from "../solve/solver.ts";
import { viewOf } from "../views.ts";

interface BotOptions extends LevelOptions {
  readonly watch?: boolean;
  readonly save?: string;
  readonly maxMoves?: number;
  readonly timeout: number;
  readonly timeLimit: number;
  readonly json?: boolean;
}

const MOST_REMARKS = 2000;

export async function run(operands: readonly string[], options: BotOptions): Promise<void> {
  const command = wordsAfterDashes();
  if (command.length === 0)
    throw usageError("Put your bot's command after --, as in: trove bot maze.txt -- python3 bot.py");
  const levels = await chooseLevels(operands.slice(0, -command.length), options);
  const saveFiles = options.save === undefined ? undefined : replayFiles(options.save, levels, operands);
  let isWatching = options.watch && isInteractive();
  if (options.watch && !isWatching) warn("warning: --watch needs a terminal, so the games are not shown.");

  const results: LevelResult[] = [];
  for (const [index, level] of levels.entries()) {
    const { played, result, remarks } = await playLevel(level, command, options);
    results.push({ file: level.name, ...result });
    saveFiles?.[index].write(played);
    if (!isWatching) continue;
    const title = `${level.name} (${index + 1} of ${levels.length}), par ${result.par ?? "none"}`;
    const caption = (step: number) =>
      (step === played.moves.length && result.fault?.message) || remarks.get(step);
    // Stopping one show stops them all; the other levels are still played.
    isWatching = (await watch(await viewOf(played), played, { title, caption })) === played.moves.length;
  }

  if (options.json) printJson({ levels: results, total: totalOf(results) });
  else print(...reportLines(results));
  if (results.some(({ finished }) => !finished)) process.exitCode = EXIT.negativeVerdict;
}

async function playLevel({ name, saved }: NamedLevel, command: readonly string[], options: BotOptions) {
  const par = await solveInBackground(saved, { seconds: options.timeLimit });
  const match = startMatch(saved, options.maxMoves ?? usualMaxMoves(saved, par));
  const remarks = new Map<number, string>();
  let remarkCount = 0;

  function onRemark(step: number, line: string): void {
    remarkCount++;
    if (remarkCount <= MOST_REMARKS) {
      remarks.set(step, line);
      warn(`${name}, step ${step}: ${line}`);
    } else if (remarkCount === MOST_REMARKS + 1) {
      warn(`${name}: the bot's standard error is cut off after ${formatNumber(MOST_REMARKS)} lines.`);
    }
  }

  const host = openHost();
  const fault = await withProgram({ command, inheritsEnvironment: true }, host, (program) =>
    playProgram(match, program, { timeoutMilliseconds: options.timeout * 1000, onRemark }),
  ).finally(() => host.close());
  const played = match.saved();
  return { played, result: scoreMatch(played, par, fault), remarks };
}

interface LevelOptions {
  readonly suite?: GameName | "all";
  readonly generate?: number;
  readonly game?: LevelRequest["game"];
  readonly difficulty?: Difficulty;
  readonly seed?: string;
}

interface NamedLevel {
  readonly name: string;
  readonly saved: SavedGame;
}

/** All levels are read before any is played, so that a wrong file is reported at once. */
async function chooseLevels(files: readonly string[], options: LevelOptions): Promise<NamedLevel[]> {
  const { generate: count, game = "pacman", difficulty } = options;
  const stray = (["game", "difficulty", "seed"] as const).find((name) => options[name] !== undefined);
  if (count === undefined && stray)
    throw usageError(`--${stray} works only with --generate. Add --generate 10, for example.`);

  const levels: NamedLevel[] = [];
  for (const name of files) levels.push({ name, saved: withoutMoves(await loadGame(name)) });
  const suite = options.suite && (options.suite === "all" ? BUILT_IN_LEVELS : SUITES[options.suite]);
  for (const [name, text] of suite ?? []) levels.push({ name, saved: unwrap(readGame(text)) });
  if (count !== undefined) {
    const fresh = withSeed(options.seed, (seed) => generateSet({ game, seed, difficulty }, count));
    levels.push(...fresh.map((saved, index) => ({ name: `generated-${index + 1}`, saved })));
  }
  if (levels.length === 0)
    throw usageError("Name the levels to play: files, --suite pacman or --generate 10.");
  return levels;
}

/** A file for each level's replay. Levels of the same name are numbered. */
function replayFiles(folder: string, levels: readonly NamedLevel[], inputs: readonly string[]): SaveFile[] {
  withFileErrors(folder, "Cannot save here.", () => makeFolder(folder));
  const nameFor = distinctNames();
  const paths = levels.map(({ name }) => {
    const stem = name === STANDARD_INPUT ? "input" : parse(name).name;
    return join(folder, nameFor(stem, ".replay.json"));
  });
  refuseOverwrite(
    paths,
    inputs.filter((word) => word === STANDARD_INPUT || isFile(word)),
  );
  return paths.map((path) => new SaveFile(path));
}

interface LevelResult extends BotResult {
  readonly file: string;
}

/** The sums are over the levels that have a gap, since the others cannot be compared with par. */
function totalOf(levels: readonly LevelResult[]) {
  const compared = levels.filter(({ gap }) => gap !== null);
  const sum = (field: "length" | "nearest" | "par" | "gap") =>
    compared.reduce((total, level) => total + (level[field] ?? 0), 0);
  return {
    levels: levels.length,
    finished: levels.filter(({ finished }) => finished).length,
    length: sum("length"),
    nearest: compared.every(({ nearest }) => nearest !== null) ? sum("nearest") : null,
    par: sum("par"),
    parProven: compared.every(({ parProven }) => parProven),
    gap: sum("gap"),
  };
}

function reportLines(levels: readonly LevelResult[]): string[] {
  const total = totalOf(levels);
  const summary = `${total.finished} of ${total.levels} finished`;
  const rows = [
    ["Level", "Outcome", "Moves", "Nearest", "Par", "Gap", ""],
    ...levels.map((level) => [level.file, level.outcome, ...figures(level)]),
    ["Total", summary, ...(total.finished > 0 ? figures(total) : ["-", "-", "-", "-", ""])],
  ];
  const notes = [
    total.finished > 0 &&
      total.finished < total.levels &&
      "The total leaves out the levels that were not finished.",
    levels.some(({ par, parProven }) => par !== null && !parProven) &&
      "* This is the best route found. It is not proven to be the shortest.",
    ...levels.map(
      ({ file, par }) => par === null && `${file} cannot be won. Run trove solve on it to see why.`,
    ),
    ...faultLines(levels),
  ].filter((note) => note !== false);
  return [...table(rows), ...(notes.length > 0 ? ["", ...notes] : [])];
}

function figures(result: Pick<BotResult, "length" | "nearest" | "par" | "parProven" | "gap">): string[] {
  const { length, nearest, par, parProven, gap } = result;
  const number = (value: number | null) => (value === null ? "-" : formatNumber(value));
  const signed = (text: string) => (gap !== null && gap > 0 ? `+${text}` : text);
  return [
    number(length),
    number(nearest),
    `${number(par)}${par === null || parProven ? "" : "*"}`,
    signed(number(gap)),
    gap && par ? signed(`${((100 * gap) / par).toFixed(1)}%`) : "",
  ];
}

/** A fault that many levels share is spelled out once. */
function faultLines(levels: readonly LevelResult[]): string[] {
  const places = new Map<string, string[]>();
  for (const { file, length, fault } of levels) {
    if (fault) places.set(fault.message, [...(places.get(fault.message) ?? []), `${file}, step ${length}`]);
  }
  return [...places].map(([message, [first, ...others]]) => {
    const more = others.length > 0 ? ` (and ${counted(others.length, "more level")})` : "";
    return `${first}${more}: ${message}`;
  });
}
