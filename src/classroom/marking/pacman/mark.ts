import { DIRECTIONS } from "../../../core/grid.ts";
import { type Assignment, type CheckOptions, PERCENT_OFF_A_DAY } from "../assignment.ts";
import { causeOfStop, endedBadly, IGNORES_INPUT, ignoresInput } from "../causes.ts";
import type { Runner } from "../runner.ts";
import { blockedBy, checksOf, type Finding, failed, PASSED, type Verdicts } from "../scheme.ts";
import { causeInKeyCase, findDialect, isMapGiven, judgeFirstLook } from "./first-look.ts";
import { type Check, PACMAN_SCHEME } from "./scheme.ts";
import { type Plan, Planner, winningKeys } from "./scripts.ts";
import { type Dialect, findingOf, isTransposed, scriptOf, Trial, wrongMap } from "./trial.ts";

const HOW_TO_GIVE_MAP = "Unless it asks for the file's name, put {map} in the command or give --map-name.";
const HOW_TO_NAME_MAP = "If it opens a file of a fixed name, give that with --map-name.";
/** More maps than any program prints at its launch and its end together. */
const PRINTS_AFTER_END = 6;

export const PACMAN_ASSIGNMENT: Assignment = {
  name: "pacman",
  title: "Pacman",
  scheme: PACMAN_SCHEME,
  policy: { inOrder: false, percentOffADay: PERCENT_OFF_A_DAY },
  check: checkPacman,
};

async function checkPacman(runner: Runner, options: CheckOptions): Promise<Verdicts<Check>> {
  const planner = new Planner(options.seed);
  const { dialect, trial } = await findDialect(runner, planner.firstLook(), options);
  const lenient = new Trial(trial.plan, trial.run, { border: true });
  const verdicts = judgeFirstLook(trial, lenient);
  const wrongCase = await causeInKeyCase(runner, dialect, trial);
  if (wrongCase) {
    verdicts[lenient.shown.length > 0 ? "print" : "load"] = failed(findingOf(trial, wrongCase));
    return verdicts;
  }
  if (lenient.shown.length === 0 && options.mapName === undefined && !isTransposed(trial)) {
    const finding = wrongMap(trial);
    const hint = isMapGiven(runner, undefined) ? HOW_TO_NAME_MAP : HOW_TO_GIVE_MAP;
    verdicts.load = failed({ ...finding, cause: `${finding.cause} ${hint}` });
  }
  if (lenient.reached > 0) {
    const looks = verdicts.print === PASSED;
    await new Rounds(runner, planner, { ...dialect, looks }, verdicts).run();
  }
  if (lenient.shown.length > 0 && ignoresInput(runner.runs)) {
    return { load: failed(findingOf(trial, IGNORES_INPUT)) };
  }
  return verdicts;
}

/** The games after the first look, in rounds, so that each round can keep to what is known to work. */
class Rounds {
  /** Whether E works. If so, a run that ends badly has something else to blame. */
  private endsWell = false;

  constructor(
    private readonly runner: Runner,
    private readonly planner: Planner,
    private dialect: Dialect,
    private readonly verdicts: Verdicts<Check>,
  ) {}

  async run(): Promise<void> {
    await this.tryMoves();
    const { planner } = this;
    const working = DIRECTIONS.filter((direction) => this.passed(direction));
    const wide = planner.straight("R", true);
    const size = this.passed("R") ? wide : { ...wide, keys: "" };
    if (working.length === 0) {
      this.judge("otherSize", (await this.play({ size }))[0], ["load"]);
      for (const check of checksOf(PACMAN_SCHEME)) this.verdicts[check] ??= blockedBy("U");
      return;
    }
    const touch = planner.touch(working);
    const [sized, walls, ghosts] = await this.play({
      size,
      walls: planner.walls(working),
      // A de-ghost that is counted as a ghost each time would win this game.
      ghosts: { ...touch, keys: touch.keys.repeat(touch.level.ghosts.length + 1) },
    });
    this.judge("otherSize", sized, ["load"]);
    this.judge("walls", walls);
    this.judge("deGhost", ghosts, [], 3);
    this.judge("deGhostStays", ghosts, ["deGhost"]);
    await this.tryWinning(touch);
    await this.tryRestarts(touch);
  }

