import { formatNumber } from "../../../core/text.ts";
import type { Walk } from "../../../routing/walk.ts";

const [WIDTH, HEIGHT] = [360, 240];
const PLOT = { left: 46, right: 256, top: 20, bottom: 204 };
/** With more stages than this, their dots would run together. */
const MOST_DOTS = 30;

/** The route's length coming down and the lower bound going up, as far as `position`. */
export function Chart({ stages, position }: { stages: readonly Walk[]; position: number }) {
  const [most, least] = [stages[0].moves.length, stages[0].bound];
  const x = (index: number) =>
    PLOT.left + ((PLOT.right - PLOT.left) * index) / Math.max(1, stages.length - 1);
  const y = (moves: number) =>
    PLOT.top + ((PLOT.bottom - PLOT.top) * (most - moves)) / Math.max(1, most - least);
  const shown = stages.slice(0, position + 1);
  const routes = shown.map(({ moves }, index) => [x(index), y(moves.length)]);
  const bounds = shown.map(({ bound }, index) => [x(index), y(bound)]);
  const { moves, bound } = stages[position];
  const isProven = moves.length === bound;
  return (
    <svg
      class="search-chart"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={`Chart. The route has gone from ${most} to ${moves.length} moves, and the lower bound from ${least} to ${bound}.`}
    >
      {[...new Set([least, Math.round((least + most) / 2), most])].map((tick) => (
        <g key={tick} class="search-chart-axis">
          <path d={`M${PLOT.left} ${y(tick)}H${PLOT.right}`} />
          <text x={PLOT.left - 8} y={y(tick) + 4} text-anchor="end">
            {formatNumber(tick)}
          </text>
        </g>
      ))}
      <text class="search-chart-axis" x={(PLOT.left + PLOT.right) / 2} y={HEIGHT - 6} text-anchor="middle">
        Moves, after each step of the solver
      </text>
      <polygon points={[...routes, ...bounds.toReversed()].join(" ")} />
      <g class="search-chart-bound">
        <polyline points={bounds.join(" ")} />
        {bounds.slice(stages.length > MOST_DOTS ? -1 : 0).map(([left, top]) => (
          <rect key={left} x={left - 3.5} y={top - 3.5} width="7" height="7" />
        ))}
        <text x={x(position) + 9} y={y(bound) + 15}>
          Bound {formatNumber(bound)}
        </text>
      </g>
      <g class="search-chart-route">
        <polyline points={routes.join(" ")} />
        {routes.slice(stages.length > MOST_DOTS ? -1 : 0).map(([left, top]) => (
          <circle key={left} cx={left} cy={top} r="4" />
        ))}
        <text x={x(position) + 9} y={y(moves.length) - 5}>
          {isProven ? "Par" : "Route"} {formatNumber(moves.length)}
        </text>
      </g>
    </svg>
  );
}
