// A backup is a database of its own, in one file.
import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, resolve } from "node:path";
import type Sqlite from "libsql";
import { ProblemError, usageError } from "../../core/problem.ts";
import { quote } from "../../core/text.ts";
import { fileError, makeFolder, NO_SUCH_FILE, withFileErrors } from "../../host/files.ts";
import { connect, databaseFile, firstValue, makePrivateFolder, openDatabase, versionOf } from "./open.ts";

/** The file appears only once it is whole and on the disk. */
function writeWhole(path: string, doing: string, write: (draft: string) => void): void {
  const draft = `${path}.${randomUUID()}.part`;
  withFileErrors(path, doing, () => {
    makeFolder(dirname(resolve(path)));
    const file = fs.openSync(draft, "wx", 0o600);
    try {
      try {
        write(draft);
        fs.fsyncSync(file);
      } finally {
        fs.closeSync(file);
      }
      fs.renameSync(draft, path);
    } finally {
      fs.rmSync(draft, { force: true });
    }
  });
}

function withSource(path: string, use: (sqlite: Sqlite.Database) => void): void {
  const sqlite = withFileErrors(path, "Cannot open it:", () => connect(path));
  try {
    if (versionOf(sqlite, path) === 0)
      throw new ProblemError({ code: "empty-file", message: "This database is empty." }, path);
    use(sqlite);
  } finally {
    sqlite.close();
  }
}

/** Copies one moment of the database, and holds up no server that is writing to it. */
const copy = (sqlite: Sqlite.Database, to: string) =>
  sqlite.exec(`vacuum into '${to.replaceAll("'", "''")}'`);

export function backUp(folder: string, file: string): void {
  const path = databaseFile(folder);
  if (!fs.existsSync(path))
    throw usageError(
      `${quote(folder, 200)} does not hold a server's database. Give the folder that you used with trove server start.`,
    );
  if (fs.existsSync(file))
    throw usageError(`${quote(file, 200)} already exists. Give the backup a new name.`);
  withSource(path, (sqlite) => writeWhole(file, "Cannot write the backup:", (draft) => copy(sqlite, draft)));
}

export async function restore(file: string, folder: string): Promise<void> {
  const path = databaseFile(folder);
  if (!fs.existsSync(file)) throw fileError(new Error(NO_SUCH_FILE), file);
  if ([path, `${path}-wal`].some((one) => fs.existsSync(one)))
    throw usageError(`${quote(folder, 200)} already holds a database. Restore into a new folder.`);
  withSource(file, (sqlite) => {
    const verdict = withFileErrors(file, "The backup is damaged:", () =>
      firstValue(sqlite, "pragma quick_check"),
    );
    if (verdict !== "ok") throw fileError(verdict, file, "The backup is damaged:");
    makePrivateFolder(folder);
    writeWhole(path, "Cannot restore the backup:", (draft) => copy(sqlite, draft));
  });
  await openDatabase(folder).destroy();
}
