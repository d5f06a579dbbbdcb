// A variable's value as text, and as cells of the board.
import type { Grid, Position } from "../../../../core/grid.ts";
import type { CodeLanguage, Value } from "../../../runtime/api.ts";

const BRACKETS: Readonly<Record<string, string>> = { tuple: "()", set: "{}", frozenset: "{}", Set: "{}" };
const UNNAMED = ["list", "tuple", "set", "dict", "Array", "Object"];

/** As the language would print it, in about `room` characters. */
export function valueText(value: Value, language: CodeLanguage, room: number): string {
  if (typeof value === "string")
    return JSON.stringify(value.length > room ? `${value.slice(0, room)}…` : value);
  if (typeof value === "boolean" && language === "python") return value ? "True" : "False";
  if (typeof value !== "object") return String(value);
  if (value.kind === "other") return value.text;
  const parts: string[] = [];
  let left = room;
  const text = (inner: Value) => valueText(inner, language, Math.max(left, 12));
  const count = value.kind === "list" ? value.items.length : value.entries.length;
  for (let index = 0; index < count && left > 0; index++) {
    if (value.kind === "list") parts.push(text(value.items[index]));
    else {
      const [key, item] = value.entries[index];
      parts.push(`${value.kind === "object" && typeof key === "string" ? key : text(key)}: ${text(item)}`);
    }
    left -= parts[index].length + 2;
  }
  if (parts.length < value.size) parts.push("…");
  if (value.type === "set" && value.size === 0) return "set()";
  const [open, close] = BRACKETS[value.type] ?? (value.kind === "list" ? "[]" : "{}");
  return `${UNNAMED.includes(value.type) ? "" : `${value.type} `}${open}${parts.join(", ")}${close}`;
}

export interface HeldCell extends Position {
  /** Such as its distance. */
  readonly label?: number;
}

type Size = Pick<Grid, "rows" | "columns">;

const FIELD_NAMES = [
  ["row", "column"],
  ["row", "col"],
  ["r", "c"],
  ["y", "x"],
];
const itemsOf = (value: Value) =>
  typeof value === "object" && value.kind === "list" ? value.items : undefined;
const entriesOf = (value: Value) =>
  typeof value === "object" && "entries" in value ? value.entries : undefined;

function within({ rows, columns }: Size, row?: Value, column?: Value): Position | undefined {
  if (typeof row !== "number" || typeof column !== "number") return undefined;
  const fits = (index: number, count: number) => Number.isInteger(index) && index >= 0 && index < count;
  return fits(row, rows) && fits(column, columns) ? { row, column } : undefined;
}

/** `(2, 3)`, `"2,3"` or `{row: 2, column: 3}`. */
function asCell(value: Value, size: Size): Position | undefined {
  if (typeof value === "string") {
    const [, row, column] = /^[([]?(\d+)[, ] ?(\d+)[)\]]?$/.exec(value) ?? [];
    return within(size, Number(row), Number(column));
  }
  const items = itemsOf(value);
  if (items) return items.length === 2 ? within(size, ...items) : undefined;
  const fields = new Map(entriesOf(value));
  return FIELD_NAMES.map(([row, column]) => within(size, fields.get(row), fields.get(column))).find(Boolean);
}

/** An item of a queue may have more to it: `((2, 3), "RRD")` or `(2, 3, "RRD")`. */
function cellInItem(item: Value, size: Size): Position | undefined {
  const parts = itemsOf(item) ?? entriesOf(item)?.map(([, part]) => part) ?? [];
  if (parts.length > 5) return asCell(item, size);
  const inner = [item, ...parts].map((part) => asCell(part, size)).find(Boolean);
  return inner ?? (itemsOf(item) && within(size, parts[0], parts[1]));
}

/** A table as large as the board, of flags or distances. */
function cellsOfTable(rows: readonly Value[], size: Size): HeldCell[] | undefined {
  if (rows.length !== size.rows || rows.some((row) => itemsOf(row)?.length !== size.columns))
    return undefined;
  const table = rows.map((row) => itemsOf(row) ?? []);
  if (table.flat().some((entry) => typeof entry === "string")) return undefined;
  const isFlags = table.flat().every((entry) => entry === 0 || entry === 1);
  return table.flatMap((entries, row) =>
    entries.flatMap((entry, column): HeldCell[] => {
      if (entry === true || (isFlags && entry === 1)) return [{ row, column }];
      const isDistance =
        !isFlags && typeof entry === "number" && entry >= 0 && entry < size.rows * size.columns;
      return isDistance ? [{ row, column, label: entry }] : [];
    }),
  );
}

/** The cells that a value holds, as rows and columns from 0. Nothing if it holds anything else. */
export function cellsIn(value: Value, size: Size): HeldCell[] | undefined {
  const one = asCell(value, size);
  if (one) return [one];
  const all = (cells?: readonly (HeldCell | undefined)[]) =>
    cells?.every((cell) => cell !== undefined) ? [...cells] : undefined;
  const items = itemsOf(value);
  if (items) return cellsOfTable(items, size) ?? all(items.map((item) => cellInItem(item, size)));
  const entries = entriesOf(value);
  const keys = entries?.map(([key, label]) => {
    const cell = cellInItem(key, size);
    return cell && typeof label === "number" ? { ...cell, label } : cell;
  });
  return all(keys) ?? all(entries?.map(([, item]) => cellInItem(item, size)));
}
