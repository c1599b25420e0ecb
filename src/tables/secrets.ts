import { type Audience, hears } from '../engine/audience.ts';
import type { PastEvent, Reader, SeatId } from '../engine/index.ts';
import type { ShownLine } from '../engine/line.ts';
import { type Withdrawal, withdrawnFrom } from '../engine/withdrawal.ts';
import type { Entry } from '../store/history.ts';
import { holdersAt, wasToldTo } from '../store/holders.ts';
import type { Table } from './table.ts';

/** How many of a seat's secrets are shown again at once. The log has the rest. */
const MAX_RETOLD = 15;

/** The entries that still stand, and that whoever now holds a seat may read in it. */
function entriesFor(table: Table, seat: SeatId): Entry[] {
  const { store, id } = table;
  const tenures = store.archive.tenuresOf(table.seat(seat).userId ?? '').filter(({ tableId }) => tableId === id);
  const isOwn = (entry: Entry): boolean =>
    (table.isReserved(seat) && !entry.audience.personal) || wasToldTo(tenures, entry);
  return store.history
    .entries(id)
    .filter((entry) => !entry.struck && hears(entry.audience, seat) && (entry.audience.to === 'all' || isOwn(entry)));
}

/** The latest that a seat was told in private, less its hands, which go out of date. */
export function pastSecrets(table: Table, seat: SeatId, isWanted: (audience: Audience) => boolean): ShownLine[] {
  return entriesFor(table, seat)
    .filter(({ kind, audience }) => kind !== 'hand' && audience.to !== 'all' && isWanted(audience))
    .slice(-MAX_RETOLD)
    .map(({ line }) => line);
}

/** What a game's lookup may read for a seat. */
export function readerFor(table: Table, seat: SeatId): Reader<unknown> {
  const holder = holdersAt(table.store, table.id);
  const history = (): PastEvent<unknown>[] =>
    entriesFor(table, seat).flatMap(({ event, seq }) =>
      event === null ? [] : [{ event, holder: (held: SeatId) => holder(held, seq) }],
    );
  return {
    history,
    events: () => history().map(({ event }) => event),
    holder: (held) => holder(held),
    plain: table.plain,
  };
}

/** Narrows the audience of the entries that a person withdraws. Pages, searches and exports all go by it. */
export function withdraw({ store, id }: Table, withdrawal: Withdrawal): void {
  const { by, to } = withdrawal;
  const holder = holdersAt(store, id);
  const isOwn = ({ seq }: Entry): boolean => holder(by, seq).id === holder(by).id;
  for (const entry of withdrawnFrom(store.history.entries(id), withdrawal, isOwn))
    store.history.setAudience(entry.id, to);
}
