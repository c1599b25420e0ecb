import { eq, notExists } from 'drizzle-orm';
import { type Db, param } from './db.ts';
import { lessons, words } from './schema.ts';

export function lessonQueries(db: Db) {
  const lesson = { userId: param('userId'), game: param('game'), topic: param('topic') };
  const add = db.insert(lessons).values(lesson).onConflictDoNothing().prepare();

  return {
    /** True the first time. */
    teach: (userId: string, game: string, topic: string): boolean => add.run({ userId, game, topic }).changes > 0,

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
