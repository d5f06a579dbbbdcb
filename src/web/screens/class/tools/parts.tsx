// Small parts that these screens share.
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { formatNumber } from "../../../../core/text.ts";
import { Button } from "../../../ui/button.tsx";

export const reviewPath = (assignmentId: string, submissionId?: string) =>
  `/assignments/${assignmentId}/review${submissionId ? `/${submissionId}` : ""}`;

interface LongListProps<Item> {
  readonly items: readonly Item[];
  /** How many are shown at first. */
  readonly first?: number;
  readonly class?: string;
  /** Gives an `li`. */
  readonly children: (item: Item, index: number) => ComponentChildren;
}

/** Shows the start of a list, and more on request, so that a class of hundreds does not bury the rest of the page. */
export function LongList<Item>({
  items,
  first = 10,
  class: name = "rows lines",
  children,
}: LongListProps<Item>) {
  const [shown, setShown] = useState(first);
  const list = useRef<HTMLUListElement>(null);
  const more = Math.min(items.length - shown, 10 * first);
  function showMore() {
    setShown(shown + more);
    // The button may go, and the keyboard then carries on from the last item that was read.
    const last = list.current?.lastElementChild as HTMLElement | null;
    if (last) Object.assign(last, { tabIndex: -1 }).focus({ preventScroll: true });
  }
  return (
    <>
      <ul ref={list} class={name}>
        {items.slice(0, shown).map(children)}
      </ul>
      {more > 0 && (
        <div class="row">
          <Button onClick={showMore}>Show {formatNumber(more)} more</Button>
        </div>
      )}
    </>
  );
}

/** A share from 0 to 1. The figure stands beside it in words. */
export function Bar({ share }: { share: number }) {
  return <progress class="share-bar" value={share} aria-hidden="true" />;
}

/** When `state` changes and the control that had the focus has gone, the focus moves into the element with this ref. */
export function useKeptFocus<Box extends HTMLElement>(state: unknown) {
  const box = useRef<Box>(null);
  const before = useRef(state);
  useEffect(() => {
    if (before.current !== state && document.activeElement === document.body)
      (box.current?.querySelector<HTMLElement>("textarea") ?? box.current)?.focus();
    before.current = state;
  }, [state]);
  return { ref: box, tabIndex: -1 };
}
