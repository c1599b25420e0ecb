import { need, type Pace, player } from '../engine/index.ts';
import { isRefusal, type Refusal } from '../engine/refusal.ts';
import { parseText } from '../engine/value.ts';
import { abandon, closeSeries } from './closing.ts';
import { takesLastWords } from './epilogue.ts';
import { type Actor, type Result, unlessHost, unlessInvolved } from './guards.ts';
import { type Opener, settingsOf, unlessAllowed } from './guild-settings.ts';
import { nextSeatId, occupy } from './seats/occupancy.ts';
import type { TableService } from './service.ts';
import type { Table, TableRecord } from './table.ts';
import { announcements } from './text/announcements.ts';
import { refused } from './text/refusals.ts';
import type { Change, TableTransaction } from './transaction.ts';

export const MAX_TITLE = 80;
const MAX_OPEN_TABLES = 1000;
/** In one server. */
const MAX_HOSTED = 50;

export interface Opening {
  readonly game: string;
  readonly guildId: string;
  readonly channelId: string;
  readonly pace?: Pace;
  readonly title?: string;
  /** The channel is a thread that was made for this table, and is to be named with its title. */
  readonly isOwnThread?: boolean;
}

/** A table as it is before anyone sits. Its series is its own id, which is set once it has one. */
function blankTable(opening: Opening, host: Actor, service: TableService): Omit<TableRecord, 'id'> {
  const { pace: usualPace, recordsChat } = settingsOf(service, opening.guildId);
  const { game, guildId, channelId, pace = usualPace } = opening;
  const now = service.now();
  const options = { pace, options: {}, deadlines: true, wait: null, recordsChat, isInviteOnly: false, subjects: [] };
  const seeds = { seed: service.makeSeed(), privateSeed: service.makeSeed(), earlierSeeds: null };
  const series = { previousId: null, seriesId: 0, seriesDone: false };
  const times = { createdAt: now, touchedAt: now, endedAt: null, clockOffset: now, stoppedAt: 0, pauses: null };
  const waiting = {
    prompt: 0,
    promptedAt: 0,
    openPrompts: {},
    missed: 0,
    nudgedAt: null,
    isIdle: false,
    isCutOff: false,
    isBookPosted: false,
  };
  const history = { lastMove: 0, lastEntry: 0, houseRolls: 0, board: {}, summary: null };
  const table = { game, guildId, channelId, title: null, hostId: host.id, status: 'lobby' } as const;
  return { ...table, ...options, ...seeds, ...series, ...times, ...waiting, ...history };
}

/** Why they cannot open this table. Without a channel, it is for a thread that has yet to be made. */
export function refuseOpening(
  service: TableService,
  actor: Opener,
  { game, guildId, channelId }: Pick<Opening, 'game' | 'guildId'> & { readonly channelId?: string },
): Result {
  const why = unlessAllowed(service, actor, guildId, game);
  if (why) return why;
  const latest = channelId === undefined ? undefined : service.latestIn(channelId);
  const last = latest && service.current(latest);
  if (last?.isOpen && last.seatsWith('person').length > 0) return refused('channel-taken', last.game.title);
  return unlessWithinLimits(service, actor, guildId);
}

/** A sequel keeps its host, whoever asks for it. */
function unlessWithinLimits(service: TableService, actor: Actor, guildId: string, hostId = actor.id): Result {
  const hosts = service.store.tables.hostsIn(guildId);
  if (hosts.filter((id) => id === hostId).length >= MAX_HOSTED)
    return refused('too-many-hosted', MAX_HOSTED, hostId === actor.id);
  return hosts.length < MAX_OPEN_TABLES ? undefined : refused('too-many-tables', MAX_OPEN_TABLES);
}

/** Opens a lobby, with its author seated as the host. */
export function openTable(service: TableService, actor: Opener, opening: Opening): Change | Refusal {
  const title = opening.title === undefined ? undefined : parseText(opening.title, 'title', MAX_TITLE);
  if (isRefusal(title)) return title;
  const why = refuseOpening(service, actor, opening);
  if (why) return why;

  const last = service.latestIn(opening.channelId);
  if (last && !last.record.seriesDone) {
    service.change(last.id, (tx) => (tx.isOpen ? abandon(tx, announcements.clearedAway) : closeSeries(tx)));
  } else if (last && takesLastWords(last)) service.change(last.id, (tx) => tx.markStale());
  return service.create(blankTable(opening, actor, service), actor, (tx) => {
    tx.record.seriesId = tx.id;
    tx.record.title = title ? tx.keep(title.value, actor.id) : null;
    if (tx.record.title && opening.isOwnThread) tx.store.titledThreads.add(opening, tx.record.title, tx.game.title);
    const seat = nextSeatId(tx);
    occupy(tx, seat, actor);
    tx.announce(announcements.opened(player(seat), tx.game.title));
  });
}

/** Whether a finished game may still go on into a sequel. */
export const awaitsSequel = ({ record, store }: Table): boolean =>
  record.status === 'finished' && !record.seriesDone && store.tables.latestIn(record.channelId)?.id === record.id;

/** Opens the lobby of a sequel, with the same people in the same seats. */
export function openSequel(service: TableService, actor: Opener, last: Table): Change | Refusal {
  if (!awaitsSequel(last)) return refused('no-sequel');
  const { id, seriesId, title, hostId, pace, deadlines, wait, recordsChat, isInviteOnly, options, guildId, channelId } =
    last.record;
  const why =
    unlessInvolved(last, actor) ??
    unlessAllowed(service, actor, guildId, last.game.id) ??
    unlessWithinLimits(service, actor, guildId, hostId ?? undefined);
  if (why) return why;
  const blank = blankTable({ game: last.game.id, guildId, channelId, pace }, actor, service);
  const carried = {
    previousId: id,
    seriesId,
    title,
    hostId,
    deadlines,
    wait,
    recordsChat,
    isInviteOnly,
    options,
    subjects: last.record.subjects,
  };
  service.change(id, (tx) => tx.markStale());
  return service.create({ ...blank, ...carried }, actor, (tx) => {
    for (const seat of last.seats) {
      if (seat.occupancy !== 'vacant') tx.saveSeat({ ...seat, tableId: tx.id, dmsClosed: false, persona: null });
    }
    tx.announce(announcements.sequel(need(last.game.sequel, 'a sequel')));
  });
}

/** The group will play no sequel, so the secrets that would have carried on are opened. */
export function declineSequel(tx: TableTransaction, actor: Actor): Result {
  const why = awaitsSequel(tx) ? unlessHost(tx, actor, 'close') : refused('no-sequel');
  if (why) return why;
  closeSeries(tx);
  tx.announce(announcements.storyClosed);
  return undefined;
}
