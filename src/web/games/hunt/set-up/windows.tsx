import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { capitalised, counted } from "../../../../core/text.ts";
import { TRAP_COUNT } from "../../../../games/hunt/answers.ts";
import { LIMITS, STEPS_PER_SECOND } from "../../../../games/hunt/level.ts";
import { nearestRun } from "../../../../games/hunt/nearest.ts";
import { countByType, TREASURE_TYPES, WISHLIST_ORDER } from "../../../../games/hunt/treasure.ts";
import { Sprite, type SpriteName } from "../../../art/sprite.tsx";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { ErrorMessage, TextField } from "../../../ui/field.tsx";
import { StrategyChoice } from "../choices.tsx";
import type { Hunt } from "../session.ts";
import { errorsIn, isAnswered } from "./checks.ts";
import {
  type Answer,
  isWindow,
  levelOf,
  type SetUpDraft,
  stagesOf,
  WINDOW_TITLES,
  type WindowStage,
} from "./draft.ts";

interface WindowProps {
  readonly hunt: Hunt;
  readonly stage: WindowStage;
  readonly draft: SetUpDraft;
  readonly onChange: (draft: SetUpDraft) => void;
  readonly onNext: () => void;
  readonly onBack: () => void;
  readonly onClose: () => void;
}

/** One of the set-up's windows. Its fields are checked at the first Next, and from then on as they are typed. */
export function SetUpWindow({ hunt, stage, draft, onChange, onNext, onBack, onClose }: WindowProps) {
  const [refusedAt, setRefusedAt] = useState<WindowStage>();
  const errors = refusedAt === stage ? errorsIn(stage, draft) : {};
  const windows = stagesOf(draft.number).filter(isWindow);

  const ask = (answer: Answer, label: string, sprite?: SpriteName, hint?: string) => (
    <TextField
      key={answer}
      label={
        <>
          {sprite && <Sprite name={sprite} size={32} />}
          {label}
        </>
      }
      value={draft.answers[answer]}
      onInput={(value) => onChange({ ...draft, answers: { ...draft.answers, [answer]: value } })}
      hint={hint}
      error={errors[answer]}
      // A score may be negative, and a phone's number pad may have no minus sign.
      numeric={stage !== "scores"}
    />
  );
  const placed = countByType(draft.field.treasures);
  const bodies: Record<WindowStage, () => ComponentChildren> = {
    scores: () => (
      <>
        <p>What is each type of treasure worth?</p>
        {TREASURE_TYPES.map((type) => ask(`scores.${type}`, capitalised(type), type))}
      </>
    ),
    treasures: () => (
      <>
        <p>How many treasures are there? Next, you place each one and choose its type.</p>
        {ask("treasures", "Number of treasures", "chest-open", rangeOf(LIMITS.treasures))}
      </>
    ),
    robots: () => (
      <>
        <p>How many robots go hunting? Two robots share the work, and never chase the same treasure.</p>
        {ask("robots", "Number of robots", "robot-1", rangeOf(LIMITS.robots))}
      </>
    ),
    wishlist: () => (
      <>
        <p>How many of each should the robots bring back?</p>
        {WISHLIST_ORDER.map((type) =>
          ask(`wishlist.${type}`, `${capitalised(type)} Quantity`, type, `${placed[type]} placed`),
        )}
        {errors.wishlist && <ErrorMessage>{errors.wishlist}</ErrorMessage>}
        {draft.number === 3 && ask("traps", "Traps to scatter", "trap", rangeOf(TRAP_COUNT))}
      </>
    ),
    timer: () => (
      <>
        <p>
          How long may the robots hunt? <TimeAdvice draft={draft} />
        </p>
        {ask("minutes", "Minutes")}
        {ask("seconds", "Seconds")}
        <StrategyChoice hunt={hunt} explained />
      </>
    ),
  };

  return (
    <Dialog
      title={WINDOW_TITLES[stage]}
      onClose={onClose}
      submit={{
        label: stage === "timer" ? "Begin the hunt" : "Next",
        run: () => (isAnswered(stage, draft) ? onNext() : setRefusedAt(stage)),
      }}
      actions={
        <>
          <span class="hunt-window-count muted">
            {windows.indexOf(stage) + 1} of {windows.length}
          </span>
          <Button onClick={onBack}>Back</Button>
        </>
      }
    >
      <div class="hunt-window stack">{bodies[stage]()}</div>
    </Dialog>
  );
}

const rangeOf = ({ least, most }: { least: number; most: number }) =>
  `${least} ${most === least + 1 ? "or" : "to"} ${most}`;

function TimeAdvice({ draft }: { draft: SetUpDraft }) {
  return useMemo(() => {
    const answers = { ...draft.answers, minutes: "", seconds: String(LIMITS.seconds.most) };
    const level = levelOf({ ...draft, answers });
    const steps = level.ok ? nearestRun(level.value).moves.length : 0;
    if (steps === 0) return null;
    return <>Nearest would be done in {counted(Math.ceil(steps / STEPS_PER_SECOND), "second")}.</>;
  }, [draft.field]);
}
