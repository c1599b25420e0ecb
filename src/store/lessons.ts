import { eq, notExists } from 'drizzle-orm';
import type { Db } from './db.ts';
import { lessons, words } from './schema.ts';

export function lessonQueries(db: Db) {
  return {
    /** True the first time. */
    teach: (userId: string, game: string, topic: string): boolean =>
      db.insert(lessons).values({ userId, game, topic }).onConflictDoNothing().run().changes > 0,

    taughtTo: (userId: string) =>
      db.select({ game: lessons.game, topic: lessons.topic }).from(lessons).where(eq(lessons.userId, userId)).all(),

    /** Of the people whose games have all been deleted. */
    dropUnused(): void {
      db.delete(lessons)
        .where(notExists(db.select().from(words).where(eq(words.authorId, lessons.userId))))
        .run();
    },
  };
}
