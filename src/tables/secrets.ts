import { type Audience, hears } from '../engine/audience.ts';
import type { PastEvent, Reader, Remark, SeatId } from '../engine/index.ts';
import type { Line, ShownLine } from '../engine/line.ts';
import { slices } from '../engine/slices.ts';
import { type Withdrawal, withdrawnFrom } from '../engine/withdrawal.ts';
import type { Entry, EntryRecord } from '../store/history.ts';
import { holdersAt, wasToldTo } from '../store/holders.ts';
import { takeOutOfChannel } from './quotes.ts';
import type { Table } from './table.ts';
import type { TableTransaction } from './transaction.ts';

/** How many of a seat's secrets are shown again at once. The log has the rest. */
const MAX_RETOLD = 15;

/** Which entries whoever now holds a seat may read in it. */
function readableIn(table: Table, seat: SeatId): (entry: EntryRecord) => boolean {
  const { store, id } = table;
  const isReserved = table.isReserved(seat);
  const tenures = store.archive.tenuresOf(table.seat(seat).userId ?? '').filter(({ tableId }) => tableId === id);
  const isOwn = (entry: EntryRecord): boolean => (isReserved && !entry.audience.personal) || wasToldTo(tenures, entry);
  return (entry) => hears(entry.audience, seat) && (entry.audience.to === 'all' || isOwn(entry));
}

/** Those of them that still stand. */
const entriesFor = (table: Table, seat: SeatId): Entry[] =>
  table.store.history
    .entries(table.id)
    .filter(readableIn(table, seat))
    .filter(({ struck }) => !struck);

/** The latest that a seat was told in private, less its hands, which go out of date. */
export function pastSecrets(table: Table, seat: SeatId, isWanted: (audience: Audience) => boolean): ShownLine[] {
  return entriesFor(table, seat)
    .filter(({ kind, audience }) => kind !== 'hand' && audience.to !== 'all' && isWanted(audience))
    .slice(-MAX_RETOLD)
    .map(({ line }) => line);
}

/** What a game's lookup may read for a seat. */
export function readerFor(table: Table, seat: SeatId): Reader<unknown> {
  const { store, id } = table;
  const holder = holdersAt(store, id);
  const isReserved = table.isReserved(seat);

  function recall({ event, seq, seat: by, line, audience }: EntryRecord): PastEvent<unknown> | Remark | [] {
    if (event !== null) return { event, isPublic: audience.to === 'all', holder: (held) => holder(held, seq) };
    if (!by || audience.to !== 'all') return [];
    const author = holder(by, seq);
    // A remark has no countdown in it, so it reads as it was shown.
    const { speaker, text } = line as Line;
    return isReserved || author.id === holder(seat).id ? { seat: by, author, speaker, text } : [];
  }

  async function history(): Promise<(PastEvent<unknown> | Remark)[]> {
    const [isReadable, isStruck] = [readableIn(table, seat), store.archive.struckAt(id)];
    const past: (PastEvent<unknown> | Remark)[] = [];
    for await (const [after, through] of slices(table.record.lastEntry)) {
      const entries = store.history.between(id, after, through);
      past.push(...entries.filter((entry) => isReadable(entry) && !isStruck(entry)).flatMap(recall));
    }
    return past;
  }

  return {
    history,
    events: () => entriesFor(table, seat).flatMap(({ event }) => (event === null ? [] : [event])),
    holder: (held) => holder(held),
    plain: table.plain,
  };
}

/** Narrows the audience of the entries that a person withdraws. Pages, searches and exports all go by it. */
export function withdraw(tx: TableTransaction, withdrawal: Withdrawal): void {
  const { store, id } = tx;
  const { by, to } = withdrawal;
  const holder = holdersAt(store, id);
  const isOwn = ({ seq }: Entry): boolean => holder(by, seq).id === holder(by).id;
  const entries = withdrawnFrom(store.history.entries(id), withdrawal, isOwn);
  for (const entry of entries) store.history.setAudience(entry.id, to);
  takeOutOfChannel(tx, entries);
}
