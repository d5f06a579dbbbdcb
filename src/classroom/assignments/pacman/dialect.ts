import { listed, quote } from "../../../core/text.ts";
import type { Remarks } from "../../marking/remarks.ts";
import type { Run, Runner } from "../../marking/runner.ts";
import { PASSED } from "../../marking/scheme.ts";
import { judgeFirstGame } from "./first-game.ts";
import type { PacmanOptions } from "./options.ts";
import { baseName, type Evidence, type MapStyle, mapText, PLAIN_STYLE } from "./own-maps.ts";
import { type Dialect, type Played, Player } from "./player.ts";
import { namesOfFile } from "./questions.ts";
import { movesCursor, Screen, seenOn } from "./screen.ts";
import type { Plan } from "./scripts.ts";
import { Trial } from "./trial.ts";

/** In a command or in what is typed, this stands for the path of the map. */
export const MAP_PLACEHOLDER = "{map}";
const MAP_FILE = "trove-map.txt";
const MOST_RUNS_TO_A_MAP = 30;

export interface Game extends Played {
  readonly dialect: Dialect;
  readonly run: Run;
  /** It answered nothing until its input had ended. */
  readonly hasReadAllFirst: boolean;
}

/** One run of a plan, or nothing if the program has hung too often. */
export async function playGame(
  runner: Runner,
  name: string,
  plan: Plan,
  dialect: Dialect,
): Promise<Game | undefined> {
  if (runner.runs.length > 0 && runner.isHopeless()) return undefined;
  const { places, args, ownFolder, style } = dialect;
  const text = mapText(plan.level, style);
  const files = places.map((path, index) =>
    index === 0 ? { path, text, title: "Map", placeholder: MAP_PLACEHOLDER } : { path, text },
  );
  const played = await runner.converse({ name, args, files, ownFolder }, async (conversation) => {
    const screen = dialect.needsScreen ? await Screen.open() : undefined;
    const player = new Player(screen ? await seenOn(screen, conversation) : conversation, plan, dialect);
    return { value: await player.play(), seen: screen?.transcript };
  });
  const { value, seen } = played.value;
  const run = seen === undefined ? played.run : { ...played.run, output: seen };
  // What it does when its input ends is no fault: at a terminal the input never does.
  const left = value.outputWhenLeft
    ? ({ output: value.outputWhenLeft, errorOutput: "", ending: { kind: "exited", code: 0 } } as const)
    : {};
  const hasReadAllFirst =
    value.outputWhenLeft !== undefined &&
    !value.hasReplied &&
    run.output !== value.outputWhenLeft &&
    run.ending.kind === "exited";
  return {
    ...value,
    hasReadAllFirst,
    dialect: { ...dialect, lowerCase: value.lowerCase },
    run: hasReadAllFirst ? run : { ...run, ...left },
  };
}

/** The same dialect, but for the last guess that it made in this game. */
export function withNextGuess({ dialect, guesses }: Game): Dialect | undefined {
  const last = guesses.at(-1);
  return last && { ...dialect, rejected: [...dialect.rejected, last] };
}

/** Whether the teacher has said how the program gets its map. */
export function isMapGiven({ program }: Runner, { mapName }: PacmanOptions): boolean {
  return mapName !== undefined || program.command.some((word) => word.includes(MAP_PLACEHOLDER));
}

/** The ways to hand over the map, likeliest first. */
function waysToGiveMap(runner: Runner, options: PacmanOptions, evidence: Evidence): Dialect[] {
  const { mapName, map, keys, answers, lowerCase, lineEnds } = options;
  const own = evidence.maps.at(0)?.style ?? PLAIN_STYLE;
  const plain: Dialect = {
    places: [mapName ?? MAP_FILE],
    ownFolder: false,
    args: [],
    style: lineEnds ? { ...own, lineEnd: lineEnds === "lf" ? "\n" : "\r\n" } : own,
    fileNames: [...(mapName === undefined ? [] : namesOfFile(mapName)), MAP_PLACEHOLDER],
    lowerCase: lowerCase ?? false,
    keysFrom: "menu",
    pressesPrint: "always",
    rejected: [],
    given: { keys, answers, lowerCase },
  };
  if (isMapGiven(runner, options))
    return [map === "argument" ? { ...plain, args: [MAP_PLACEHOLDER] } : plain];
  const places = evidence.places.length > 0 ? evidence.places : ["map.txt"];
  const fileNames = [...namesOfFile(places[0]), MAP_PLACEHOLDER];
  const inFolder = { ...plain, places, ownFolder: true, fileNames };
  const argument = places.find((place) => place === baseName(places[0])) ?? places[0];
  const byArgument = { ...inFolder, args: [argument] };
  if (map !== undefined) return [map === "argument" ? byArgument : inFolder];
  const ways = evidence.readsArguments ? [byArgument, inFolder] : [inFolder, byArgument];
  // A command in the current folder, which may be large, is spared the copy if it can be.
  if (runner.program.folder !== undefined) return ways;
  return evidence.places.length > 0 ? [plain, ...ways] : [plain, { ...plain, args: [MAP_PLACEHOLDER] }];
}

type Change = (dialect: Dialect) => Partial<Dialect>;

function changesOfStyle({ lineEnds }: PacmanOptions): Change[] {
  const otherEnd = ({ lineEnd }: MapStyle) => (lineEnd === "\n" ? "\r\n" : "\n");
  const ends: Change = ({ style }) => ({ style: { ...style, lineEnd: otherEnd(style) } });
  const final: Change = ({ style }) => ({ style: { ...style, hasFinalLineEnd: !style.hasFinalLineEnd } });
  return lineEnds ? [final] : [ends, final];
}

