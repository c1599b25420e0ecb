import { need } from '../engine/need.ts';
import { isRefusal, type Refusal } from '../engine/refusal.ts';
import { player, t } from '../engine/text.ts';
import { parseText } from '../engine/value.ts';
import type { Actor } from './actor.ts';
import { abandon, closeSeries } from './closing.ts';
import { unlessHost, unlessInvolved } from './guards.ts';
import type { Host } from './host.ts';
import { blankTable, type Opening } from './lobby.ts';
import { nextSeatId, occupy } from './occupancy.ts';
import { refused } from './refusals.ts';
import type { Receipt, Sitting } from './sitting.ts';
import type { Table } from './table.ts';

export const MAX_TITLE = 80;
export const MAX_OPEN_TABLES = 1000;

/** Why this server, or this channel of it, cannot have another table. */
export function refuseOpening(host: Host, guildId: string, channelId?: string): Refusal | undefined {
  const latest = channelId === undefined ? undefined : host.latestIn(channelId);
  const last = latest && host.current(latest);
  if (last?.isOpen && last.seatsWith('person').length > 0) return refused('channel-taken', last.game.title);
  return host.store.tables.countOpenIn(guildId) < MAX_OPEN_TABLES
    ? undefined
    : refused('too-many-tables', MAX_OPEN_TABLES);
}

/** Opens a lobby, with its author seated as the host. */
export function openTable(host: Host, actor: Actor, opening: Opening): Receipt | Refusal {
  const title = opening.title === undefined ? undefined : parseText(opening.title, 'title', MAX_TITLE);
  if (isRefusal(title)) return title;
  const why = refuseOpening(host, opening.guildId, opening.channelId);
  if (why) return why;

  const last = host.latestIn(opening.channelId);
  if (last && !last.record.seriesDone) {
    host.change(last.id, (sitting) =>
      sitting.isOpen ? abandon(sitting, 'The empty table is cleared away.') : closeSeries(sitting),
    );
  }
  return host.create(blankTable(opening, actor, host), actor, (sitting) => {
    sitting.record.seriesId = sitting.id;
    sitting.record.title = title ? sitting.keep(title.value, actor.id) : null;
    const seat = nextSeatId(sitting);
    occupy(sitting, seat, actor);
    sitting.announce(t`${player(seat)} opens a table of ${sitting.game.title}.`);
  });
}

/** Whether a finished game may still go on into a sequel. */
export const awaitsSequel = ({ record, store }: Table): boolean =>
  record.status === 'finished' && !record.seriesDone && store.tables.latestIn(record.channelId)?.id === record.id;

/** Opens the lobby of a sequel, with the same people in the same seats. */
export function openSequel(host: Host, actor: Actor, last: Table): Receipt | Refusal {
  const why = awaitsSequel(last) ? unlessInvolved(last, actor) : refused('no-sequel');
  if (why) return why;
  const { id, seriesId, title, hostId, pace, deadlines, recordsChat, options, guildId, channelId } = last.record;
  const blank = blankTable({ game: last.game.id, guildId, channelId, pace }, actor, host);
  const carried = { previousId: id, seriesId, title, hostId, deadlines, recordsChat, options };
  host.change(id, (sitting) => sitting.markStale());
  return host.create({ ...blank, ...carried }, actor, (sitting) => {
    for (const seat of last.seats) {
      if (seat.occupancy !== 'vacant') sitting.saveSeat({ ...seat, tableId: sitting.id, readThrough: null });
    }
    sitting.announce(`${need(last.game.sequel, 'a sequel')}: the table is laid again, with the same seats.`);
  });
}

/** The group will play no sequel, so the secrets that would have carried on are opened. */
export function declineSequel(sitting: Sitting, actor: Actor): Refusal | undefined {
  const why = awaitsSequel(sitting) ? unlessHost(sitting, actor, 'close the story') : refused('no-sequel');
  if (why) return why;
  closeSeries(sitting);
  sitting.announce('The story is closed. Its players can now read every secret in the log.');
  return undefined;
}
