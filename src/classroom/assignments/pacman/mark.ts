import { DIRECTIONS, isDirection } from "../../../core/grid.ts";
import { quote } from "../../../core/text.ts";
import type { Assignment, CheckOptions } from "../../marking/assignment.ts";
import { causeOfNotText, causeOfStop, IGNORES_INPUT, ignoresInput, unmetNeed } from "../../marking/causes.ts";
import { USUAL_FORMULA } from "../../marking/formula.ts";
import { CannotTell, EnvironmentFault, type Remarks } from "../../marking/remarks.ts";
import type { Runner } from "../../marking/runner.ts";
import { failed, PASSED, type Verdicts } from "../../marking/scheme.ts";
import { flagIfSleeping } from "../../marking/sleeping.ts";
import { findDialect, isMapGiven, reportDialect } from "./dialect.ts";
import { judgeFirstGame } from "./first-game.ts";
import { offeredEntries, unknownEntries } from "./menu.ts";
import { type PacmanOptions, readOptions } from "./options.ts";
import { gatherEvidence } from "./own-maps.ts";
import { findReport } from "./report.ts";
import { Rounds } from "./rounds.ts";
import { type Check, PACMAN_SCHEME } from "./scheme.ts";
import { Planner } from "./scripts.ts";
import { findingOf, isTransposed, type Trial, wrongMap } from "./trial.ts";

const MAPS_TO_HAND_IN = 3;
const HOW_TO_NAME_MAP = "If it opens a file of a fixed name, give that with --map-name.";

export const PACMAN_ASSIGNMENT: Assignment<PacmanOptions> = {
  name: "pacman",
  title: "Pacman",
  scheme: PACMAN_SCHEME,
  formula: USUAL_FORMULA,
  largestTeam: 3,
  starterLanguages: ["python", "java", "javascript", "c"],
  handout: async (terms, language) => (await import("./handout.ts")).pacmanHandout(terms, language),
  model: { builtIn: "pacman" },
  reviewData: async (files) => (await import("./review-maps.ts")).reviewMaps(files, MAPS_TO_HAND_IN),
  findReport,
  readOptions,
  check: checkPacman,
};

async function checkPacman(
  runner: Runner,
  options: CheckOptions & PacmanOptions,
  remarks: Remarks,
): Promise<Verdicts<Check>> {
  const isGiven = isMapGiven(runner, options);
  const evidence = await gatherEvidence(runner.program);
  // The maps in a folder where a command happens to be typed need not be the program's.
  const isOwnFolder = runner.program.folder !== undefined || !isGiven || options.mapName !== undefined;
  const own = isOwnFolder ? evidence : { ...evidence, maps: [] };
  const planner = new Planner(options.seed, own.maps);
  const game = await findDialect(runner, planner.firstGame(), options, own);
  const { trial, dialect } = game;
  const verdicts = judgeFirstGame(trial, game.keys);
  const screen = trial.printout.lines.join("\n");
  const need = unmetNeed(game.run);
  if (need) throw new EnvironmentFault(need, screen);
  if (trial.shown.length === 0) {
    if (isTransposed(trial)) return verdicts;
    if (!isGiven) throw new CannotTell(reasonForNoMap(trial), screen || trial.run.errorOutput);
    const finding = wrongMap(trial);
    if (options.mapName === undefined)
      verdicts.load = failed({ ...finding, cause: `${finding.cause} ${HOW_TO_NAME_MAP}` });
    return verdicts;
  }
  reportDialect(game, runner.program.command, remarks);
  remarks.detect("map size", `${planner.shape.rows} × ${planner.shape.columns}`);
  if (trial.reached > 0) {
    const pressesPrint = verdicts.print === PASSED ? "if-unchanged" : "never";
    await new Rounds(runner, planner, { ...dialect, pressesPrint }, verdicts, remarks).run();
  }
  // Its keys may be ones that the marker cannot read from its menu, or cannot type.
  const takesKeys = dialect.typedAhead ? game.hasReplied : game.hasReadAfterMap;
  const hasUnknownKeys = takesKeys && !offeredEntries(trial.printout.lines).some(isDirection);
  const moves = trial.shown.length > 1 || DIRECTIONS.some((direction) => verdicts[direction] === PASSED);
  if (!moves && (hasUnknownKeys || game.outputWhenLeft !== undefined))
    remarks.flag("The program shows the map, but no key that was tried moves Pacman.", screen);
  const hasNoPositions = verdicts.ghostPositions?.status === "failed" && verdicts.pacmanPosition !== PASSED;
  if (hasNoPositions && mayListGhosts(trial))
    remarks.flag(
      "It prints numbers for the ghosts, but the marker does not understand their format.",
      screen,
    );
  const [untried] = hasNoPositions ? unknownEntries(trial.textWith(0), game.keys) : [];
  if (untried)
    remarks.flag(
      `No positions were found, but the menu has a key that the marker did not try: ${quote(untried.trim())}.`,
      screen,
    );
  await flagIfSleeping(runner.program, verdicts, remarks);
  // Until the first map is right, every run has the same map and keys.
  return trial.reached > 0 && ignoresInput(runner.runs)
    ? { load: failed(findingOf(trial, IGNORES_INPUT)) }
    : verdicts;
}

function mayListGhosts(trial: Trial): boolean {
  const lines = [...new Set(trial.textWith(0))].filter((line) => /\$|ghost/i.test(line));
  return (lines.join(" ").match(/\d+/g) ?? []).length >= trial.plan.level.ghosts.length;
}

function reasonForNoMap({ run, printout }: Trial): string {
  const hasOwnMap = printout.lines.filter((line) => /\*.*[@$].*\*/.test(line)).length > 1;
  const sign = hasOwnMap ? "It shows another map, perhaps one written into its source." : undefined;
  const silence = run.output.trim() === "" ? "It prints nothing." : "";
  const cause = sign ?? causeOfStop(run) ?? causeOfNotText(run.output) ?? silence;
  return `The program never showed the marker's map, although the marker tried several ways to give it. ${cause}`.trim();
}
