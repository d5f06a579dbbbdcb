import pMap from "p-map";
import { DIRECTIONS, isDirection } from "../../../core/grid.ts";
import { causeOfStop, endedBadly } from "../../marking/causes.ts";
import type { Remarks } from "../../marking/remarks.ts";
import type { Runner } from "../../marking/runner.ts";
import { blockedBy, checksOf, type Finding, failed, PASSED, type Verdicts } from "../../marking/scheme.ts";
import { COURSE, FIRST_STEP_AND_BACK } from "./course.ts";
import { type Game, MAP_PLACEHOLDER, playGame, withNextGuess } from "./dialect.ts";
import { offeredEntries } from "./menu.ts";
import type { Dialect } from "./player.ts";
import { type Check, PACMAN_SCHEME } from "./scheme.ts";
import { type Plan, type Planner, withOtherStart } from "./scripts.ts";
import { staleGhost } from "./stale.ts";
import { findingOf, type Leniency, Trial, wrongMap } from "./trial.ts";

/** How often a run is played again with another answer to one of its questions. */
const MOST_OTHER_GUESSES = 5;
const LEFT_OVER =
  "The first game works, but the game after S does not. S must reset everything: the rows of the map, the count of ghosts and the win.";

function withOtherAnswer(game: Game): Dialect | undefined {
  const { typedAhead } = game.dialect;
  if (!typedAhead) return withNextGuess(game);
  // It asked for the file's name at its launch, so it may do so again on S.
  const mayAskAgain = typedAhead.start[0] === MAP_PLACEHOLDER && typedAhead.afterRestart.length === 0;
  return mayAskAgain
    ? { ...game.dialect, typedAhead: { ...typedAhead, afterRestart: typedAhead.start } }
    : undefined;
}

const badEnding = (trial: Trial) => findingOf(trial, causeOfStop(trial.run) ?? "");

function withMovesAfter({ level, keys }: Plan): Plan {
  return { level, keys: keys + DIRECTIONS.join(""), winsAfter: keys.length };
}

/** The games after the first game, in rounds, so that each round can keep to what is known to work. */
export class Rounds {
  /** Whether E works. If so, a run that ends badly has something else to blame. */
  private endsWell = false;

  constructor(
    private readonly runner: Runner,
    private readonly planner: Planner,
    private dialect: Dialect,
    private readonly verdicts: Verdicts<Check>,
    private readonly remarks: Remarks,
  ) {}

