import type { Opens } from '../engine/audience.ts';
import type { SeatId } from '../engine/seat.ts';
import type { PastEntry, Tenure } from '../store/archive.ts';
import { wasToldTo } from '../store/holders.ts';
import type { Store } from '../store/store.ts';
import type { TableRecord } from '../store/tables.ts';

export interface Reader {
  readonly userId: string;
  /** The server that they are asking from, or null in a DM. */
  readonly guildId: string | null;
  canSee(channelId: string): boolean;
}

/** Permission to read one table's log. Every page, search and export is made through one. */
export interface LogAccess {
  readonly table: TableRecord;
  /** The seats that its holder has, or had. */
  readonly seats: readonly SeatId[];
  readonly tenures: readonly Tenure[];
  /** For passing on: it also leaves out what was undone, and the seed. */
  readonly isPublic?: true;
  canRead(entry: Pick<PastEntry, 'seq' | 'audience'>): boolean;
}

const isOpened = ({ status, seriesDone }: TableRecord, opens: Opens): boolean =>
  status === 'finished' && (opens === 'end' || (opens === 'last-sequel' && seriesDone));

const grant = (table: TableRecord, tenures: readonly Tenure[], readsOpened: boolean): LogAccess => ({
  table,
  tenures,
  seats: [...new Set(tenures.map(({ seat }) => seat))],
  canRead: (entry) =>
    entry.audience.to === 'all' || (readsOpened && isOpened(table, entry.audience.opens)) || wasToldTo(tenures, entry),
});

/** What all of a table's players may read, and nothing that is one seat's alone. */
export const operatorAccess = (table: TableRecord): LogAccess => grant(table, [], true);

/** What the channel was shown, and nothing else. */
export const publicAccess = (table: TableRecord): LogAccess => ({ ...grant(table, [], false), isPublic: true });

/** A player needs no sight of the channel. Anyone else does, and reads only what was public there. */
export function accessFor(store: Store, reader: Reader): (table: TableRecord) => LogAccess | undefined {
  const tenures = store.archive.tenuresOf(reader.userId);
  return (table) => {
    const own = tenures.filter(({ tableId }) => tableId === table.id);
    const isHere = table.guildId === reader.guildId;
    if (own.length > 0) return isHere || reader.guildId === null ? grant(table, own, true) : undefined;
    return isHere && reader.canSee(table.channelId) ? grant(table, [], false) : undefined;
  };
}

/** The logs of the reader's server that they may open, or in a DM their own from every server. The latest first. */
export function readableLogs(store: Store, reader: Reader): LogAccess[] {
  const accessTo = accessFor(store, reader);
  const own = (): TableRecord[] =>
    [...new Set(store.archive.tenuresOf(reader.userId).map(({ tableId }) => tableId))]
      .sort((a, b) => b - a)
      .flatMap((id) => store.tables.get(id) ?? []);
  const tables = reader.guildId === null ? own() : store.archive.tablesIn(reader.guildId);
  return tables.flatMap((table) => accessTo(table) ?? []);
}
