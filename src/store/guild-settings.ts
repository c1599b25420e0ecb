import { eq } from 'drizzle-orm';
import type { Db } from './db.ts';
import { guildSettings } from './schema.ts';

export type GuildSettings = typeof guildSettings.$inferSelect;

export function guildSettingsQueries(db: Db) {
  return {
    get: (guildId: string): GuildSettings | undefined =>
      db.select().from(guildSettings).where(eq(guildSettings.guildId, guildId)).get(),

    save(settings: GuildSettings): void {
      db.insert(guildSettings)
        .values(settings)
        .onConflictDoUpdate({ target: guildSettings.guildId, set: settings })
        .run();
    },
  };
}
