import type { ComponentChildren } from "preact";
import type { Grid } from "../../../../core/grid.ts";
import { LARGEST_CELL } from "../../../board/camera.ts";

interface CaptionedProps {
  readonly grid: Grid;
  readonly caption: ComponentChildren;
  /** The board. */
  readonly children: ComponentChildren;
}

/** A wider board may scroll, and can then use all the height there is. */
const ALWAYS_WHOLE_COLUMNS = 28;

/** Gives a board only the height that it can fill, so that its caption stays right above it. */
export function Captioned({ grid: { rows, columns }, caption, children }: CaptionedProps) {
  const height =
    columns > ALWAYS_WHOLE_COLUMNS ? "100%" : `${rows} * min(100cqw / ${columns}, ${LARGEST_CELL}px)`;
  return (
    <figure class="hunt-captioned" style={{ "--board-height": `calc(${height} + 12px)` }}>
      <figcaption>{caption}</figcaption>
      {children}
    </figure>
  );
}
