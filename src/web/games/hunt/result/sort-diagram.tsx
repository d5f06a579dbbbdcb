import "./sort-diagram.css";
import type { ComponentChildren } from "preact";
import type { Pickup } from "../../../../games/hunt/rules.ts";
import { Sprite } from "../../../art/sprite.tsx";
import type { SortFrame, Spot } from "./sort-frames.ts";

interface SortDiagramProps {
  readonly haul: readonly Pickup[];
  readonly frame: SortFrame;
  readonly glideMs: number;
  /** Its buttons. */
  readonly children: ComponentChildren;
}

/** Treasures go down a level with each split and come back up with each merge, leaving a trace behind. */
export function SortDiagram({ haul, frame, glideMs, children }: SortDiagramProps) {
  const { spots, trays, traces, active, compared, verb, caption } = frame;
  const scores = haul.map(({ score }) => String(score));
  const card = (treasure: number, { depth, index }: Spot, kind: string, key: string | number) => (
    <div key={key} class={`sort-card ${kind}`} style={{ "--depth": depth, "--index": index }}>
      <div>
        <Sprite name={haul[treasure].type} />
        {kind !== "sort-trace" && <small>{treasure + 1}</small>}
        <b>{scores[treasure]}</b>
      </div>
    </div>
  );
  return (
    <div class="sort card" data-verb={verb}>
      <p class="sort-caption bar">
        <b>{verb}</b> {caption}
      </p>
      <div class="sort-room" role="img" aria-label="A diagram of the merge sort">
        <div
          class="sort-diagram"
          style={{
            "--count": haul.length,
            "--levels": Math.ceil(Math.log2(haul.length)) + 1,
            "--letters": Math.max(3, ...scores.map((score) => score.length)),
            "--glide": `${glideMs}ms`,
          }}
        >
          {trays.map(({ depth, start, end }) => (
            <div
              key={`${depth} ${start}`}
              class={`sort-tray ${depth === active?.depth && start === active.start ? "sort-active" : ""}`}
              data-depth={depth}
              style={{ "--depth": depth, "--index": start, "--span": end - start }}
            />
          ))}
          {traces.map((trace) => card(trace.treasure, trace, "sort-trace", `${trace.depth} ${trace.index}`))}
          {spots.map((spot, treasure) =>
            card(treasure, spot, compared.includes(treasure) ? "sort-compared" : "", treasure),
          )}
        </div>
      </div>
      <div class="sort-buttons row">{children}</div>
    </div>
  );
}
