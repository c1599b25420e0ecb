import { accessSync, closeSync, constants, existsSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import Sqlite from 'better-sqlite3';
import { DatabaseError } from './connection.ts';

// These read a database of any release, beside a running bot, and never change it.

const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

function reading<T>(path: string, work: (sqlite: Sqlite.Database) => T): T {
  const sqlite = new Sqlite(path, { readonly: true, fileMustExist: true });
  try {
    return work(sqlite);
  } finally {
    sqlite.close();
  }
}

/** What SQLite's integrity check finds wrong first, if anything. */
export function damageIn(path: string): string | undefined {
  try {
    const verdict = reading(path, (sqlite) => String(sqlite.pragma('integrity_check(1)', { simple: true })));
    return verdict === 'ok' ? undefined : verdict.replaceAll('\n', ' ');
  } catch (error) {
    return reasonOf(error);
  }
}

/** Whether a database could be made or changed at this path. */
export function isWritable(path: string): boolean {
  const nearest = (each: string): string => (existsSync(each) ? each : nearest(dirname(each)));
  try {
    for (const each of [path, dirname(path)]) accessSync(nearest(resolve(each)), constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Copies one instant of the database to a new file, which appears only once it is whole and checked. */
export function backUp(path: string, target: string): void {
  if (!existsSync(path)) throw new DatabaseError(`There is no database at ${path}. Check DATABASE_PATH.`);
  if (existsSync(target)) throw new DatabaseError(`${target} already exists: give the backup a new name.`);
  if (!existsSync(dirname(target))) throw new DatabaseError(`There is no folder ${dirname(target)}: make it first.`);
  const partial = `${target}.${process.pid}.partial`;
  let file: number | undefined;
  try {
    // It holds every secret, so only its owner may read it.
    file = openSync(partial, 'wx', 0o600);
    reading(path, (sqlite) => sqlite.prepare('vacuum into ?').run(resolve(partial)));
    fsyncSync(file);
    const damage = damageIn(partial);
    if (damage) throw new Error(damage);
    renameSync(partial, target);
  } catch (error) {
    if (file !== undefined) rmSync(partial, { force: true });
    throw new DatabaseError(
      `No backup was written to ${target} (${reasonOf(error)}): check that its folder exists and has room, and run "tamada doctor".`,
    );
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
