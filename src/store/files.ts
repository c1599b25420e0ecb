import {
  chmodSync,
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { upgradeCopiesOf } from './upgrade-copies.ts';

/** The mode of every file that holds a game. SQLite gives its `-wal` and `-shm` files the database's own. */
export const OWNER_ONLY = 0o600;

export function makeFolderFor(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
}

/** SQLite keeps a database's other files beside the file itself, and not beside a link to it. */
export const beside = (path: string, suffix: '' | '-wal' | '-shm' | '.lock' | '.forgotten'): string =>
  (existsSync(path) ? realpathSync(path) : path) + suffix;

export const sizeOf = (file: string): number => statSync(file, { throwIfNoEntry: false })?.size ?? 0;

/** The files that a running bot writes to, of those that exist. */
export const ownFilesOf = (path: string): string[] =>
  (['', '-wal', '-shm', '.lock', '.forgotten'] as const)
    .map((suffix) => beside(path, suffix))
    .filter((file) => existsSync(file));

export const filesOf = (path: string): string[] => [
  ...ownFilesOf(path),
  ...upgradeCopiesOf(path).map((copy) => realpathSync(copy.path)),
];

/** Closes a database's files to other accounts, and returns those that this one is not allowed to. */
export const restrictToOwner = (path: string): string[] =>
  filesOf(path).filter((file) => {
    const { mode } = statSync(file);
    try {
      if (mode & 0o077) chmodSync(file, mode & OWNER_ONLY);
      return false;
    } catch {
      return true;
    }
  });

/** Copies one instant of a database to a file, which appears only once it is whole and `check` has not thrown. */
export function copyTo(sqlite: Sqlite.Database, target: string, check?: (copy: string) => void): void {
  const partial = resolve(`${target}.${process.pid}.partial`);
  // In a container, a process that was killed here had the same id.
  rmSync(partial, { force: true });
  const file = openSync(partial, 'wx', OWNER_ONLY);
  try {
    sqlite.prepare('vacuum into ?').run(partial);
    fsyncSync(file);
    check?.(partial);
    renameSync(partial, target);
  } finally {
    closeSync(file);
    rmSync(partial, { force: true });
  }
}
