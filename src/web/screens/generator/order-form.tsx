import { DIFFICULTIES } from "../../../core/difficulty.ts";
import type { Problem } from "../../../core/problem.ts";
import { capitalised } from "../../../core/text.ts";
import { GAMES } from "../../../games/catalogue.ts";
import type { GeneratedLevel } from "../../../games/generate.ts";
import { LIMITS } from "../../../games/hunt/level.ts";
import { asClock, describeCounts } from "../../../games/hunt/text.ts";
import { STYLES } from "../../../games/pacman/layouts.ts";
import { MAX_GHOSTS } from "../../../games/pacman/level.ts";
import { REGULATION } from "../../../games/pacman/regulation.ts";
import { STONE_COUNT } from "../../../games/stones/puzzle/level.ts";
import { LEVEL_OPTIONS, SizeFields } from "../../drafts/level-fields.tsx";
import { Button } from "../../ui/button.tsx";
import { Choice, ErrorMessage, TextField } from "../../ui/field.tsx";
import { Stepper } from "../../ui/stepper.tsx";
import { changeOrder, type Order, order } from "./order.ts";

interface FormProps {
  /** Shows the numbers that were left to the generator. */
  readonly made: GeneratedLevel | undefined;
  readonly problem: Problem | undefined;
}

const named = <Value extends string>(value: Value) => ({ value, label: capitalised(value) });
const GAME_OPTIONS = (["pacman", "hunt", "stones"] as const).map((value) => ({
  value,
  label: GAMES[value].title,
}));
const DIFFICULTY_OPTIONS = [{ value: undefined, label: "Any" }, ...DIFFICULTIES.map(named)];

export function OrderForm({ made, problem }: FormProps) {
  const { game, difficulty } = order.value;
  const Fields = { pacman: PacmanFields, hunt: HuntFields, stones: StonesFields }[game];
  return (
    <>
      <Choice
        label="Game"
        hideLabel
        options={GAME_OPTIONS}
        value={game}
        onChange={(game) => changeOrder({ game })}
      />
      <Fields made={made} problem={problem} />
      <Choice
        label="Difficulty"
        options={DIFFICULTY_OPTIONS}
        value={difficulty}
        onChange={(difficulty) => changeOrder({ difficulty })}
      />
      {problem && problem.field !== "ghosts" && <ErrorMessage>{problem.message}</ErrorMessage>}
    </>
  );
}

function PacmanFields({ made, problem }: FormProps) {
  const { pacman } = order.value;
  const change = (fields: Partial<Order["pacman"]>) => changeOrder({ pacman: { ...pacman, ...fields } });
  return (
    <>
      <Choice
        label="Style"
        options={STYLES.map(named)}
        value={pacman.style}
        onChange={(style) => change({ style })}
      />
      <SizeFields size={pacman} onChange={change} />
      <div class="field-pair">
        <Stepper
          label="Ghosts"
          value={
            pacman.ghosts ?? (made?.game === "pacman" ? made.level.ghosts.length : REGULATION.leastGhosts)
          }
          range={{ least: 1, most: MAX_GHOSTS }}
          onChange={(ghosts) => change({ ghosts })}
          error={problem?.field === "ghosts" ? problem.message : undefined}
        />
        <SeedField />
      </div>
      {pacman.ghosts !== undefined && (
        <LeaveToSeed what="ghosts" onClick={() => change({ ghosts: undefined })} />
      )}
    </>
  );
}

function HuntFields({ made }: Pick<FormProps, "made">) {
  const { hunt } = order.value;
  const change = (fields: Partial<Order["hunt"]>) => changeOrder({ hunt: { ...hunt, ...fields } });
  const stepper = (pieces: "treasures" | "robots") => (
    <Stepper
      label={capitalised(pieces)}
      value={hunt[pieces] ?? (made?.game === "hunt" ? made.level[pieces].length : LIMITS[pieces].least)}
      range={LIMITS[pieces]}
      onChange={(count) => change({ [pieces]: count })}
    />
  );
  return (
    <>
      <Choice
        label="Level"
        options={LEVEL_OPTIONS}
        value={hunt.level}
        onChange={(level) => change({ level })}
      />
      <div class="field-pair">
        {stepper("treasures")}
        {stepper("robots")}
      </div>
      <SeedField />
      {(hunt.treasures ?? hunt.robots) !== undefined && (
        <LeaveToSeed what="numbers" onClick={() => change({ treasures: undefined, robots: undefined })} />
      )}
    </>
  );
}

function StonesFields({ made }: Pick<FormProps, "made">) {
  const { stones = {} } = order.value;
  const level = made?.game === "stones" ? made.level : undefined;
  const change = (fields: Order["stones"]) => changeOrder({ stones: { ...stones, ...fields } });
  return (
    <>
      <div class="field-pair">
        <Stepper
          label="Stones"
          value={stones.stones ?? level?.stones?.length ?? STONE_COUNT.least}
          range={STONE_COUNT}
          onChange={(count) => change({ stones: count })}
        />
        <SeedField />
      </div>
      <TextField
        label="Your own formula (optional)"
        value={stones.formula ?? ""}
        onInput={(text) => change({ formula: text === "" ? undefined : text })}
      />
      {stones.stones !== undefined && (
        <LeaveToSeed what="stones" onClick={() => change({ stones: undefined })} />
      )}
    </>
  );
}

function LeaveToSeed({ what, onClick }: { what: string; onClick: () => void }) {
  return (
    <Button kind="quiet" class="leave-to-seed" icon="undo" onClick={onClick}>
      Leave the {what} to the seed
    </Button>
  );
}

function SeedField() {
  return <TextField label="Seed" value={order.value.seed} onInput={(seed) => changeOrder({ seed })} />;
}

/** What a level asks of the player, where its board does not show that. */
export function goalOf(made: GeneratedLevel | undefined) {
  return (
    made?.game === "hunt" && (
      <p>
        Collect {describeCounts(made.level.wishlist)} in {asClock(made.level.seconds)}.
      </p>
    )
  );
}
