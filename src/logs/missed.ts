import { excerpt } from '../engine/excerpt.ts';
import { type ShownLine, spoken } from '../engine/line.ts';
import { foldName } from '../engine/names.ts';
import type { SeatId } from '../engine/seat.ts';
import { plain } from '../engine/text.ts';
import type { Store } from '../store/store.ts';
import type { LogAccess } from './access.ts';
import { type LogEntry, readEntries } from './entries.ts';
import { movesDuring } from './own-moves.ts';
import { RECAP } from './text/labels.ts';

/** A day's play may take two messages. Leaving out a result would be worse. */
const ROOM = { lines: 45, characters: 3000 };
const LONGEST_LINE = 600;
/** What is said to the reader needs no room. Past this much, each line of it is cut to its share. */
const ROOM_FOR_ADDRESSED = 8000;
const TITLES = ['the', 'comrade', 'citizen', 'of', 'and'];

export interface Visitor {
  readonly seat: SeatId;
  /** What others may call them: their own name, and their characters'. */
  readonly names: readonly string[];
}

interface News {
  readonly lines: readonly ShownLine[];
  /** Nothing has happened after the reader's own move. */
  readonly isUpToDate: boolean;
}

/** What the reader was told in private, or what the channel saw, less the bot's teaching. */
function isNews({ line: { kind }, audience, struck, isQuiet }: LogEntry, isOwnMove = false): boolean {
  if (struck || kind === 'hand') return false;
  if (audience !== 'public') return !isQuiet || isOwnMove;
  return kind === 'chat' || (!isQuiet && kind !== 'note');
}

function retold({ line: { kind, speaker, scene, text }, audience }: LogEntry): ShownLine {
  const told = kind === 'chapter' ? [{ bold: text }] : text;
  return {
    kind: 'story',
    speaker,
    scene,
    text: audience === 'public' ? told : [{ italic: [RECAP.inSecret] }, ' ', ...told],
  };
}

/** Talk is dropped first, and then what is no turning point. */
function importance({ line: { speaker, kind, highlight }, audience }: LogEntry, isFramingMove: boolean): number {
  if (isFramingMove || highlight || kind === 'chapter' || audience !== 'public') return 2;
  return speaker ? 0 : 1;
}

const wordsOf = (text: string): string[] => foldName(text).match(/[\p{L}\p{N}]{2,}/gu) ?? [];

/** Speech that is private, names the reader, is in a scene of theirs, or comes straight after their own. */
function addressedTo({ names }: Visitor, entries: readonly LogEntry[], store: Store): Set<LogEntry> {
  const { read } = store.userText;
  const own = new Set(names.flatMap(wordsOf).filter((word) => !TITLES.includes(word)));
  const isOwn = (entry?: LogEntry): boolean =>
    names.some((name) => foldName(name) === foldName(plain(entry?.line.speaker ?? [], read)));
  const speech = entries.filter(({ line, struck }) => line.speaker && !struck);
  const isAddressed = (entry: LogEntry, index: number): boolean => {
    const { text, scene } = entry.line;
    const isNamed = wordsOf(plain([...text, ' ', ...(scene?.title ?? [])], read)).some((word) => own.has(word));
    return !isOwn(entry) && (isNamed || entry.audience !== 'public' || isOwn(speech[index - 1]));
  };
  return new Set(speech.filter(isAddressed));
}

/** All that is addressed to the reader, and of the rest the most important that fit, the latest among equals. */
function abridge(
  store: Store,
  news: readonly LogEntry[],
  addressed: ReadonlySet<number>,
  rank: (entry: LogEntry) => number,
) {
  const { read } = store.userText;
  const share = ROOM_FOR_ADDRESSED / news.filter(({ seq }) => addressed.has(seq)).length;
  let { lines, characters } = ROOM;
  const ranked = news.toReversed().sort((a, b) => rank(b) - rank(a));
  const kept = ranked.flatMap((entry) => {
    const isAddressed = addressed.has(entry.seq);
    const whole = retold(entry);
    const line = { ...whole, text: excerpt(whole.text, isAddressed ? Math.ceil(share) : LONGEST_LINE) };
    if (isAddressed) return { seq: entry.seq, line };
    if (lines <= 0 || characters < 0) return [];
    lines--;
    characters -= plain(spoken(line), read).length;
    return characters < 0 ? [] : { seq: entry.seq, line };
  });
  return kept.sort((a, b) => a.seq - b.seq).map(({ line }) => line);
}

/**
 * What has happened since the reader last moved in a seat. It begins with that move, since they may have left before the
 * result came.
 */
export async function missedBy(store: Store, access: LogAccess, visitor: Visitor): Promise<News> {
  const moves = access.tenures.flatMap((tenure) => (tenure.seat === visitor.seat ? movesDuring(store, tenure) : []));
  const own = moves.reduce((last, { seq, kind }) => (kind === 'act' ? Math.max(last, seq) : last), 0);
  const entries = await readEntries(store, access);
  const earlier = entries.findLastIndex(({ move }) => move !== null && move <= own) + 1;
  const later = entries.slice(earlier).filter((entry) => isNews(entry));
  const all = [...entries.filter((entry) => entry.move === own && isNews(entry, true)), ...later];
  const latest = all.findLast(({ move }) => move !== null)?.move;
  const isFraming = ({ move }: LogEntry): boolean => move === own || move === latest;
  const addressed = new Set([...addressedTo(visitor, all, store)].map(({ seq }) => seq));
  const news = all
    .filter(({ line, move, seq }) => !line.fleeting || move === latest || addressed.has(seq))
    .map((entry) =>
      isFraming(entry) || !entry.line.gist ? entry : { ...entry, line: { ...entry.line, text: entry.line.gist } },
    );

  const lines = abridge(store, news, addressed, (entry) => importance(entry, isFraming(entry)));
  const cut = news.length - lines.length;
  if (cut > 0) lines.push({ kind: 'story', text: RECAP.leftOut(cut) });
  if (later.length === 0) lines.push({ kind: 'story', text: [RECAP.nothingNew] });
  const title = own > 0 ? RECAP.sinceOwnMove : RECAP.sinceStart;
  return { lines: [{ kind: 'chapter', text: [title] }, ...lines], isUpToDate: later.length === 0 };
}
