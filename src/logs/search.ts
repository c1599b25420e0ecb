import { setImmediate } from 'node:timers/promises';
import { spoken } from '../engine/line.ts';
import { SLICE, slices } from '../engine/slices.ts';
import { plain, type Shown, unmarked } from '../engine/text.ts';
import type { PastEntry } from '../store/archive.ts';
import type { Store } from '../store/store.ts';
import type { TableRecord } from '../store/tables.ts';
import type { LogAccess } from './access.ts';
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
    await setImmediate();
  }
}

/** Each word that was typed begins one of the speaker's. */
function isSaidBy(store: Store, { line }: PastEntry, speaker: string): boolean {
  const names = termsOf(plain(line.speaker ?? [], store.userText.read));
  return termsOf(speaker).every((term) => names.some((name) => name.startsWith(term)));
}

/** The latest matches. They are not ranked, since a rank would depend on hidden entries too. */
export async function search(store: Store, readable: readonly LogAccess[], text: string, speaker = ''): Promise<Hit[]> {
  const typed = `${speaker.replaceAll('"', '')} ${text}`;
  const guilds = new Set(readable.map(({ table }) => table.guildId));
  const expression = [...guilds].flatMap((guildId) => vocabularyOf(guildId).query(typed) || []).join(' OR ');
  if (!expression) return [];
  for (const { table } of readable) await catchUp(store, table);

  const byTable = new Map(readable.map((access) => [access.table.id, access]));
  const places = store.search.find(expression).filter(({ tableId }) => byTable.has(tableId));
  const hits: Hit[] = [];
  for await (const [after, through] of slices(places.length)) {
    for (const { tableId, seq } of places.slice(after, through)) {
      const access = byTable.get(tableId);
      const [entry] = store.archive.entries(tableId, seq - 1, seq);
      if (entry && access?.canRead(entry) && isSaidBy(store, entry, speaker)) hits.push({ ...access, entry });
      if (hits.length === MOST_HITS) return hits;
    }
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
