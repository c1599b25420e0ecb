import { endSlice } from '../engine/slices.ts';
import { DAY, HOUR, MINUTE } from '../engine/time.ts';
import type { Store } from '../store/store.ts';

/** How long a server that has removed the bot can change its mind, and how long a copy from an upgrade is kept. */
export const GRACE_DAYS = 30;

const BETWEEN_PURGES = 6 * HOUR;

/** Deletes what has been kept for long enough, a series at a time. Resolves to how many series went. */
export async function purge(store: Store, now: number, retentionDays: number | undefined): Promise<number> {
  const { retention } = store;
  const graceEnded = now - GRACE_DAYS * DAY;
  const expired = retentionDays === undefined ? Number.MIN_SAFE_INTEGER : now - retentionDays * DAY;
  let dropped = 0;
  for (const seriesId of retention.expiredSeries(expired, graceEnded)) {
    // While other work ran, its players may have opened a sequel, or their server may have asked the bot back.
    if (retention.expiredSeries(expired, graceEnded, seriesId).length === 0) continue;
    store.transaction(() => {
      store.people.touchPlayersOf(seriesId, now);
      retention.dropSeries(seriesId);
    });
    dropped++;
    await endSlice();
  }
  if (dropped > 0) {
    store.transaction(() => {
      store.search.clear();
      store.lessons.dropUnused();
      store.wiping.request();
    });
  }
  if (store.people.dropUntouchedSince(graceEnded) > 0) store.wiping.request();
  retention.dropLeftBy(graceEnded);
  await retention.discardCopiesMadeBy(Math.max(graceEnded, expired));
  return dropped;
}

export interface CleanupOptions {
  readonly retentionDays: number | undefined;
  now(): number;
  onFault(error: unknown): void;
  /** Called each round, for what has to be deleted outside the database. */
  afterPurge?(): void;
}

/** Purges now and every few hours, and runs any wipe that has been requested. Call the result to stop it. */
export function startCleanup(
  store: Store,
  { retentionDays, now, onFault, afterPurge }: CleanupOptions,
): () => Promise<void> {
  let purgedAt = Number.NEGATIVE_INFINITY;
  let running = Promise.resolve();
  const round = async (): Promise<void> => {
    if (now() - purgedAt >= BETWEEN_PURGES) {
      await purge(store, now(), retentionDays);
      purgedAt = now();
    }
    afterPurge?.();
    await store.wiping.run();
  };
  const next = (): void => {
    running = running.then(round).catch(onFault);
  };
  const timer = setInterval(next, 10 * MINUTE).unref();
  next();
  return () => {
    clearInterval(timer);
    return running;
  };
}
