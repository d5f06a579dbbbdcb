import { formatNumber } from "../../../core/text.ts";
import { ESTIMATE_NAMES, pseudocode, shortCell, TIE_NAMES } from "../../../games/pacman/search-words.ts";
import type { Moment, Recording } from "../../../routing/search/recording.ts";
import { ESTIMATES, type Strategy, TIES, usesEstimate } from "../../../routing/search/strategy.ts";
import { Select } from "./select.tsx";

export const MEANINGS = {
  g: "The moves from Pacman to this cell",
  h: "An estimate of the moves from this cell to the ghost",
  f: "g + h: an estimate of the whole path through this cell",
};

/** The number on a cell is the one that its method goes by. */
const NUMBERS = { bfs: "g", dfs: "g", greedy: "h", astar: "f" } as const;

export interface ThinkingProps {
  readonly recording: Recording;
  readonly moment: Moment;
  readonly name: string;
  readonly why: string;
  readonly onStrategy: (strategy: Strategy) => void;
}

/** Why a search does what it does: a sentence, its pseudocode, its frontier and its settings. */
export function Thinking({ recording, moment, name, why, onStrategy }: ThinkingProps) {
  const { strategy } = recording.search;
  return (
    <div class="search-thinking card">
      <p class="search-why">
        <b>{name}</b> {why}
      </p>
      <ol class="search-code" aria-label="Pseudocode">
        {pseudocode(strategy).map((line) => (
          <li key={line.text} aria-current={line.kind === moment.kind ? "step" : undefined}>
            {line.text}
          </li>
        ))}
      </ol>
      <Frontier recording={recording} moment={moment} />
      <div class="search-options bar">
        <p class="search-legend muted">
          <span class="search-key-visited">Visited</span>
          <span class="search-key-frontier">Frontier</span>
          <span class="search-key-numbers">Numbers: {NUMBERS[strategy.method]}</span>
        </p>
        {usesEstimate(strategy) && (
          <>
            <Select
              label="Estimate h"
              values={ESTIMATES}
              names={ESTIMATE_NAMES}
              value={strategy.estimate}
              onChange={(estimate) => onStrategy({ ...strategy, estimate })}
            />
            <Select
              label="Ties"
              values={TIES}
              names={TIE_NAMES}
              value={strategy.ties}
              onChange={(ties) => onStrategy({ ...strategy, ties })}
            />
          </>
        )}
      </div>
    </div>
  );
}

function Frontier({ recording: { search }, moment }: Pick<ThinkingProps, "recording" | "moment">) {
  const { kind, front, waiting, added } = moment;
  const hasEstimate = usesEstimate(search.strategy);
  const isTaking = kind === "take" || kind === "found";
  return (
    <div class="search-frontier">
      <table>
        <thead>
          <tr>
            <th scope="col">Frontier: {formatNumber(waiting)}</th>
            {Object.entries(MEANINGS)
              .slice(0, hasEstimate ? 3 : 1)
              .map(([letter, meaning]) => (
                <th key={letter} scope="col">
                  <abbr title={meaning}>{letter}</abbr>
                </th>
              ))}
          </tr>
        </thead>
        <tbody>
          {front.map((entry, index) => (
            <tr key={index} aria-current={isTaking && index === 0 ? "step" : undefined}>
              <th scope="row">
                {shortCell(search.grid, entry.cell)} <small>{added.includes(entry) ? "new" : ""}</small>
              </th>
              <td>{entry.g}</td>
              {hasEstimate && <td>{entry.h}</td>}
              {hasEstimate && <td>{entry.g + entry.h}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {waiting > front.length && <p class="muted">and {formatNumber(waiting - front.length)} more</p>}
    </div>
  );
}
