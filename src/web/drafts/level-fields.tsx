import type { Grid } from "../../core/grid.ts";
import { LEVEL_NUMBERS } from "../../games/hunt/level.ts";
import { MAX_BOARD_SIDE } from "../play/read-playable.ts";
import { Stepper } from "../ui/stepper.tsx";

type Size = Pick<Grid, "rows" | "columns">;

export const SIDES = { least: 3, most: MAX_BOARD_SIDE };

export function SizeFields({
  size: { rows, columns },
  onChange,
}: {
  size: Size;
  onChange: (size: Size) => void;
}) {
  return (
    <div class="field-pair">
      <Stepper label="Rows" value={rows} range={SIDES} onChange={(rows) => onChange({ rows, columns })} />
      <Stepper
        label="Columns"
        value={columns}
        range={SIDES}
        onChange={(columns) => onChange({ rows, columns })}
      />
    </div>
  );
}

export const LEVEL_OPTIONS = LEVEL_NUMBERS.map((value) => ({ value, label: `Level ${value}` }));
