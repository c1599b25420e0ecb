import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { sha256 } from '../../src/engine/random.ts';
import { scratchFolder } from '../support/bot.ts';

const filesBeside = (path) => readdirSync(dirname(path)).map((name) => [name, readFileSync(join(dirname(path), name))]);

export const bytesBeside = (path) =>
  filesBeside(path)
    .map(([, bytes]) => bytes.toString('latin1'))
    .join();

export const hashesBeside = (path) =>
  Object.fromEntries(filesBeside(path).map(([name, bytes]) => [name, sha256(bytes)]));

export function using(path, work) {
  const sqlite = new Sqlite(path);
  const result = work(sqlite);
  sqlite.close();
  return result;
}

/** The database as a kill would have left it, before and after each statement that the work runs. */
export function killedDuring(path, work) {
  const statements = using(':memory:', (sqlite) => Object.getPrototypeOf(sqlite.prepare('select 1')));
  const { run } = statements;
  const left = new Map();
  const keep = () => {
    const state = JSON.stringify(hashesBeside(path));
    if (left.has(state)) return;
    const folder = scratchFolder();
    cpSync(dirname(path), folder, { recursive: true });
    left.set(state, join(folder, basename(path)));
  };
  statements.run = function (...values) {
    keep();
    const result = run.apply(this, values);
    keep();
    return result;
  };
  try {
    work();
  } finally {
    statements.run = run;
  }
  return [...left.values()];
}