  private async tryMoves(): Promise<void> {
    const [U, D, L, R] = DIRECTIONS.map((direction) => this.planner.straight(direction));
    const end = { ...R, keys: `E${"P".repeat(PRINTS_AFTER_END)}R` };
    const [ending, ...moves] = await this.play({ end, up: U, down: D, left: L, right: R });
    const goesOn = ending && (ending.shown.length > 1 || ending.printout.maps.length > PRINTS_AFTER_END);
    this.endsWell = ending !== undefined && !goesOn && !endedBadly(ending.run);
    for (const [index, direction] of DIRECTIONS.entries()) this.judge(direction, moves[index], ["print"]);
    if (!ending) return;
    // A program that takes no notice of any key ends too.
    if (!["print" as const, ...DIRECTIONS].some((check) => this.passed(check)))
      this.verdicts.end = blockedBy("print");
    else if (this.endsWell) this.verdicts.end = PASSED;
    else
      this.verdicts.end = failed(
        findingOf(ending, goesOn ? "The program goes on after E." : (causeOfStop(ending.run) ?? "")),
      );
  }

  private async tryWinning({ level }: Plan): Promise<void> {
    const keys = winningKeys(level);
    const [trial] = await this.play({ win: { level, keys: keys + DIRECTIONS.join("") } });
    const needs = ["deGhost", "deGhostStays"] as const;
    this.judge("win", trial, needs, keys.length + 1);
    this.judge("noMoreMoves", trial, ["win", ...needs]);
    if (trial && this.passed("noMoreMoves") && this.dialect.looks && trial.timesShown(keys.length) < 3) {
      const cause = "After the win P prints no map: the program should go on, with S, P and E.";
      this.verdicts.noMoreMoves = failed(findingOf(trial, cause));
    }
  }

  private async tryRestarts({ level, keys: thereAndBack }: Plan): Promise<void> {
    // Where the ghosts' cells are not compared, only Pacman's place can show a restart.
    const keys = this.passed("deGhostStays") ? thereAndBack : thereAndBack[0];
    const route = winningKeys(level);
    const again = this.passed("noMoreMoves") ? route + DIRECTIONS.join("") : keys;
    const restart = { level, keys: `${keys}S${again}` };
    const stages = keys.length + 2;
    let [trial] = await this.play({ restart });
    const { dialect } = this;
    if (trial && trial.reached < stages && dialect.start.length === 1 && dialect.start[0] !== "S") {
      // It asked for the file's name at its launch, so it may do so again on S.
      this.dialect = { ...dialect, afterRestart: dialect.start };
      const [second] = await this.play({ "restart-2": restart });
      if (second && second.reached >= stages) trial = second;
      else this.dialect = dialect;
    }
    this.judge("restart", trial, trial && trial.reached < stages - 1 ? ["deGhost"] : [], stages);
    this.judge("playAgain", trial, ["restart"]);
    const [afterWin] = await this.play({ again: { level, keys: `${route}S${keys}` } });
    this.judge("restartAfterWin", afterWin, ["restart", "playAgain", "win", "noMoreMoves"]);
  }

  private passed(check: Check): boolean {
    return this.verdicts[check] === PASSED;
  }

  private async play(plans: Record<string, Plan>): Promise<(Trial | undefined)[]> {
    const entries = Object.entries(plans);
    const runs = await this.runner.runAll(entries.map(([name, plan]) => scriptOf(name, plan, this.dialect)));
    const leniency = {
      border: !this.passed("load"),
      ghostCells: this.verdicts.deGhostStays !== undefined && !this.passed("deGhostStays"),
    };
    return runs.map((run, index) => run && new Trial(entries[index][1], run, leniency));
  }

  /** Judges a whole trial, or only its first `stages`. It fails only if all that it `needs` works. */
  private judge(check: Check, trial: Trial | undefined, needs: readonly Check[] = [], stages?: number): void {
    if (!trial) return;
    const finding = this.faultIn(trial, stages);
    const wrongKey = trial.stages.at(trial.reached)?.keys.slice(-1);
    const directions = DIRECTIONS.filter((direction) => direction !== check && direction === wrongKey);
    const unmet = [...directions, ...needs].find((need) => !this.passed(need));
    if (!finding) this.verdicts[check] = PASSED;
    else this.verdicts[check] = unmet ? blockedBy(unmet) : failed(finding);
  }

  private faultIn(trial: Trial, stages: number | undefined): Finding | undefined {
    if (stages !== undefined) return trial.reached >= stages ? undefined : wrongMap(trial);
    if (!trial.isRight) return wrongMap(trial);
    return this.endsWell && endedBadly(trial.run)
      ? findingOf(trial, causeOfStop(trial.run) ?? "")
      : undefined;
  }
}
