import { endSlice, mapInSlices } from '../engine/slices.ts';
import { plain } from '../engine/text.ts';
import { isUserText } from '../engine/user-text.ts';
import type { Download } from '../engine/view.ts';
import type { Tenure } from '../store/archive.ts';
import type { Store } from '../store/store.ts';
import { zipped } from './files.ts';
import { isoTime } from './heading.ts';
import { movesDuring } from './own-moves.ts';

function ownMoves(store: Store, tenure: Tenure) {
  const strikes = store.archive.strikes(tenure.tableId);
  return movesDuring(store, tenure).map(({ seq, at, kind, name, args, draws }) => ({
    at: isoTime(at),
    action: name ?? kind,
    args: args ?? undefined,
    // A game's own dice may still be secret, and its log has those that are not.
    dice: kind === 'roll' ? draws?.map(({ sides, value }) => ({ sides, value })) : undefined,
    undone: (kind === 'act' && strikes.some(({ from, by }) => seq >= from && seq < by)) || undefined,
  }));
}

function describe(store: Store, userId: string, tenure: Tenure) {
  const { tableId, seat, lastEntry } = tenure;
  const table = store.tables.get(tableId);
  if (!table) return [];
  const { id, game, status, guildId, channelId, seriesId, createdAt, hostId } = table;
  const held = lastEntry === null ? store.seats.at(id) : store.seats.departuresFrom(id);
  const name = plain(
    held.find((each) => each.seat === seat && each.userId === userId)?.name ?? [],
    store.userText.read,
  );
  const place = { id, game, status, guildId, channelId, seriesId, createdAt: isoTime(createdAt) };
  return [{ ...place, seat, name, host: hostId === userId, left: lastEntry !== null, moves: ownMoves(store, tenure) }];
}

function ownHours(store: Store, userId: string) {
  const { timeZone = null, sleep = null, away } = store.people.get(userId) ?? {};
  return { timeZone, sleep, away: away ? { from: isoTime(away.from), until: isoTime(away.until) } : null };
}

const ownAttendance = (store: Store, userId: string) =>
  store.attendance.of(userId).map(({ tableId, userId: _theirs, ...times }) => ({
    tableId,
    ...Object.fromEntries(Object.entries(times).map(([name, time]) => [name, time && isoTime(time)])),
  }));

/** Everything that is kept about a person, in every server, and nothing of anyone else's. */
export async function copyFor(store: Store, userId: string): Promise<string> {
  const tables = [];
  for (const tenure of store.archive.tenuresOf(userId)) {
    await endSlice();
    tables.push(...describe(store, userId, tenure));
  }
  await endSlice();
  const words = store.erasure.textsBy(userId);
  const drafts = store.erasure.draftsBy(userId).map(({ tableId, action, input }) => ({ tableId, action, input }));
  const { dmsOff = false, whispersOff = false, dmChannelId = null } = store.people.get(userId) ?? {};
  const [hours, attendance] = [ownHours(store, userId), ownAttendance(store, userId)];
  const offeredSeatAt = store.admissions.tablesOffering(userId).map(({ id }) => id);
  await endSlice();
  const opened = (_key: string, value: unknown): unknown => (isUserText(value) ? store.userText.read(value) : value);
  return `${JSON.stringify({ format: 'tamada-person/1', userId, dmsOff, whispersOff, dmChannelId, hours, attendance, tables, words, drafts, offeredSeatAt, favourites: store.favourites.of(userId), lessons: store.lessons.taughtTo(userId) }, opened, 2)}\n`;
}

/** The pictures that they have posted and the bot has kept: a ZIP file for each game, which its limits keep small. */
export async function* picturesFor({ chatPictures }: Store, userId: string): AsyncGenerator<Download> {
  const pictures = chatPictures.postedBy(userId).filter(({ width }) => width !== null);
  for (const id of new Set(pictures.map(({ tableId }) => tableId))) {
    const own = pictures.filter(({ tableId }) => tableId === id);
    const files = await mapInSlices(own, ({ attachmentId }) => {
      const bytes = chatPictures.bytesOf(attachmentId);
      return bytes ? { name: `${attachmentId}.webp`, bytes } : [];
    });
    yield zipped(`my-pictures-${id}`, files.flat());
  }
}

/** Gets rid of what forgetting left on disk, while other tables play on. */
export async function wipeAfter({ wiping }: Store, userId: string): Promise<void> {
  await wiping.discardCopiesHolding(userId);
  // If it fails it is still requested, so the periodic cleanup tries again and logs why.
  await wiping.run().catch(() => false);
}
