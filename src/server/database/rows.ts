import type { Database, Row } from "./tables.ts";

type WithId = "class" | "member" | "assignment" | "submission";

/** If there is no such row, it throws the error that `missing` makes. */
export async function rowById<Table extends WithId>(
  db: Database,
  table: Table,
  id: string,
  missing?: () => Error,
) {
  const query = db.selectFrom<WithId>(table).selectAll().where("id", "=", id);
  return (await query.executeTakeFirstOrThrow(missing)) as Row<Table>;
}
