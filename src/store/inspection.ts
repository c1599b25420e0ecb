import { accessSync, closeSync, constants, existsSync, lstatSync, openSync, readSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import Sqlite from 'better-sqlite3';
import { DatabaseError, unopenable } from './errors.ts';
import { beside, ownFilesOf, sizeOf } from './files.ts';

// These take a database of any release, beside a running bot, and leave it as it is.

/** `quick_check` reads every page. `integrity_check` also compares each index with its table, in twice the time. */
export type Check = 'quick_check' | 'integrity_check';

const IN_EVERY_RELEASE = ['__drizzle_migrations', 'tables', 'seats', 'moves'];

function withDatabase<T>(path: string, read: (sqlite: Sqlite.Database) => T): T {
  // As it closes, a writer would move a log that it found into the database, and a reader would leave a new one behind.
  const sqlite = new Sqlite(path, { readonly: existsSync(beside(path, '-wal')), fileMustExist: true });
  try {
    return read(sqlite);
  } finally {
    sqlite.close();
  }
}

const isDamage = (error: unknown): error is InstanceType<Sqlite.SqliteError> =>
  error instanceof Sqlite.SqliteError && /^SQLITE_(CORRUPT|NOTADB)/.test(error.code);

/** What SQLite finds wrong first, if anything. */
export function damageIn(path: string, check: Check = 'integrity_check'): string | undefined {
  try {
    const verdict = withDatabase(path, (sqlite) => String(sqlite.pragma(`${check}(1)`, { simple: true })));
    return verdict === 'ok' ? undefined : verdict.split('\n').at(-1);
  } catch (error) {
    if (isDamage(error)) return error.message;
    throw error;
  }
}

function isWritable(file: string): boolean {
  try {
    accessSync(file, constants.W_OK);
    // Root may write to anything, but whoever marked the file read-only meant it to stay as it is.
    return (statSync(file).mode & 0o200) !== 0;
  } catch {
    return false;
  }
}

/** Throws unless a database could be made or changed at this path. */
export function requireWritable(path: string): void {
  const nearest = (each: string): string => (existsSync(each) ? each : nearest(dirname(each)));
  const readOnly = [...ownFilesOf(path), nearest(dirname(resolve(beside(path, ''))))].filter(
    (each) => !isWritable(each),
  );
  if (readOnly.length > 0) {
    throw new DatabaseError(
      `The database ${path} is read-only: let the account that runs the bot write to ${readOnly.join(' and ')}, with chown or chmod.`,
    );
  }
}

/** By its header, since SQLite would first apply whatever log lay beside it. */
function isInWalMode(path: string): boolean {
  const [file, version] = [openSync(path, 'r'), Buffer.alloc(1)];
  readSync(file, version, 0, 1, 18);
  closeSync(file);
  return version[0] === 2;
}

function faultIn(path: string, check: Check | undefined): string | undefined {
  const found = statSync(path, { throwIfNoEntry: false });
  const wal = beside(path, '-wal');
  const empty = `The database ${path} is empty: restore a backup, or delete the file to start with no games.`;
  const strayLog = `${wal} is left from an earlier database, and would damage ${path}: move it away.`;
  if (!found) {
    const isLink = lstatSync(path, { throwIfNoEntry: false }) !== undefined;
    if (isLink) return `The database ${path} is a link to a file that is not there: mend the link, or DATABASE_PATH.`;
    return sizeOf(wal) > 0 ? strayLog : undefined;
  }
  if (!found.isFile()) return `${path} is not a file: set DATABASE_PATH to one, such as data/tamada.db.`;
  if (found.size === 0) return empty;
  if (sizeOf(wal) > 0 && !isInWalMode(path)) return strayLog;

  const damaged = (how: string) => `The database ${path} is damaged (${how}): move it away, and restore a backup.`;
  try {
    const names = withDatabase(path, (sqlite) => sqlite.prepare('select tbl_name from sqlite_master').pluck().all());
    if (names.every((name) => name === '__drizzle_migrations')) return empty;
    if (!IN_EVERY_RELEASE.every((name) => names.includes(name)))
      return `The database ${path} is another program's: set DATABASE_PATH to Tamada's own, or to a new file.`;
  } catch (error) {
    if (!isDamage(error)) throw error;
    if (error.code !== 'SQLITE_NOTADB') return damaged(error.message);
    return `${path} is damaged, or is not a database: check DATABASE_PATH, or restore a backup.`;
  }
  const damage = check && damageIn(path, check);
  return damage && damaged(damage);
}

/** Throws unless the path has a database of Tamada's that passes the check, or is free for a new one. */
export function inspect(path: string, check?: Check): void {
  let fault: string | undefined;
  try {
    fault = faultIn(path, check);
  } catch (error) {
    throw unopenable(path, error);
  }
  if (fault) throw new DatabaseError(fault);
}

export function requireSound(path: string): void {
  inspect(path, 'quick_check');
  if (!existsSync(path)) throw new DatabaseError(`There is no database at ${path}. Check DATABASE_PATH.`);
}
