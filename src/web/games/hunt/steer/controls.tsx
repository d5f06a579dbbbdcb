import { signal } from "@preact/signals";
import { NO_CELL, neighbour } from "../../../../core/grid.ts";
import type { HuntLevel } from "../../../../games/hunt/level.ts";
import { type HuntMove, type HuntState, type RobotMove, WAIT } from "../../../../games/hunt/rules.ts";
import { arrowKeys, useKeys } from "../../../platform/keys.ts";
import { announce } from "../../../ui/announcer.tsx";
import { Button } from "../../../ui/button.tsx";
import { DirectionPad } from "../../../ui/direction-pad.tsx";

/** Gathers key presses into steps: with two robots, a step takes a press for each. */
export class StepBuilder {
  /** Robot 1's move, while robot 2's is awaited. */
  readonly firstMove = signal<RobotMove>();
  private state: HuntState | undefined;

  constructor(private readonly level: HuntLevel) {}

  /** Half a step does not outlast an undo or a restart. */
  follow(state: HuntState): void {
    this.state = state;
    this.takeBack();
  }

  takeBack(): void {
    this.firstMove.value = undefined;
  }

  press(move: RobotMove, onStep: (step: HuntMove) => void): void {
    const first = this.firstMove.value;
    if (this.level.robots.length === 1) onStep(move);
    else if (first) onStep(first + move);
    // Handed to the rules at once, which refuse it in their own words.
    else if (this.isBlocked(move)) onStep(move + WAIT);
    else {
      this.firstMove.value = move;
      announce("Now robot 2.");
    }
  }

  private isBlocked(move: RobotMove): boolean {
    const robot = this.state?.robots[0];
    return move !== WAIT && robot?.stall === 0 && neighbour(this.level.grid, robot.cell, move) === NO_CELL;
  }
}

export function Controls({ steps, onStep }: { steps: StepBuilder; onStep: (step: HuntMove) => void }) {
  const wait = () => steps.press(WAIT, onStep);
  useKeys({
    ...arrowKeys((direction) => steps.press(direction, onStep)),
    w: wait,
    [WAIT]: wait,
    Escape: () => steps.takeBack(),
  });
  return (
    <div class="steer-pad">
      <DirectionPad onMove={(direction) => steps.press(direction, onStep)} />
      <Button onClick={wait}>Wait</Button>
    </div>
  );
}
