// The mark with its arithmetic, the figures that go into it, and the comments that are one key away.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { MarkPart } from "../../../classroom/api/reviews.ts";
import { FULL_MARKS } from "../../../classroom/marking/formula.ts";
import { counted } from "../../../core/text.ts";
import { Checkbox } from "../../classes/form.tsx";
import { Arithmetic, Marks, sumOf } from "../../classes/source.tsx";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";

import { figureChange, givenFor, undecidedParts } from "./edits.ts";
import { MarksField, Prose } from "./fields.tsx";
import type { Review } from "./use-review.ts";

const LONGEST_COMMENT = 20_000;

export function MarksPanel({ review }: { review: Review }) {
  const { state, screen, change } = review;
  const { settled, comment = "", anyOrder = false, done } = state.review;
  const { totals } = screen.submission;
  const wanted = (field: string) => (review.wanted?.field === field ? review.wanted : undefined);
  const isSettling = settled !== undefined || state.reason !== undefined || wanted("settled");
  return (
    <aside class="review-marks card" aria-label="Marks">
      <section aria-label="The mark">
        <div class="toolbar-row">
          <p class="report-total" role="status">
            {state.mark === undefined ? (
              "No mark yet"
            ) : (
              <span>
                <b>{state.mark}</b>/{FULL_MARKS}
              </span>
            )}
          </p>
          {done && <Checkbox label="Reviewed" checked onChange={() => change({ done: null })} />}
        </div>
        <Arithmetic lines={state.arithmetic} />
        {state.parts.map((part) => (
          <Part key={part.key} review={review} part={part} wanted={wanted(part.key)} />
        ))}
        {isSettling && (
          <div class="mark-part">
            <MarksField
              label="Give a mark"
              shortcut="G"
              most={FULL_MARKS}
              value={typeof settled === "number" ? settled : null}
              wanted={wanted("settled")}
              onChange={(marks, step) => change({ settled: marks }, step)}
            />
            <span class="muted">{settled === true ? "The flag is accepted" : "for the whole work"}</span>
          </div>
        )}
        {totals && (anyOrder || totals.anyOrder > totals.inOrder) && (
          <Checkbox
            label="Count the tasks in any order"
            checked={anyOrder}
            onChange={(isOn) => change({ anyOrder: isOn || null })}
          />
        )}
      </section>
      <Suggestions review={review} />

      <Prose
        label="Overall comment"
        shortcut="O"
        value={comment}
        most={LONGEST_COMMENT}
        wanted={wanted("comment")}
        onChange={(text, step) => change({ comment: text || null }, step)}
      />
    </aside>
  );
}

function Part({ review, part, wanted }: { review: Review; part: MarkPart; wanted?: object }) {
  const { key, title, most, suggested, start, fromComments } = part;
  const given = givenFor(part, review.state.review);
  if (most === undefined)
    return fromComments === 0 ? null : (
      <p class="field-hint">{`Comments on the mark itself: ${sumOf(part)}`}</p>
    );
  function onEnter() {
    const missing = undecidedParts(review.state);
    if (missing.some((other) => other.key === key)) review.change(figureChange(part, start));
    const next = missing.find((other) => other.key !== key);
    if (next) review.focus(next.key);
  }
  return (
    <div class="mark-part">
      <MarksField
        {...{ label: title, most, wanted, onEnter }}
        placeholder={`${start}`}
        value={given ?? null}
        onChange={(marks, step) => review.change(figureChange(part, marks), step)}
      />
      <span>
        {fromComments !== 0 && <b>{sumOf(part)} </b>}
        <span class="muted">
          of {most}
          {suggested !== undefined && `, suggested ${suggested}`}
        </span>
      </span>
    </div>
  );
}

const SIGNS = { accepted: "check", dismissed: "close", open: "hint" } as const;

function Suggestions({ review }: { review: Review }) {
  const { state, suggestion, hasSuggested } = review;
  const current = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => current.current?.scrollIntoView({ block: "nearest" }), [suggestion?.rule]);
  if (state.suggestions.length === 0 && !hasSuggested) return null;
  const isLeft =
    state.suggestions.some(({ decision }) => !decision) || (hasSuggested && !state.review.suggested);
  return (
    <section aria-labelledby="suggested-title">
      <div class="toolbar-row">
        <h2 id="suggested-title">Suggested</h2>
        <Button shortcut="U" disabled={!isLeft} onClick={review.acceptAll}>
          {state.suggestions.length > 0 ? "Accept all" : "Use the suggested marks"}
        </Button>
      </div>
      <ul>
        {state.suggestions.map((one) => (
          <li key={one.rule} ref={one === suggestion ? current : null} class={`suggestion-${one.decision}`}>
            <button
              type="button"
              class="review-item"
              aria-current={one === suggestion}
              onClick={() => review.show(one)}
            >
              <Icon name={SIGNS[one.decision ?? "open"]} />
              <span>
                <b>{one.title}</b>{" "}
                <span class="muted">
                  {[one.places.length > 0 && counted(one.places.length, "line"), one.decision]
                    .filter(Boolean)
                    .join(", ")}
                </span>
              </span>
              <Marks marks={one.marks} />
            </button>
            {one === suggestion && (
              <div class="suggestion-actions row">
                {one.text && <p class="field-hint">{one.text}</p>}
                <Button shortcut="A" onClick={() => review.decide("accepted")}>
                  Accept
                </Button>
                <Button shortcut="X" onClick={() => review.decide("dismissed")}>
                  Dismiss
                </Button>
                {one.places.length > 1 && (
                  <Button kind="quiet" shortcut="V" onClick={review.toNextPlace}>
                    Next line
                  </Button>
                )}
              </div>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
