import { isDeepStrictEqual } from 'node:util';
import { excerpt } from '../engine/excerpt.ts';
import { ascending, everyone } from '../engine/index.ts';
import { ONLY_A_PICTURE, type ShownLine, spoken } from '../engine/line.ts';
import { plain } from '../engine/text.ts';
import { FORGOTTEN, isUserText } from '../engine/user-text.ts';
import type { PastEntry } from '../store/archive.ts';
import type { Store } from '../store/store.ts';
import type { TableRecord } from '../store/tables.ts';
import { type Actor, type Result, unlessPlayer } from './guards.ts';
import type { Table } from './table.ts';
import { recapText } from './text/announcements.ts';
import { refused } from './text/refusals.ts';
import type { TableTransaction } from './transaction.ts';

// "Previously…" tells a story by its turning points, each after the best of the lines that led up to it.

const MAX_POINTS = 5;
const MAX_FAVOURITES = 3;
const MAX_READ = 1000;
const LINES_WEIGHED = 12;
const LONGEST_QUOTE = 200;
const LONGEST_POINT = 280;
/** With its marks, that leaves room in one message. */
const ROOM = 1400;
const TITLE: ShownLine = { kind: 'story', text: [{ bold: [recapText.title] }] };
const NO_WORDS = [FORGOTTEN, ONLY_A_PICTURE];

/** At most `most`, at even steps back from the last. */
function spread<T>(items: readonly T[], most: number): T[] {
  const step = Math.max(1, (items.length - 1) / Math.max(1, most - 1));
  const kept = Array.from({ length: most }, (_, index) => items.length - 1 - Math.round(index * step));
  return items.filter((_, index) => kept.includes(index));
}

/** The latest, and then the weightiest. Where not all of one weight fit, they are spread over the game. */
function mostImportant(points: readonly PastEntry[]): PastEntry[] {
  const weightOf = ({ line }: PastEntry): number => line.weight ?? 1;
  const [earlier, kept] = [points.slice(0, -1), points.slice(-1)];
  for (const weight of ascending([...new Set(earlier.map(weightOf))]).reverse())
    kept.push(
      ...spread(
        earlier.filter((point) => weightOf(point) === weight),
        MAX_POINTS - kept.length,
      ),
    );
  return kept;
}

/** A whole thought, near its turning point, from someone who has not been quoted yet, and best if it names someone. */
function bestOf(latestFirst: readonly PastEntry[], quoted: readonly PastEntry[], store: Store): PastEntry | undefined {
  const { read } = store.userText;
  const speakerOf = ({ line }: PastEntry): string => plain(line.speaker ?? [], read);
  const names = latestFirst.flatMap((entry) => speakerOf(entry).split(' ')).filter((word) => word.length > 3);
  const scored = latestFirst.map((entry, distance) => {
    const text = plain(entry.line.text, read);
    const timesQuoted = quoted.filter((other) => speakerOf(other) === speakerOf(entry)).length;
    const fullness = Math.min(text.length, LONGEST_QUOTE / 2) / 10 - Number(text.length > LONGEST_QUOTE);
    return {
      entry,
      score: fullness + 2 * Number(names.some((name) => text.includes(name))) - distance - 3 * timesQuoted,
    };
  });
  return scored.sort((a, b) => b.score - a.score)[0]?.entry;
}

/** In the order in which they would be given room: the latest turning point, the favourites, and so on. */
function choose(store: Store, { id }: TableRecord, through: number): PastEntry[] {
  const { archive } = store;
  const isStruck = archive.struckAt(id);
  const isWordless = ({ line }: PastEntry): boolean => NO_WORDS.includes(plain(line.text, store.userText.read));
  const stands = (entry: PastEntry): boolean =>
    entry.seq <= through && entry.audience.to === 'all' && !isStruck(entry) && !isWordless(entry);
  const isWritten = (entry: PastEntry): boolean => stands(entry) && isUserText(entry.line.text[0]);
  const points = mostImportant(
    archive
      .highlights(id, through + 1, MAX_READ)
      .filter(stands)
      .reverse(),
  );
  const quoted = store.favourites
    .at(id)
    .flatMap((seq) => archive.entries(id, seq - 1, seq).filter(stands))
    .slice(0, MAX_FAVOURITES);
  const favourites = [...quoted];
  // A story with few turning points is quoted at even steps too.
  const steps = points.length < 3 ? [1, 2].map((third) => Math.round((through * third) / 3)) : [];
  const ends = ascending([...new Set([...points.map(({ seq }) => seq), ...steps, through])]);
  for (const [index, end] of ends.entries()) {
    const after = ends[index - 1] ?? 0;
    if (quoted.some(({ seq }) => seq > after && seq <= end)) continue;
    const lines = archive
      .speech(id, after, end, LINES_WEIGHED)
      .filter((entry) => isWritten(entry) && !entry.line.highlight);
    const best = bestOf(lines, quoted, store);
    if (best) quoted.push(best);
  }
  const others = quoted.slice(favourites.length).reverse();
  const inTurn = Array.from({ length: MAX_POINTS + 1 }, (_, index) => [others[index], points[index + 1]]).flat();
  const all = [points[0], ...favourites, ...inTurn].filter((entry) => entry !== undefined);
  // Words can be logged when they are written, and again when they are read out.
  const keys = all.map(({ seq, line }) => (line.speaker ? JSON.stringify(line.text) : seq));
  return all.filter((_, index) => keys.indexOf(keys[index] ?? 0) === index);
}

/** The public story up to an entry, under its title, or nothing if there is none to tell. */
export function recapOf({ store }: Pick<Table, 'store'>, record: TableRecord, through = record.lastEntry): ShownLine[] {
  const { read } = store.userText;
  let room = ROOM;
  const kept = choose(store, record, through).flatMap(({ seq, line: { speaker, text } }) => {
    // Quoted, and not said again: it is nobody's to edit, and goes out in the bot's own message.
    const line: ShownLine = speaker
      ? { kind: 'chat', speaker, text: excerpt(text, LONGEST_QUOTE) }
      : { kind: 'story', text: excerpt(text, LONGEST_POINT) };
    const { length } = plain(spoken(line), read);
    if (length > room) return [];
    room -= length;
    return { seq, line };
  });
  const lines = kept.sort((a, b) => a.seq - b.seq).map(({ line }) => line);
  return lines.length > 0 ? [TITLE, ...lines] : [];
}

/** A post's lines, less the title of a recap that has lost all of its own. Those are the ones with no entry. */
export const withoutIdleTitle = (lines: readonly ShownLine[]): ShownLine[] =>
  lines.filter((line, at) => !isDeepStrictEqual(line, TITLE) || (lines[at + 1] && !lines[at + 1]?.entry));

/** Tells the channel the story of this table, or of the one before it. It is no part of the log. */
export function retell(tx: TableTransaction, record: TableRecord | undefined = tx.record): boolean {
  const lines = recapOf(tx, record);
  for (const line of lines) tx.deliver(line, everyone);
  return lines.length > 0;
}

export function postRecap(tx: TableTransaction, actor: Actor): Result {
  tx.post.manner = 'speech';
  return unlessPlayer(tx, actor.id) ?? (retell(tx) ? undefined : refused('no-recap'));
}
