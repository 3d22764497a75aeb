import { chmodSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { SqliteDialect, type Dialect, type SqliteStatement } from 'kysely';
import Sqlite from 'libsql';

/** On a full disk SQLite has rolled back already, and a second try would hide that cause. */
const rollBack = (file: Sqlite.Database) => file.inTransaction && file.exec('rollback');

function locked<Result>(file: Sqlite.Database, write: () => Result): Result {
  if (file.inTransaction) return write();
  file.exec('begin immediate');
  try {
    const result = write();
    file.exec('commit');
    return result;
  } finally {
    rollBack(file);
  }
}

/**
 * libsql leaves a prepared statement open when it finds the file locked, and from then on later
 * writes succeed without being committed. So no prepared write runs before `exec` has the lock.
 */
function prepare(file: Sqlite.Database, sql: string): SqliteStatement {
  const statement = file.prepare(sql) as SqliteStatement;
  if (/^\s*(select|commit|pragma|vacuum)\b/.test(sql)) return statement;
  function run(values: readonly unknown[]) {
    if (sql === 'begin') file.exec('begin immediate');
    else if (sql === 'rollback') rollBack(file);
    else return locked(file, () => statement.run(values));
    return { changes: 0, lastInsertRowid: 0 };
  }
  return {
    reader: statement.reader,
    all: (values) => locked(file, () => statement.all(values)),
    run,
    iterate: (values) => statement.iterate(values),
  };
}

/** The file holds the key that signs tickets. One that its owner has shared with a group stays so. */
function makePrivate(path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  // Closing a file drops this process's locks on it, so one that exists is never opened here.
  if (!statSync(path, { throwIfNoEntry: false }))
    writeFileSync(path, '', { flag: 'a', mode: 0o600 });
  for (const name of [path, `${path}-wal`, `${path}-shm`]) {
    const found = statSync(name, { throwIfNoEntry: false });
    if (found?.isFile() && found.uid === process.getuid?.() && found.mode & 0o007) {
      chmodSync(name, 0o600);
    }
  }
}

export function sqlite(path: string): Dialect {
  if (path !== ':memory:') makePrivate(path);
  // Waiting for another program's lock holds up the whole process, so it is kept short.
  const file = new Sqlite(path, { timeout: 200 });
  file.exec('pragma journal_mode = wal; pragma synchronous = full; pragma secure_delete = on');
  const statements = new Map<string, SqliteStatement>();
  return new SqliteDialect({
    database: {
      prepare(sql) {
        if (!statements.has(sql)) statements.set(sql, prepare(file, sql));
        return statements.get(sql)!;
      },
      close() {
        file.exec('pragma wal_checkpoint(truncate)');
        file.close();
      },
    },
  });
}
