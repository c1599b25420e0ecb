import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { need } from '../src/engine/need.ts';
import type { BenchBot } from './bench-bot.ts';

const EVERY_MS = 20;
const GIVE_UP_MS = 90_000;

/** The longest that a post or a DM stays in the outbox, of those that are queued while some work is done. */
export async function longestWait(
  bot: BenchBot,
  work: () => Promise<unknown>,
  isWatched: (destination: string) => boolean = () => true,
): Promise<number> {
  const db = new Sqlite(need(bot.local, 'a database').path, { readonly: true });
  const queued = db.prepare<[], { nonce: string; destination: string }>(
    "select nonce, destination from outbox where type in ('post', 'dm')",
  );
  const firstSeen = new Map<string, number>();
  let [longest, isWorking] = [0, true];
  const watch = async (): Promise<void> => {
    for (let isWaiting = true; (isWorking || isWaiting) && longest < GIVE_UP_MS; await sleep(EVERY_MS)) {
      const [now, rows] = [performance.now(), queued.all().filter(({ destination }) => isWatched(destination))];
      for (const { nonce } of rows) {
        if (!firstSeen.has(nonce)) firstSeen.set(nonce, now);
        longest = Math.max(longest, now - (firstSeen.get(nonce) ?? now));
      }
      isWaiting = isWorking || rows.length > 0;
    }
  };
  await Promise.all([watch(), work().finally(() => (isWorking = false))]);
  db.close();
  return longest;
}

/** Starts each piece of work at its time on a fixed timetable, so that a slow bot cannot slow the load down. */
export async function atRate(
  count: number,
  perSecond: number,
  work: (index: number) => Promise<unknown>,
): Promise<void> {
  const started = performance.now();
  const all: Promise<unknown>[] = [];
  for (let index = 0; index < count; index++) {
    await sleep(Math.max(0, started + (index * 1000) / perSecond - performance.now()));
    all.push(work(index));
  }
  await Promise.all(all);
}
