import "./rules-dialog.css";
import { useState } from "preact/hooks";
import { ok, type Result, unwrap } from "../../../core/problem.ts";
import { capitalised, parseWholeNumber } from "../../../core/text.ts";
import { parseQuantity, parseScore, parseTimer } from "../../../games/hunt/answers.ts";
import { parseField } from "../../../games/hunt/field.ts";
import { LEVEL_GOALS } from "../../../games/hunt/text.ts";
import { byType, countByType, TREASURE_TYPES, type TreasureType } from "../../../games/hunt/treasure.ts";
import { Sprite } from "../../art/sprite.tsx";
import type { HuntDraft } from "../../drafts/hunt.ts";
import { LEVEL_OPTIONS } from "../../drafts/level-fields.tsx";
import { edit } from "../../drafts/open-level.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Choice, TextField } from "../../ui/field.tsx";

const SORT_OPTIONS = [
  { value: "descending", label: "Descending" },
  { value: "ascending", label: "Ascending" },
] as const;

const messageOf = (result: Result<unknown>) => (result.ok ? undefined : result.problem.message);

/** A hunt's level, time, scores, wishlist and sort order. */
export function RulesDialog({ draft, onClose }: { draft: HuntDraft; onClose: () => void }) {
  const { rules } = draft;
  const [field] = useState(() => unwrap(parseField(draft.map)));
  const [number, setNumber] = useState(rules.number);
  const [sort, setSort] = useState(rules.sort);
  const [minutes, setMinutes] = useState(String(Math.floor(rules.seconds / 60)));
  const [seconds, setSeconds] = useState(String(rules.seconds % 60));
  const [scoreTexts, setScores] = useState(byType((type) => String(rules.scores[type])));
  const [wishTexts, setWishes] = useState(byType((type) => String(rules.wishlist[type])));
  // Until the first try to apply, a field may be half typed without being told off.
  const [isTried, setTried] = useState(false);

  const time = parseTimer(minutes, seconds);
  const scores = byType((type) => parseScore(scoreTexts[type]));
  const wishes = byType((type) => parseQuantity(wishTexts[type], field, type));
  /** A draft may wish for treasures that are still to be drawn, so only what is no quantity at all stops it. */
  const quantities = byType((type): Result<number> => {
    const wish = wishes[type];
    if (!wish.ok && wish.problem.code === "bad-number") return number === 1 ? ok(rules.wishlist[type]) : wish;
    return ok(parseWholeNumber(wishTexts[type]) ?? 0);
  });
  const shown = (result: Result<unknown>) => (isTried ? messageOf(result) : undefined);
  const timeError = (part: string) => (!time.ok && time.problem.field === part ? shown(time) : undefined);
  const placed = countByType(field.treasures);

  function apply() {
    setTried(true);
    if (![time, ...Object.values(scores), ...Object.values(quantities)].every((result) => result.ok)) return;
    const valuesOf = (results: typeof scores) => byType((type) => unwrap(results[type]));
    const changed: HuntDraft = {
      ...draft,
      rules: {
        number,
        sort,
        seconds: unwrap(time),
        scores: valuesOf(scores),
        wishlist: valuesOf(quantities),
      },
    };
    edit(changed);
    onClose();
  }

  return (
    <Dialog
      title="Hunt rules"
      wide
      onClose={onClose}
      submit={{ label: "Apply", run: apply }}
      actions={<Button onClick={onClose}>Cancel</Button>}
    >
      <div class="rules">
        <div class="rules-level">
          <Choice label="Level" options={LEVEL_OPTIONS} value={number} onChange={setNumber} />
          <p class="field-hint muted">{LEVEL_GOALS[number]}.</p>
        </div>
        <Choice label="Sort the haul" options={SORT_OPTIONS} value={sort} onChange={setSort} />
        <fieldset>
          <legend>Time</legend>
          <TextField
            label="Minutes"
            numeric
            value={minutes}
            onInput={setMinutes}
            error={timeError("minutes")}
          />
          <TextField
            label="Seconds"
            numeric
            value={seconds}
            onInput={setSeconds}
            error={timeError("seconds")}
          />
        </fieldset>
        <fieldset>
          <legend>Scores</legend>
          {TREASURE_TYPES.map((type) => (
            <TextField
              key={type}
              label={<TypeLabel type={type} />}
              value={scoreTexts[type]}
              onInput={(text) => setScores({ ...scoreTexts, [type]: text })}
              error={shown(scores[type])}
            />
          ))}
        </fieldset>
        {number > 1 && (
          <fieldset class="rules-wishlist">
            <legend>Wishlist</legend>
            {TREASURE_TYPES.map((type) => (
              <TextField
                key={type}
                label={<TypeLabel type={type} />}
                numeric
                value={wishTexts[type]}
                onInput={(text) => setWishes({ ...wishTexts, [type]: text })}
                hint={`${placed[type]} placed`}
                error={quantities[type].ok ? messageOf(wishes[type]) : shown(wishes[type])}
              />
            ))}
          </fieldset>
        )}
      </div>
    </Dialog>
  );
}

function TypeLabel({ type }: { type: TreasureType }) {
  return (
    <>
      <Sprite name={type} size={22} />
      {capitalised(type)}
    </>
  );
}
