import { useId } from "preact/hooks";
import type { Draft } from "../../drafts/draft.ts";
import type { Check } from "../../drafts/survey.ts";
import { Icon } from "../../ui/icon.tsx";

const HEADINGS = {
  pacman: { met: "A regulation map", unmet: "Not regulation yet" },
  hunt: { met: "Ready to hunt", unmet: "Not ready yet" },
} as const;

export function Checklist({ game, checks }: { game: Draft["game"]; checks: readonly Check[] }) {
  const heading = useId();
  const state = checks.every(({ met }) => met) ? "met" : "unmet";
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, and must do so by keyboard too
    <section class={`checklist checklist-${state}`} aria-labelledby={heading} tabIndex={0}>
      <h2 id={heading} aria-live="polite">
        {HEADINGS[game][state]}
      </h2>
      <ul>
        {checks.map(({ met, text }) => (
          <li key={text} class={met ? "check-met" : "check-unmet"}>
            <Icon name={met ? "check" : "warning"} />
            {text}
          </li>
        ))}
      </ul>
    </section>
  );
}
