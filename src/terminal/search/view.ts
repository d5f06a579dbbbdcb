import { drawRows } from "../../core/map-rows.ts";
import { formatNumber } from "../../core/text.ts";
import { FLOOR, GHOST, PACMAN } from "../../games/pacman/level.ts";
import { explain, pseudocode, shortCell } from "../../games/pacman/search-words.ts";
import { PATH } from "../../games/pacman/text.ts";
import { type Moment, type Recording, stepMillisecondsFor } from "../../routing/search/recording.ts";
import { type Entry, wayTo } from "../../routing/search/search.ts";
import { usesEstimate } from "../../routing/search/strategy.ts";
import { paint, table } from "../io/output.ts";
import { board } from "../screen/symbols.ts";
import { showPlayback } from "../screen/watch.ts";

const [VISITED, FRONTIER] = [".", "o"];
export const LEGEND = `${VISITED} visited   ${FRONTIER} frontier   ${PATH} path`;

const LISTED = 6;
/** The pseudocode and the frontier stand beside the board. */
const PANEL_WIDTH = 34;
const FRAME_MILLISECONDS = 40;

/** The map after a step, with the way to `last`. */
export function drawSearch(recording: Recording, step: number, last?: Entry): string[] {
  const { grid, start, goal, expanded } = recording.search;
  const cells = (entries: readonly Entry[]) => entries.map(({ cell }) => cell);
  return drawRows(grid, FLOOR, [
    [FRONTIER, cells(recording.frontierAt(step))],
    [VISITED, cells(expanded.slice(0, (step + 1) >> 1))],
    [PATH, cells(last ? wayTo(last) : [])],
    [GHOST, [goal]],
    [PACMAN, [start]],
  ]);
}

/** Plays the search full-screen. */
export async function watchSearch(recording: Recording, title: string): Promise<void> {
  await showPlayback({
    title,
    length: recording.length,
    stepMilliseconds: stepMillisecondsFor(recording.length),
    frameMilliseconds: FRAME_MILLISECONDS,
    draw(position, { rows, columns }) {
      const moment = recording.at(position, LISTED);
      const [first, second = ""] = wrapped(explain(recording, moment), columns);
      const footer = ["", first, second];
      const panel = columns >= 2 * PANEL_WIDTH ? panelOf(recording, moment) : [];
      const space = {
        rows: rows - footer.length - 1,
        columns: columns - (panel.length > 0 ? PANEL_WIDTH : 0),
      };
      const map = drawSearch(recording, position, moment.kind === "stuck" ? undefined : moment.entry);
      const picture = board(map, moment.entry.cell, space);
      const blank = "  ".repeat(Math.min(map[0].length, space.columns >> 1));
      const height = Math.min(space.rows, Math.max(picture.length, panel.length));
      return [
        `Expanded: ${formatNumber(moment.expanded)}   ${paint(`· visited   ${FRONTIER} frontier   • path`, "dim")}`,
        ...Array.from({ length: height }, (_, row) => `${picture[row] ?? blank}  ${panel[row] ?? ""}`),
        ...footer,
      ];
    },
  });
}

function panelOf({ search: { grid, strategy } }: Recording, { kind, front, waiting }: Moment): string[] {
  const columns = usesEstimate(strategy) ? 4 : 2;
  const rows = [
    [`Frontier: ${formatNumber(waiting)}`.padEnd(15), "  g", "  h", "  f"],
    ...front.map(({ cell, g, h }) => [shortCell(grid, cell), ...[g, h, g + h].map(String)]),
  ];
  const [heading, ...entries] = table(rows.map((row) => row.slice(0, columns)));
  const marked = (text: string, isMarked: boolean) => (isMarked ? paint(`> ${text}`, "bold") : `  ${text}`);
  return [
    ...pseudocode(strategy).map((line) => marked(line.text, line.kind === kind)),
    "",
    `  ${paint(heading, "dim")}`,
    ...entries.map((entry, index) => marked(entry, index === 0 && (kind === "take" || kind === "found"))),
  ];
}

function wrapped(text: string, columns: number): string[] {
  return text.match(new RegExp(`\\S.{0,${Math.max(1, columns - 1)}}(?=\\s|$)`, "g")) ?? [text];
}
