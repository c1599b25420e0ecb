import { player } from '../engine/index.ts';
import { isUserText } from '../engine/user-text.ts';
import { abandon } from './closing.ts';
import type { Person } from './guards.ts';
import { release } from './seats/leaving.ts';
import { displayName, personName } from './seats/names.ts';
import type { TableService } from './service.ts';
import type { Place } from './table.ts';
import { announcements } from './text/announcements.ts';

// What becomes of tables when Discord says that a member, a channel or a server has changed or gone.

const OWNER_KEY = 'application-id';

export function onMemberLeft(service: TableService, tableId: number, userId: string): void {
  service.change(tableId, (tx) => {
    const seat = tx.seatOf(userId);
    if (seat && tx.isOpen) release(tx, seat, announcements.leftServer(player(seat.seat)));
  });
}

/** New lines at a channel's table use the name that a player has there now. Earlier ones stay as they were shown. */
export function followRename(service: TableService, channelId: string, person: Person): void {
  const seat = service.store.seats.inChannel(channelId, person.id);
  const [shown = ''] = seat?.name ?? [];
  if (!seat || (typeof shown !== 'string' && service.store.userText.read(shown) === displayName(person))) return;
  service.change(seat.tableId, (tx) => {
    const own = tx.seatOf(person.id);
    if (!own) return;
    if (isUserText(shown)) tx.store.userText.linkName(tx.record.seriesId, person.id, tx.plain(shown));
    tx.saveSeat({ ...own, name: personName(tx, own.seat, person) });
  });
}

export function onChannelDeleted(service: TableService, channelId: string): void {
  closeTableIn(service, channelId);
  service.store.postedMessages.removeAllIn(channelId);
}

/** The game ends, and its log is kept. */
function closeTableIn(service: TableService, channelId: string): void {
  const table = service.latestIn(channelId);
  if (!table) return;
  service.store.transaction(() => {
    if (table.isOpen) service.change(table.id, (tx) => abandon(tx, announcements.channelGone));
    service.store.outbox.dropAll(`channel:${channelId}`);
  });
}

export function onGuildLeft(service: TableService, guildId: string): void {
  for (const { record } of service.openTablesIn(guildId)) closeTableIn(service, record.channelId);
  service.store.retention.markLeft(guildId, service.now());
}

export const onGuildJoined = ({ store }: TableService, guildId: string): void => store.retention.markRejoined(guildId);

/**
 * Notes which servers have removed the bot, or asked it back, while it was away, and gives the open tables' places.
 * Started with another bot's token by mistake, it would find none of its servers, and must end or purge nothing.
 */
export function onNewSession(
  service: TableService,
  applicationId: string,
  isIn: (guildId: string) => boolean,
): Place[] {
  const { tables, meta, retention } = service.store;
  const guilds = retention.guilds();
  const owner = meta.get(OWNER_KEY);
  if (owner && owner !== applicationId && !guilds.every(isIn)) {
    service.log.warn({ owner }, 'this database was made by another bot, whose servers are left alone');
    return [];
  }
  if (owner !== applicationId) meta.set(OWNER_KEY, applicationId);
  for (const guildId of guilds.filter((id) => !isIn(id))) retention.markLeft(guildId, service.now());
  for (const guildId of retention.guildsLeft().filter(isIn)) retention.markRejoined(guildId);
  return tables.openPlaces();
}
