import { randomUUID } from 'node:crypto';
import { setImmediate as giveWay } from 'node:timers/promises';
import { eq } from 'drizzle-orm';
import type { Db } from './db.ts';
import { FreeSpace } from './free-space.ts';
import { shrinkOldIndex } from './old-indexes.ts';
import { meta } from './schema.ts';
import { discard, mayHold, upgradeCopiesOf } from './upgrade-copies.ts';

const OWED = 'rewrite-owed';

/** The bytes that deleted rows leave on disk. */
export function wipingQueries(db: Db) {
  const sqlite = db.$client;
  const freeSpace = new FreeSpace(sqlite);
  const debt = () => db.select().from(meta).where(eq(meta.key, OWED)).get()?.value;
  let inHand: Promise<unknown> = Promise.resolve();

  async function wipe(): Promise<boolean> {
    await giveWay();
    const owed = debt();
    if (owed === undefined) return true;
    while (shrinkOldIndex(sqlite)) await giveWay();
    if (!(await freeSpace.zero())) return false;
    // An erasure that came meanwhile has left another index, and waits for its own turn.
    if (debt() === owed) db.delete(meta).where(eq(meta.key, OWED)).run();
    return true;
  }

  return {
    discardCopiesHolding: (userId: string): Promise<void> =>
      discard(upgradeCopiesOf(sqlite.name).filter((copy) => mayHold(copy, userId))),

    /** Call it in the transaction that deletes the rows, so that no crash can leave their bytes for good. */
    request(): void {
      const value = randomUUID();
      db.insert(meta).values({ key: OWED, value }).onConflictDoUpdate({ target: meta.key, set: { value } }).run();
    },

    /** Gets rid of whatever is owed, between other work. It resolves to false if another process is in the way. */
    run(): Promise<boolean> {
      const wiped = inHand.then(wipe, wipe);
      inHand = wiped;
      return wiped;
    },

    close: (): void => freeSpace.close(),
  };
}
