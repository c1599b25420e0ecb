import type { Game } from '../engine/game.ts';
import type { Store } from '../store/store.ts';
import { accessFor, type LogAccess, type Reader, readableLogs } from './access.ts';
import { readBook } from './game-log.ts';
import { headingOf } from './heading.ts';
import { missedBy } from './missed.ts';
import { type Filter, readPages } from './pages.ts';
import { copyFor, picturesFor, wipeAfter } from './privacy.ts';
import { bookmarkOf, type Hit, search, snippet } from './search.ts';

export type LogService = ReturnType<typeof logService>;

/** The ways to read the past, for callers that do not see the store. */
export function logService(store: Store, games: ReadonlyMap<string, Game>) {
  return {
    readable: readableLogs.bind(null, store),
    missedBy: missedBy.bind(null, store),
    messageOf: ({ table, entry }: Hit) => store.postedMessages.showing({ tableId: table.id, seq: entry.seq }),
    search: (readable: readonly LogAccess[], text: string, speaker: string) =>
      search(store, readable, text, speaker, games),
    snippet: snippet.bind(null, store),
    bookmarkOf: bookmarkOf.bind(null, store),
    personalCopy: copyFor.bind(null, store),
    personalPictures: picturesFor.bind(null, store),
    wipeAfter: wipeAfter.bind(null, store),
    readUserText: store.userText.read,

    open(reader: Reader, tableId: number): LogAccess | undefined {
      const table = store.tables.get(tableId);
      return table && accessFor(store, reader)(table);
    },
    heading: ({ table }: Pick<LogAccess, 'table'>) => headingOf(store, table, games.get(table.game)),
    pages: (access: LogAccess, filter: Filter) => readPages(store, access, filter, games.get(access.table.game)),
    /** Those of a game's series that the reader may open, in order. */
    series: (reader: Reader, { table }: LogAccess): LogAccess[] =>
      store.tables.begunInSeries(table).flatMap((each) => accessFor(store, reader)(each) ?? []),
    book: (accesses: readonly LogAccess[]) => readBook(store, accesses, games.get(accesses[0]?.table.game ?? '')),
    tablesPlayedBy: (userId: string) => new Set(store.archive.tenuresOf(userId).map(({ tableId }) => tableId)),
  };
}
