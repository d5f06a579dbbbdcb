import { countByType, WISHLIST_ORDER } from "../../../../games/hunt/treasure.ts";
import "./status.css";
import { capitalised, formatNumber } from "../../../../core/text.ts";
import { type HuntLevel, STEPS_PER_SECOND } from "../../../../games/hunt/level.ts";
import { type HuntState, huntRules, type Pickup, scoreOf } from "../../../../games/hunt/rules.ts";
import { clock } from "../../../../games/hunt/text.ts";
import { Sprite } from "../../../art/sprite.tsx";
import { Stat } from "../../../ui/game-layout.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { robotSprite } from "../pieces.tsx";
import { shortScore } from "../words.ts";

interface Moment {
  readonly level: HuntLevel;
  readonly state: HuntState;
}

const URGENT_STEPS = 3 * STEPS_PER_SECOND;

export function Clock({ level, state }: Moment) {
  const isUrgent = level.steps - state.step <= URGENT_STEPS && huntRules.outcome(level, state) !== "complete";
  return (
    <Stat label="Time">
      <span role="timer" class={isUrgent ? "hunt-urgent" : undefined}>
        {clock(level, state)}
      </span>
    </Stat>
  );
}

export function HuntStats({ level, state }: Moment) {
  return (
    <>
      <Clock level={level} state={state} />
      <Figure label="Score" value={scoreOf(state)} />
      <Figure label="Step" value={state.step} />
    </>
  );
}

function Figure({ label, value }: { label: string; value: number }) {
  const text = shortScore(value);
  return (
    <Stat label={label}>
      <span class={text.length > 5 ? "hunt-long-figure" : undefined} title={formatNumber(value)}>
        {text}
      </span>
    </Stat>
  );
}

export function Wishes({ level, state }: Moment) {
  const held = countByType(state.haul);
  const title = level.number === 1 ? "To collect" : "Wishlist";
  return (
    <section class="hunt-section">
      <h2>{title}</h2>
      <ul class="hunt-wishes" aria-label={title}>
        {WISHLIST_ORDER.filter((type) => level.wishlist[type] > 0).map((type) => (
          <li key={type} style={{ "--filled": held[type] / level.wishlist[type] }}>
            <Sprite name={type} />
            <span class="visually-hidden">{capitalised(type)}s: </span>
            {held[type]}/{level.wishlist[type]}
            {held[type] === level.wishlist[type] && <Icon name="check" />}
            <small class="hunt-wide-only muted">{shortScore(level.scores[type], 10_000)} each</small>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** What each robot carries, with what it lost to traps crossed out. */
export function Hauls({ state }: { state: HuntState }) {
  const everything = [...state.haul, ...state.lost].sort((a, b) => a.step - b.step);
  const total = (pickups: readonly Pickup[]) => scoreOf({ ...state, haul: pickups });
  return (
    <section class="hunt-section">
      <h2>Haul</h2>
      {state.robots.map((_, robot) => {
        const pickups = everything.filter((pickup) => pickup.robot === robot);
        return (
          <div key={robot} class="hunt-haul bar">
            <Sprite name={robotSprite(robot)} size={36} />
            <ol aria-label={`Robot ${robot + 1}'s haul`}>
              {pickups.map((pickup) => (
                <li key={pickup.cell} class={state.lost.includes(pickup) ? "hunt-lost" : undefined}>
                  <Sprite name={pickup.type} size={24} />
                  <span class="visually-hidden">
                    {state.lost.includes(pickup) ? `${pickup.type}, lost` : pickup.type}
                  </span>
                </li>
              ))}
            </ol>
            <b>{shortScore(total(pickups.filter((pickup) => state.haul.includes(pickup))))}</b>
          </div>
        );
      })}
    </section>
  );
}
