import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { DatabaseError, reasonOf } from './errors.ts';
import { copyTo } from './files.ts';
import { damageIn, requireSound } from './inspection.ts';

function check(copy: string): void {
  const damage = damageIn(copy);
  if (damage) throw new Error(damage);
}

/** Copies a database of any release, beside a running bot, to a new file. */
export function backUp(path: string, target: string): void {
  requireSound(path);
  if (existsSync(target)) throw new DatabaseError(`${target} already exists: give the backup a new name.`);
  if (!existsSync(dirname(target))) throw new DatabaseError(`There is no folder ${dirname(target)}: make it first.`);
  const sqlite = new Sqlite(path, { readonly: true });
  try {
    copyTo(sqlite, target, check);
  } catch (error) {
    throw new DatabaseError(
      `No backup was written to ${target} (${reasonOf(error)}): check that its folder can be written and has room, and run "tamada doctor".`,
    );
  } finally {
    sqlite.close();
  }
}
