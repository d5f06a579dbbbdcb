import { closeSync, existsSync, mkdirSync, openSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement } from "kysely";
import Sqlite from "libsql";
import { ProblemError } from "../../core/problem.ts";
import { fileError, makeFolder, withFileErrors } from "../../host/files.ts";
import { MIGRATIONS } from "./migrations.ts";
import type { Database } from "./tables.ts";

/** "Trov" in ASCII. SQLite keeps it in the file's header. */
const APPLICATION_ID = 0x54726f76;
/** How long to wait for another process, such as `trove server token`, to finish writing. */
const BUSY_MILLISECONDS = 5000;
const MOST_PREPARED = 500;

export const databaseFile = (folder: string) => join(folder, "trovekit.db");

export const connect = (path: string) => new Sqlite(path, { timeout: BUSY_MILLISECONDS });

/** The one value that a statement gives. */
export const firstValue = (sqlite: Sqlite.Database, query: string) => sqlite.prepare(query).pluck().all()[0];

/** Reads only. Throws a `ProblemError` for a file that is another program's, or a newer Trovekit's. */
export function versionOf(sqlite: Sqlite.Database, path: string): number {
  const read = (query: string) =>
    withFileErrors(path, "Cannot read it:", () => Number(firstValue(sqlite, query)));
  const version = read("pragma user_version");
  const isEmpty = read("select count(*) from sqlite_schema") === 0;
  if (!isEmpty && read("pragma application_id") !== APPLICATION_ID)
    throw new ProblemError({ code: "unreadable-file", message: "This is not a Trovekit database." }, path);
  if (version > MIGRATIONS.length) {
    const message = `A newer Trovekit wrote this database (version ${version}, and this one reads up to ${MIGRATIONS.length}). Nothing was changed. Update Trovekit.`;
    throw new ProblemError({ code: "newer-version", message }, path);
  }
  return version;
}

/** Only its owner can read the folder and the file, which hold every password hash, token and hidden case. */
export function makePrivateFolder(folder: string): void {
  withFileErrors(folder, "Cannot make the server's folder.", () => {
    if (existsSync(folder)) return;
    makeFolder(dirname(resolve(folder)));
    mkdirSync(folder, { mode: 0o700 });
  });
}

/** Makes the folder and the database if need be, and brings it up to date. */
export function openDatabase(folder: string): Database {
  const path = databaseFile(folder);
  makePrivateFolder(folder);
  if (!existsSync(path))
    withFileErrors(path, "Cannot make the database.", () => closeSync(openSync(path, "a", 0o600)));
  let sqlite: Sqlite.Database | undefined;
  try {
    sqlite = connect(path);
    const isCurrent = versionOf(sqlite, path) === MIGRATIONS.length;
    // A receipt promises that the work is on the disk, so every commit waits for that.
    sqlite.exec("pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on");
    if (!isCurrent) migrate(sqlite, path);
    return new Kysely({ dialect: new SqliteDialect({ database: forKysely(sqlite) }) });
  } catch (error) {
    sqlite?.close();
    throw fileError(error, path, "Cannot open the database:");
  }
}

/** All or nothing. The version is read again under the lock, since another process may just have done the same. */
function migrate(sqlite: Sqlite.Database, path: string): void {
  sqlite
    .transaction(() => {
      for (const step of MIGRATIONS.slice(versionOf(sqlite, path))) sqlite.exec(step);
      sqlite.exec(`pragma application_id = ${APPLICATION_ID}; pragma user_version = ${MIGRATIONS.length}`);
    })
    .immediate();
}

/** Keeps prepared statements, whose memory libsql frees only when the garbage collector happens to run. */
function forKysely(sqlite: Sqlite.Database): SqliteDatabase {
  const prepared = new Map<string, SqliteStatement>();
  return {
    prepare(query) {
      if (prepared.size >= MOST_PREPARED) prepared.clear();
      // A transaction that takes its lock late fails at once if another process has written meanwhile.
      const statement = prepared.get(query) ?? sqlite.prepare(query === "begin" ? "begin immediate" : query);
      prepared.set(query, statement);
      return statement;
    },
    get inTransaction() {
      return sqlite.inTransaction;
    },
    close: () => void sqlite.close(),
  };
}

/** Splits rows so that no statement has more values than SQLite allows. */
export function* inBatches<Item>(items: readonly Item[], size = 500): Iterable<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}
