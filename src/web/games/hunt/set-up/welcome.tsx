import type { LevelNumber } from "../../../../games/hunt/level.ts";
import { Sprite, type SpriteName } from "../../../art/sprite.tsx";

const PITCHES: Readonly<Record<LevelNumber, string>> = {
  1: "Set out treasure and robots. Can they collect it all before the clock runs out?",
  2: "The robots take only what is on your wishlist. Can they fill it in time?",
  3: "A trap destroys the last treasure a robot took. Can they still fill your wishlist?",
};

const MIDDLE: Readonly<Record<LevelNumber, SpriteName>> = { 1: "square", 2: "wishlist", 3: "trap" };

/** Lies on the empty field until the set-up begins. */
export function Welcome({ number }: { number: LevelNumber }) {
  return (
    <div class="hunt-banner hunt-welcome card">
      <svg viewBox="0 0 320 104" aria-hidden="true">
        <path d="M48 76C90 104 84 30 122 34s34 52 66 42 26-54 52-44 14 34 40 40" />
        <Sprite name="robot-1" size={64} x={6} y={28} />
        <Sprite name="circle" size={38} x={102} y={12} />
        <Sprite name={MIDDLE[number]} size={46} x={156} y={52} />
        <Sprite name="triangle" size={38} x={214} y={6} />
        <Sprite name="chest-open" size={60} x={258} y={36} />
      </svg>
      <h2>Level {number}</h2>
      <p>{PITCHES[number]}</p>
    </div>
  );
}