  async run(): Promise<void> {
    await this.tryMoves();
    const { planner } = this;
    const working = DIRECTIONS.filter((direction) => this.passed(direction));
    const size = planner.larger(working);
    if (working.length === 0) {
      this.judgeSize((await this.play({ size }))[0]);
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
    this.judgeSize(sized);
    this.judge("walls", walls);
    this.judge("deGhost", ghosts, [], 3);
    this.judge("deGhostStays", ghosts, ["deGhost"]);
    if (this.passed("deGhost") && working.length === DIRECTIONS.length) await this.tryCorners();
    const stale = ghosts && this.passed("ghostPositions") && this.passed("deGhost") && staleGhost(ghosts);
    if (stale) this.verdicts.ghostPositions = failed(stale);
    await this.tryWinning();
    await this.tryRestarts(touch);
    await this.tryOtherGhosts();
  }

  /** Each direction often has its own copy of the code for a ghost. */
  private async tryCorners(): Promise<void> {
    const [corners] = await this.play({ corners: this.planner.corners() }, { ghostCells: false });
    this.judge("deGhost", corners, [], COURSE.length + 1);
    if (this.passed("deGhostStays") || !this.passed("deGhost"))
      this.judge("deGhostStays", corners, ["deGhost"]);
  }

  /** What goes wrong here, a crash or a missing row, seldom shows that the size is the cause. */
  private judgeSize(trial: Trial | undefined): void {
    this.judge("otherSize", trial, ["load"]);
    const finding = trial && this.faultIn(trial, undefined);
    if (!finding || this.verdicts.otherSize?.status !== "failed") return;
    const sizes = [this.planner.shape, trial.plan.level.grid].map(
      ({ rows, columns }) => `${rows} × ${columns}`,
    );
    const cause = `A map of ${sizes[0]} works, but one of ${sizes[1]} does not: take the size from the file. ${finding.cause}`;
    this.verdicts.otherSize = failed({ ...finding, cause });
  }

  private async tryMoves(): Promise<void> {
    const [U, D, L, R] = DIRECTIONS.map((direction) => this.planner.straight(direction));
    const hasEnded = ({ outputWhenLeft, run }: Game) => outputWhenLeft === undefined && !endedBadly(run);
    // Where its replies cannot be seen as they come, only a move after E shows that it goes on.
    const end = { ...R, keys: this.dialect.typedAhead ? "ER" : "" };
    const { game, trial: ending } = (await this.playUntil("end", end, (_, game) => hasEnded(game))) ?? {};
    const moves = await this.play({ up: U, down: D, left: L, right: R });
    const goesOn = game?.outputWhenLeft !== undefined || (ending?.shown.length ?? 0) > 1;
    this.endsWell = game !== undefined && !goesOn && hasEnded(game);
    for (const [index, direction] of DIRECTIONS.entries()) this.judge(direction, moves[index], ["print"]);
    if (!ending) return;
    // A program that takes no notice of any key ends too.
    if (!["print" as const, ...DIRECTIONS].some((check) => this.passed(check)))
      this.verdicts.end = blockedBy("print");
    else if (this.endsWell) this.verdicts.end = PASSED;
    else if (goesOn) this.verdicts.end = failed(findingOf(ending, "The program goes on after E."));
    else this.verdicts.end = failed(badEnding(ending));
  }

  private async tryWinning(): Promise<void> {
    const win = this.planner.win();
    const { keys } = win;
    const [trial] = await this.play({ win: withMovesAfter(win) });
    if (!trial) return;
    const needs = ["deGhost", "deGhostStays"] as const;
    // A program that leaves at the last ghost need not draw the map once more.
    const hasLeft = trial.shown.length === keys.length && !endedBadly(trial.run);
    this.judge("win", trial, needs, keys.length + Number(!hasLeft));
    this.judge("noMoreMoves", trial, ["win", ...needs]);
    const isShownAgain = trial.reached > keys.length && trial.timesShown(keys.length) >= 3;
    const isGone = this.passed("win") && (hasLeft || (this.passed("noMoreMoves") && !isShownAgain));
    if (isGone && (hasLeft || this.dialect.pressesPrint !== "never")) {
      const cause = "After the win P prints no map: the program should go on, with S, P and E.";
      this.verdicts.noMoreMoves = failed(findingOf(trial, cause));
      this.verdicts.winMenu = blockedBy("noMoreMoves");
    } else if (!this.passed("win")) this.verdicts.winMenu = blockedBy("win");
    else {
      // The refusal of a move may name the moves too, but only the menu was there before the win.
      const menu = trial.repeatedWith(keys.length, isShownAgain);
      const offered = offeredEntries(menu).filter(isDirection);
      const cause = "After the win the menu still offers the moves: show only S, P and E.";
      this.verdicts.winMenu = offered.length > 2 ? failed(findingOf(trial, cause)) : PASSED;
    }
  }

  /** This comes last, since a fixed number of ghosts hinders no other check. */
  private async tryOtherGhosts(): Promise<void> {
    const { shape, otherGhosts } = this.planner;
    if (otherGhosts === undefined || !this.passed("win") || !this.passed("noMoreMoves")) return;
    const [trial] = await this.play({ count: withMovesAfter(this.planner.win(otherGhosts)) });
    const finding = trial && this.faultIn(trial, undefined);
    if (!finding) return;
    const cause = `A map with ${shape.ghosts} ghosts works, but one with ${otherGhosts} does not: count them in the file. ${finding.cause}`;
    this.verdicts.win = failed({ ...finding, cause });
  }

  private async tryRestarts(touch: Plan): Promise<void> {
    const { level: winLevel, keys: route } = this.planner.win();
    const canWin = this.passed("noMoreMoves");
    const { level, keys: thereAndBack } = canWin ? { level: winLevel, keys: FIRST_STEP_AND_BACK } : touch;
    // Where the ghosts' cells are not compared, only Pacman's place can show a restart.
    const steps = this.passed("deGhostStays") ? 2 : 1;
    const keys = thereAndBack.slice(0, steps);
    const again = canWin ? route + DIRECTIONS.join("") : keys;
    const restart = { level, keys: `${keys}S${again}`, winsAfter: keys.length + 1 + route.length };
    const stages = keys.length + 2;
    const trial = (await this.playUntil("restart", restart, ({ reached }) => reached >= stages))?.trial;
    this.judge("restart", trial, trial && trial.reached < stages - 1 ? ["deGhost"] : [], stages);
    this.judgeNewGame("playAgain", trial, ["restart"]);
    await this.tryReload({ level, keys: `${keys}S`, edited: withOtherStart(level) });
    const afterRestart = FIRST_STEP_AND_BACK.slice(0, steps);
    const wonFirst = { level: winLevel, keys: `${route}S${afterRestart}`, winsAfter: route.length };
    const [afterWin] = await this.play({ again: wonFirst });
    this.judgeNewGame("restartAfterWin", afterWin, ["restart", "playAgain", "win", "noMoreMoves"]);
  }

  /** The same keys worked in a first game, so the cause is in S, though the wrong map seldom shows that. */
  private judgeNewGame(check: Check, trial: Trial | undefined, needs: readonly Check[]): void {
    this.judge(check, trial, needs);
    const verdict = this.verdicts[check];
    if (verdict?.status !== "failed") return;
    this.verdicts[check] = failed({ ...verdict.finding, cause: `${LEFT_OVER} ${verdict.finding.cause}` });
  }

  private async tryReload(plan: Plan): Promise<void> {
    if (!this.passed("restart")) this.verdicts.reload = blockedBy("restart");
    else if (this.dialect.typedAhead) {
      this.remarks.note(
        "It reads all of its input before it answers, so S could not be tried on an edited file.",
      );
      this.verdicts.reload = PASSED;
    } else {
      const trial = (await this.playUntil("reload", plan, ({ isRight }) => isRight))?.trial;
      const cause = "The map's file was changed before S, but the old map came back: read the file again.";
      if (trial) this.verdicts.reload = trial.isRight ? PASSED : failed({ ...wrongMap(trial), cause });
    }
  }

  private passed(check: Check): boolean {
    return this.verdicts[check] === PASSED;
  }

  private play(plans: Record<string, Plan>, leniency?: Leniency): Promise<(Trial | undefined)[]> {
    const trialOf = async ([name, plan]: [string, Plan]) =>
      (await this.playOne(name, plan, this.dialect, leniency))?.trial;
    return pMap(Object.entries(plans), trialOf, { concurrency: this.runner.limits.jobs });
  }

  private async playOne(name: string, plan: Plan, dialect: Dialect, given?: Leniency) {
    const game = await playGame(this.runner, name, plan, dialect);
    const leniency = {
      border: !this.passed("load"),
      ghostCells: this.verdicts.deGhostStays !== undefined && !this.passed("deGhostStays"),
      ...given,
    };
    return game && { game, trial: new Trial(plan, game.run, leniency) };
  }

  /** A wrong answer to a question is the marker's mistake, so others are tried, and one that works is kept. */
  private async playUntil(name: string, plan: Plan, isRight: (trial: Trial, game: Game) => boolean) {
    const first = await this.playOne(name, plan, this.dialect);
    let last = first;
    for (let count = 2; last && !isRight(last.trial, last.game); count++) {
      const next = withOtherAnswer(last.game);
      if (!next || count > MOST_OTHER_GUESSES + 1) return first;
      last = await this.playOne(`${name}-${count}`, plan, next);
    }
    if (last) this.dialect = last.game.dialect;
    return last ?? first;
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
    return this.endsWell && endedBadly(trial.run) ? badEnding(trial) : undefined;
  }
}
