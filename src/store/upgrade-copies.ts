import { readdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';

/** A copy of the database that was taken before a migration. */
export interface UpgradeCopy {
  readonly path: string;
  readonly madeAt: number;
}

export function upgradeCopiesOf({ name, memory }: Sqlite.Database): UpgradeCopy[] {
  const prefix = `${basename(name)}.before-upgrade-`;
  return (memory ? [] : readdirSync(dirname(name)))
    .filter((file) => file.startsWith(prefix) && /^\d+$/.test(file.slice(prefix.length)))
    .map((file) => ({ path: join(dirname(name), file), madeAt: Number(file.slice(prefix.length)) }));
}

/** Everyone who has sat down has words, if only their name. A copy that cannot be read might hold anyone. */
export function mayHold({ path }: UpgradeCopy, userId: string): boolean {
  let copy: Sqlite.Database | undefined;
  try {
    copy = new Sqlite(path, { readonly: true });
    return copy.prepare('select 1 from words where author_id = ?').get(userId) !== undefined;
  } catch {
    return true;
  } finally {
    copy?.close();
  }
}

export function discard({ path }: UpgradeCopy): void {
  for (const suffix of ['', '-wal', '-shm']) rmSync(path + suffix, { force: true });
}
