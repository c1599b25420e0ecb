import { readdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';

/** A copy of the database that was taken before a migration, or the part of one that a crash left. */
export interface UpgradeCopy {
  readonly path: string;
  readonly madeAt: number;
}

const MARK = '.before-upgrade-';

export const nextUpgradeCopyOf = (path: string): string => path + MARK + Date.now();

export function upgradeCopiesOf(path: string): UpgradeCopy[] {
  const prefix = basename(path) + MARK;
  return (path === ':memory:' ? [] : readdirSync(dirname(path))).flatMap((file) => {
    const time = file.startsWith(prefix) && /^(\d+)(\.\d+\.partial)?$/.exec(file.slice(prefix.length))?.[1];
    return time ? { path: join(dirname(path), file), madeAt: Number(time) } : [];
  });
}

/** Everyone who has sat down has words, if only their name. A copy that cannot be read might hold anyone. */
export function mayHold({ path }: UpgradeCopy, userId: string): boolean {
  let copy: Sqlite.Database | undefined;
  try {
    copy = new Sqlite(path, { readonly: true });
    const hasPeople = copy.prepare("select 1 from sqlite_schema where name = 'people'").get() !== undefined;
    const inPeople = hasPeople ? ' union select 1 from people where user_id = :userId' : '';
    return copy.prepare(`select 1 from words where author_id = :userId${inPeople}`).get({ userId }) !== undefined;
  } catch {
    return true;
  } finally {
    copy?.close();
  }
}

export async function discard(copies: readonly UpgradeCopy[]): Promise<void> {
  const files = copies.flatMap(({ path }) => [path, `${path}-wal`, `${path}-shm`]);
  await Promise.all(files.map((file) => rm(file, { force: true })));
}
