import { spoken } from '../engine/line.ts';
import { endSlice, SLICE, slices } from '../engine/slices.ts';
import { plain, type Shown, unmarked } from '../engine/text.ts';
import type { PastEntry } from '../store/archive.ts';
import type { EntryKey } from '../store/line-edits.ts';
import type { Store } from '../store/store.ts';
import type { TableRecord } from '../store/tables.ts';
import type { LogAccess } from './access.ts';
import { authorsAt } from './authors.ts';
import { type GameInfo, playerName } from './heading.ts';
import type { Bookmark } from './pages.ts';
import { fold, termsOf, vocabularyOf, WORD } from './terms.ts';
import { SECRET_MARK, UNDONE_MARK } from './text/labels.ts';

export const MOST_HITS = 200;

const [BEFORE, AFTER] = [60, 120];

export interface Hit extends LogAccess {
  readonly entry: PastEntry;
}

const textOf = (store: Store, { line }: PastEntry): string => plain(spoken(line), store.userText.read);

/** Each slice starts from the stored mark, which an edit, an erasure or another search may have moved meanwhile. */
async function catchUp(store: Store, { id, guildId, lastEntry }: TableRecord): Promise<void> {
  while (store.search.through(id) < lastEntry && store.tables.get(id)) {
    const { indexed } = vocabularyOf(guildId);
    const after = store.search.through(id);
    const through = Math.min(after + SLICE, lastEntry);
    const rows = store.archive
      .entries(id, after, through)
      .map((entry) => ({ seq: entry.seq, terms: indexed(textOf(store, entry)) }));
    store.transaction(() => store.search.add(id, rows, through));
    await endSlice();
  }
}

/** Each word that was typed begins one of the name's. */
function isCalled(name: string, typed: string): boolean {
  const words = termsOf(name);
  return termsOf(typed).every((term) => words.some((word) => word.startsWith(term)));
}

/** By the name that it was said under, or by its player's where the log would show that. */
function saidBy(store: Store, speaker: string, { id }: TableRecord, gameInfo?: GameInfo) {
  const authorOf = authorsAt(store, id, gameInfo);
  return (entry: PastEntry): boolean =>
    isCalled(plain(entry.line.speaker ?? [], store.userText.read), speaker) ||
    isCalled(authorOf(entry)?.name ?? '', speaker);
}

/** The index holds characters' names and no authors', so it cannot find the lines of someone who played there. */
function entriesIfPlayed(store: Store, speaker: string, { id, lastEntry }: TableRecord): EntryKey[] | undefined {
  const players = [...store.seats.departuresFrom(id), ...store.seats.at(id)];
  if (!players.some(({ name }) => isCalled(playerName(name, store.userText.read), speaker))) return undefined;
  return Array.from({ length: lastEntry }, (_, index) => ({ tableId: id, seq: lastEntry - index }));
}

/** The latest matches. They are not ranked, since a rank would depend on hidden entries too. */
export async function search(
  store: Store,
  readable: readonly LogAccess[],
  text: string,
  speaker = '',
  games?: ReadonlyMap<string, GameInfo>,
): Promise<Hit[]> {
  const hasText = termsOf(text).length > 0;
  const typed = hasText ? text : speaker.replaceAll('"', '');
  const guilds = new Set(readable.map(({ table }) => table.guildId));
  const expression = [...guilds].flatMap((guildId) => vocabularyOf(guildId).query(typed) || []).join(' OR ');
  if (!expression) return [];
  for (const { table } of readable) await catchUp(store, table);

  const found = new Map(readable.map(({ table }): [number, EntryKey[]] => [table.id, []]));
  for (const place of store.search.find(expression)) found.get(place.tableId)?.push(place);
  const hits: Hit[] = [];
  for (const access of readable.toSorted((a, b) => b.table.id - a.table.id)) {
    const { table } = access;
    const places = (!hasText && entriesIfPlayed(store, speaker, table)) || found.get(table.id);
    if (!places?.length) continue;
    const isSaidBy = saidBy(store, speaker, table, games?.get(table.game));
    for await (const [after, through] of slices(places.length)) {
      for (const { seq } of places.slice(after, through)) {
        const [entry] = store.archive.entries(table.id, seq - 1, seq);
        if (entry && access.canRead(entry) && isSaidBy(entry)) hits.push({ ...access, entry });
        if (hits.length === MOST_HITS) return hits;
      }
    }
    await endSlice();
  }
  return hits;
}

/** Finds a match again in its reader's pages. An entry's own number would not do: its gaps betray the secret ones. */
export function bookmarkOf(store: Store, { table, canRead, entry }: Hit): Bookmark {
  let nth = 0;
  for (let seq = entry.seq - 1; seq > 0; seq--) {
    const [earlier] = store.archive.entries(table.id, seq - 1, seq);
    if (earlier && earlier.at !== entry.at) break;
    if (earlier && canRead(earlier)) nth++;
  }
  return { at: entry.at, nth };
}

/** The words around the first match, which is in bold. A match inside a spoiler is not shown. */
export function snippet(store: Store, { table, entry }: Hit, typed: string): Shown {
  const text = unmarked(spoken(entry.line), store.userText.read).replace(/\s+/g, ' ');
  const [term = ''] = termsOf(typed);
  const words = [...text.matchAll(WORD)];
  const found = words.find(([word]) => termsOf(word).some((each) => each.startsWith(term)));
  const { index: start = 0, 0: word = '' } = found ?? {};
  // In a script without spaces a "word" may be a whole sentence, so the match is looked for inside it.
  const from = start + (word.length > BEFORE ? Math.max(0, fold(word).indexOf(term)) : 0);
  const to = Math.min(start + word.length, from + BEFORE);
  const whole = (piece: string): string => piece.replace(/\p{Cs}/gu, '');
  return [
    whole((from > BEFORE ? '…' : '') + text.slice(Math.max(0, from - BEFORE), from)),
    { bold: [whole(text.slice(from, to))] },
    whole(text.slice(to, to + AFTER) + (text.length > to + AFTER ? '…' : '')),
    ...(entry.audience.to === 'all' ? [] : [SECRET_MARK]),
    ...(store.archive.struckAt(table.id)(entry) ? [UNDONE_MARK] : []),
  ];
}
