import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { chatPictureQueries } from './chat-pictures.ts';
import type { Db } from './db.ts';
import { FreeSpace } from './free-space.ts';
import { metaQueries } from './meta.ts';
import { shrinkOldIndex } from './old-indexes.ts';
import { discard, mayHold, upgradeCopiesOf } from './upgrade-copies.ts';

/** Set to a new value by each request, and removed once a wipe has met it. */
const REQUESTED = 'rewrite-owed';

/** Wipes the bytes that deleted rows leave on disk. */
export function wipingQueries(db: Db) {
  const sqlite = db.$client;
  const freeSpace = new FreeSpace(sqlite);
  const meta = metaQueries(db);
  const pictures = chatPictureQueries(db);
  let running = Promise.resolve(true);

  async function wipe(): Promise<boolean> {
    await setImmediate();
    const request = meta.get(REQUESTED);
    if (request === undefined) return true;
    for (const id of pictures.orphans()) {
      pictures.drop(id);
      await setImmediate();
    }
    while (shrinkOldIndex(sqlite)) await setImmediate();
    if (!(await freeSpace.zero())) return false;
    // An erasure that came meanwhile has left another index, and waits for its own turn.
    if (meta.get(REQUESTED) === request) meta.remove(REQUESTED);
    return true;
  }

  return {
    discardCopiesHolding: (userId: string): Promise<void> =>
      discard(upgradeCopiesOf(sqlite.name).filter((copy) => mayHold(copy, userId))),

    /** Call it in the transaction that deletes the rows, so that no crash can leave their bytes for good. */
    request: (): void => meta.set(REQUESTED, randomUUID()),

    /** Wipes, if that has been requested, between other work. It resolves to false if another process is in the way. */
    run(): Promise<boolean> {
      running = running.then(wipe, wipe);
      return running;
    },

    close: (): void => freeSpace.close(),
  };
}
