import { plain } from '../engine/text.ts';
import type { Store } from '../store/store.ts';
import { instant } from './dates.ts';

/** Everything that is kept about a person, in every server, and nothing of anyone else's. */
export function copyFor(store: Store, userId: string): string {
  const tables = store.archive.tenuresOf(userId).flatMap(({ tableId, seat, lastEntry }) => {
    const table = store.tables.get(tableId);
    if (!table) return [];
    const { id, game, status, guildId, channelId, seriesId, createdAt, hostId } = table;
    const held = lastEntry === null ? store.seats.at(id) : store.seats.departuresFrom(id);
    const name = plain(held.find((each) => each.seat === seat && each.userId === userId)?.name ?? [], store.words.open);
    const place = { id, game, status, guildId, channelId, seriesId, createdAt: instant(createdAt) };
    return { ...place, seat, name, host: hostId === userId, left: lastEntry !== null };
  });
  const words = store.erasure.wordsBy(userId);
  const drafts = store.erasure.draftsBy(userId).map(({ tableId, action, input }) => ({ tableId, action, input }));
  return `${JSON.stringify({ format: 'tamada-person/1', userId, tables, words, drafts }, null, 2)}\n`;
}

/** Erases a person who sits at no open table, down to the bytes. It says whether anything was kept about them. */
export function forget(store: Store, userId: string): boolean {
  const wasKnown = store.transaction(() => {
    if (!store.erasure.erase(userId)) return false;
    store.search.clear();
    store.remnants.oweRewrite();
    return true;
  });
  store.remnants.discardCopiesHolding(userId);
  store.remnants.rewriteIfOwed('if-quick');
  store.remnants.truncateWal();
  return wasKnown;
}
