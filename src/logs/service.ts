import type { Game } from '../engine/game.ts';
import type { Store } from '../store/store.ts';
import { type Pass, passesFor, type Reader, readableLogs } from './access.ts';
import { readChronicle } from './chronicle.ts';
import { headingOf } from './heading.ts';
import { missedBy } from './missed.ts';
import { readBook } from './pages.ts';
import { copyFor, wipeAfter } from './privacy.ts';
import { storySoFar } from './recap.ts';
import { bookmarkOf, search, snippet } from './search.ts';

export type LogService = ReturnType<typeof logService>;

/** The ways to read the past, for callers that do not see the store. */
export function logService(store: Store, games: ReadonlyMap<string, Game>) {
  const using =
    <Args extends unknown[], Result>(read: (store: Store, ...args: Args) => Result) =>
    (...args: Args): Result =>
      read(store, ...args);
  return {
    ...{ readable: using(readableLogs), pages: using(readBook), missedBy: using(missedBy), recap: using(storySoFar) },
    ...{ search: using(search), snippet: using(snippet), bookmarkOf: using(bookmarkOf) },
    ...{ personalCopy: using(copyFor), wipeAfter: using(wipeAfter), readUserText: store.words.open },

    open(reader: Reader, tableId: number): Pass | undefined {
      const table = store.tables.get(tableId);
      return table && passesFor(store, reader)(table);
    },
    heading: ({ table }: Pick<Pass, 'table'>) => headingOf(store, table, games.get(table.game)),
    chronicle: (pass: Pass) => readChronicle(store, pass, games.get(pass.table.game)),
    tablesPlayedBy: (userId: string) => new Set(store.archive.tenuresOf(userId).map(({ tableId }) => tableId)),
  };
}