function changesOfKeys({ lowerCase }: PacmanOptions): Change[] {
  const otherCase: Change[] =
    lowerCase === undefined ? [(dialect) => ({ lowerCase: !dialect.lowerCase })] : [];
  return [
    ...otherCase,
    () => ({ pressesStart: true }),
    ...otherCase.map((change) => (dialect: Dialect) => ({ ...change(dialect), pressesStart: true })),
    () => ({ keysFrom: "numbers" }),
    () => ({ keysFrom: "assignment" }),
  ];
}

export interface FirstGame extends Game {
  readonly trial: Trial;
  /** 0 if it showed no map, and more the better it played. */
  readonly rating: number;
  readonly isFlawless: boolean;
}

/** Tries the ways to begin a game, and gives the game that went best. */
export async function findDialect(runner: Runner, plan: Plan, options: PacmanOptions, evidence: Evidence) {
  const games: FirstGame[] = [];
  const best = () => games.reduce((one, other) => (other.rating > one.rating ? other : one));
  const isSearching = () => games.length < MOST_RUNS_TO_A_MAP && games.every(({ rating }) => rating === 0);
  async function attempt(dialect: Dialect): Promise<FirstGame | undefined> {
    const name = games.length === 0 ? "load" : `load-${games.length + 1}`;
    const game = await playGame(runner, name, plan, dialect);
    if (!game) return undefined;
    const plain = rated(game, plan);
    games.push(plain);
    if (plain.isFlawless || dialect.needsScreen || dialect.typedAhead || !movesCursor(game.run.output))
      return plain;
    return (await attempt({ ...dialect, needsScreen: true })) ?? plain;
  }
  async function guessOn(first: Dialect, mostRuns: number): Promise<void> {
    let dialect: Dialect | undefined = first;
    for (let runs = 0; dialect && runs < mostRuns && isSearching(); runs++) {
      const game: FirstGame | undefined = await attempt(dialect);
      if (game?.hasReadAllFirst) return tryTypingAhead(dialect);
      dialect = game && withNextGuess(game);
    }
  }
  async function tryTypingAhead(dialect: Dialect): Promise<void> {
    const starts = [[], ["S"], [MAP_PLACEHOLDER], ["S", MAP_PLACEHOLDER]];
    for (const start of starts)
      if (isSearching()) await attempt({ ...dialect, typedAhead: { start, afterRestart: start.slice(1) } });
  }

  const ways = waysToGiveMap(runner, options, evidence);
  // A likely guess in each way goes before an unlikely one in any.
  for (const way of ways) await guessOn(way, 3);
  const unusual: Change[] = [
    ...changesOfStyle(options),
    () => ({ opensWithQuestion: true }),
    () => ({ keysFrom: "numbers" }),
    ({ style }) => ({ style: { ...style, heading: style.heading.length > 0 ? [] : ["{rows} {columns}"] } }),
  ];
  const likeliest = ways.find(({ ownFolder }) => ownFolder) ?? ways[0];
  for (const change of unusual) await guessOn({ ...likeliest, ...change(likeliest) }, 2);
  for (const way of ways) {
    const last = games
      .filter(({ dialect }) => dialect.args === way.args && dialect.places === way.places)
      .at(2);
    const next = last?.dialect.rejected.length === 2 ? withNextGuess(last) : undefined;
    if (next) await guessOn(next, MOST_RUNS_TO_A_MAP);
  }
  if (best().rating === 0) return games.find(({ dialect }) => dialect.ownFolder) ?? best();

  const vary = (change: Change) => attempt({ ...best().dialect, ...change(best().dialect) });
  for (const change of changesOfKeys(options)) if (best().trial.shown.length < 2) await vary(change);
  for (const change of changesOfStyle(options)) if (!best().isFlawless) await vary(change);
  return best();
}

function rated(game: Game, plan: Plan): FirstGame {
  const trial = new Trial(plan, game.run, { border: true });
  const { load, print, pacmanPosition, ghostPositions } = judgeFirstGame(trial, game.keys);
  const verdicts = [load, print, pacmanPosition, ghostPositions];
  const passed = verdicts.filter((verdict) => verdict === PASSED).length;
  const isShown = trial.shown.length > 0 && !game.hasReadAllFirst;
  const rating = isShown ? Math.min(trial.shown.length, 2) + trial.reached * 2 + passed : 0;
  return { ...game, trial, rating, isFlawless: trial.isRight && passed === verdicts.length };
}

export function reportDialect(
  { dialect, answered, keys, run }: Game,
  command: readonly string[],
  remarks: Remarks,
) {
  const { args, style, places, lowerCase } = dialect;
  const isArgument = args.length > 0 || command.some((word) => word.includes(MAP_PLACEHOLDER));
  const isAsked = run.input.some((line) => dialect.fileNames.includes(line));
  const otherwise = isAsked
    ? "a question, answered by a file's name"
    : `a file in its folder, such as ${places[0]}`;
  remarks.detect("map", isArgument ? "an argument" : otherwise);
  const lineEnd = style.lineEnd === "\n" ? "LF" : "CRLF";
  remarks.detect("line ends", style.hasFinalLineEnd ? lineEnd : `${lineEnd}, none after the last row`);
  if (dialect.needsScreen) remarks.detect("drawing", "by moving the cursor");
  if (style.heading.length > 0) remarks.detect("above the map", style.heading.join(" / "));
  const others = Object.entries(keys).flatMap(([key, own]) =>
    own.toUpperCase() === key ? [] : `${own} for ${key}`,
  );
  remarks.detect("keys", listed([lowerCase ? "small letters" : "capitals", ...others]));
  const answers = answered.map(({ question, answer }) => `${quote(answer)} to ${quote(question, 60)}`);
  if (answers.length > 0) remarks.detect("answers", listed(answers));
}
