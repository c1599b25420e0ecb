import type { TableService } from './service.ts';
import type { Table } from './table.ts';

// The tables at which a person has, or had, a seat in a game that began.

export const hasPlayedAt = (table: Table, userId: string): boolean =>
  table.hasBegun && (table.seatOf(userId) !== undefined || table.hasLeft(userId));

export interface Played {
  readonly userId: string;
  readonly game: string;
  /** Without one, anywhere. */
  readonly channelId?: string;
}

/** The latest of them that passes a test. No earlier one is read. */
export function lastPlayed(
  service: TableService,
  { userId, game, channelId }: Played,
  isWanted: (table: Table) => boolean = () => true,
): Table | undefined {
  for (const id of service.store.tables.idsPlayedBy(userId, game, channelId)) {
    const table = service.table(id);
    if (table && isWanted(table)) return table;
  }
  return undefined;
}
