import { quote } from "../../core/text.ts";
import { rowById } from "../database/rows.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";

/** The accounts of those who are in no other class go too, unless they are teachers. */
export async function deleteClass({ db, live }: Services, classId: string, typedName: string): Promise<void> {
  const assignments = await db.transaction().execute(async (trx) => {
    const { name } = await rowById(trx, "class", classId);
    if (typedName.normalize() !== name.normalize())
      throw new Refusal(
        "needs-confirming",
        `Nothing was deleted. To delete this class and all its work permanently, give its name: ${quote(name, 200)}.`,
        "name",
      );
    const joined = trx.selectFrom("member").select("userId").where("userId", "is not", null);
    await trx
      .deleteFrom("user")
      .where("isTeacher", "=", 0)
      .where("id", "in", joined.where("classId", "=", classId))
      .where("id", "not in", joined.where("classId", "!=", classId))
      .execute();
    const deleted = await trx
      .deleteFrom("assignment")
      .where("classId", "=", classId)
      .returning("id")
      .execute();
    await trx.deleteFrom("class").where("id", "=", classId).execute();
    return deleted;
  });
  for (const { id } of assignments) live.changed(id);
}
