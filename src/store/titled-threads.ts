import { eq } from 'drizzle-orm';
import { FORGOTTEN, type ReadUserText, seal, storedIdOf, type UserText } from '../engine/user-text.ts';
import type { Db } from './db.ts';
import { titledThreads } from './schema.ts';
import type { Place } from './tables.ts';

export type TitledThread = typeof titledThreads.$inferSelect;

export function titledThreadQueries(db: Db, read: ReadUserText) {
  const isGone = ({ titleId }: TitledThread): boolean => titleId === null || read(seal(titleId)).includes(FORGOTTEN);

  return {
    /** `title` has been stored. */
    add({ guildId, channelId }: Place, title: UserText, plainName: string): void {
      db.insert(titledThreads)
        .values({ guildId, channelId, titleId: storedIdOf(title), plainName })
        .run();
    },

    /** Those whose title has been deleted, or forgotten in whole or in part. */
    outdated: (): TitledThread[] => db.select().from(titledThreads).all().filter(isGone),

    remove: (channelId: string): void =>
      void db.delete(titledThreads).where(eq(titledThreads.channelId, channelId)).run(),
  };
}
