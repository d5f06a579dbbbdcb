// A table of people that can be searched and sorted. It draws one page, so a class of thousands stays quick.
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { formatNumber } from "../../../core/text.ts";
import { useDraft } from "../../classes/session.ts";
import { IconButton } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";

const PAGE_ROWS = 100;
const { compare } = new Intl.Collator(undefined, { numeric: true });
const plain = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

export interface Column<Row> {
  readonly title: string;
  readonly cell: (row: Row) => ComponentChildren;
  readonly sortBy?: (row: Row) => string | number;
  /** A phone leaves it out. */
  readonly isMinor?: boolean;
}

interface Person {
  readonly name: string;
  readonly studentId: string | null;
  readonly team: string | null;
  readonly email?: string | null;
  readonly login?: string | null;
}

interface PeopleTableProps<Row> {
  /** The search, order and page are kept under this name, for the way back from a student. */
  readonly name: string;
  readonly rows: readonly Row[];
  readonly keyOf: (row: Row) => string;
  readonly columns: readonly (Column<Row> | false)[];
  readonly tools?: ComponentChildren;
}

export function PeopleTable<Row extends Person>({
  name,
  rows,
  keyOf,
  tools,
  ...props
}: PeopleTableProps<Row>) {
  const columns = props.columns.filter((column) => column !== false);
  const [state, setState] = useDraft(`table ${name}`, { search: "", sorted: "", isReversed: false, page: 0 });
  const { search, sorted, isReversed } = state;
  const found = useMemo(() => {
    const words = plain(search)
      .split(/[\s,]+/)
      .filter(Boolean);
    function fits({ name, studentId, team, email, login }: Person) {
      const text = plain([name, studentId, team, email, login].join(" "));
      return words.every((word) => text.includes(word));
    }
    const fitting = words.length > 0 ? rows.filter(fits) : rows;
    const sortBy = columns.find(({ title }) => title === sorted)?.sortBy;
    if (!sortBy) return fitting;
    return fitting.toSorted((one, other) => {
      const [a, b] = isReversed ? [sortBy(other), sortBy(one)] : [sortBy(one), sortBy(other)];
      return typeof a === "number" && typeof b === "number" ? a - b : compare(`${a}`, `${b}`);
    });
  }, [rows, search, sorted, isReversed]);
  const lastPage = Math.max(0, Math.ceil(found.length / PAGE_ROWS) - 1);
  const page = Math.min(state.page, lastPage);
  const shown = found.slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS);
  const turn = (by: number) => setState({ ...state, page: page + by });
  const sort = (title: string) =>
    setState({ search, sorted: title, isReversed: title === sorted && !isReversed, page: 0 });
  const classOf = ({ isMinor }: Column<Row>) => (isMinor ? "is-minor" : undefined);

  return (
    <>
      <div class="toolbar-row">
        <div class="field table-search">
          <input
            type="search"
            aria-label="Find a student"
            placeholder="Find a name, id or team"
            value={search}
            onInput={({ currentTarget }) => setState({ ...state, search: currentTarget.value, page: 0 })}
          />
        </div>
        {tools}
      </div>
      <div class="people card">
        {lastPage > 0 && (
          <div class="pager bar">
            <span role="status">
              {formatNumber(page * PAGE_ROWS + 1)}–{formatNumber(page * PAGE_ROWS + shown.length)} of{" "}
              {formatNumber(found.length)}
            </span>
            <IconButton icon="back" label="Previous page" disabled={page === 0} onClick={() => turn(-1)} />
            <IconButton
              icon="forward"
              label="Next page"
              disabled={page === lastPage}
              onClick={() => turn(1)}
            />
          </div>
        )}
        {shown.length === 0 ? (
          <p class="loading muted" role="status">
            No student matches.
          </p>
        ) : (
          <table aria-label="Students">
            <thead>
              <tr>
                {columns.map((column) => (
                  <th
                    key={column.title}
                    class={classOf(column)}
                    aria-sort={
                      column.title === sorted ? (isReversed ? "descending" : "ascending") : undefined
                    }
                  >
                    {column.sortBy ? (
                      <button type="button" onClick={() => sort(column.title)}>
                        {column.title}
                        {column.title === sorted && <Icon name={isReversed ? "down" : "up"} />}
                      </button>
                    ) : (
                      column.title
                    )}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {shown.map((row) => (
                <tr key={keyOf(row)}>
                  {columns.map((column) => (
                    <td key={column.title} class={classOf(column)}>
                      {column.cell(row)}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </div>
    </>
  );
}

/** A column of plain text, if anyone has any. */
export function textColumn<Row>(rows: readonly Row[], title: string, cell: (row: Row) => string | null) {
  return rows.some(cell) && { title, cell, sortBy: (row: Row) => cell(row) ?? "", isMinor: true };
}
