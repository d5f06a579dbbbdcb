import { capitalised } from "../../../../core/text.ts";
import { SORT_ORDERS, type SortOrder } from "../../../../games/hunt/sort.ts";
import { describeOutcome } from "../../../../games/hunt/text.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import type { Run } from "../run.ts";

const LOOKS: Readonly<Record<SortOrder, { meaning: string; bars: string }>> = {
  ascending: { meaning: "Lowest score first", bars: "M5 32h10v11H5zM19 20h10v23H19zM33 6h10v37H33z" },
  descending: { meaning: "Highest score first", bars: "M5 6h10v37H5zM19 20h10v23H19zM33 32h10v11H33z" },
};

interface SortByProps {
  readonly run: Run;
  readonly onChoose: (order: SortOrder) => void;
  readonly onClose: () => void;
}

export function SortBy({ run: { level, end }, onChoose, onClose }: SortByProps) {
  return (
    <Dialog title="Sort By" onClose={onClose}>
      <p>
        <b>{describeOutcome(level, end)}</b> Which way should the haul be sorted?
      </p>
      {SORT_ORDERS.map((order) => (
        <Button
          key={order}
          class="hunt-option"
          label={capitalised(order)}
          autofocus={order === level.sort}
          onClick={() => onChoose(order)}
        >
          <svg class="sprite" width="48" height="48" viewBox="0 0 48 48" aria-hidden="true">
            <path d={LOOKS[order].bars} fill="var(--gold)" />
          </svg>
          <span>
            <b>{capitalised(order)}</b> {LOOKS[order].meaning}
          </span>
        </Button>
      ))}
    </Dialog>
  );
}
