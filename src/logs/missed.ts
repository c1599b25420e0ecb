import { spoken } from '../engine/line.ts';
import type { SeatId } from '../engine/seat.ts';
import type { Shown } from '../engine/text.ts';
import type { Section } from '../engine/view.ts';
import type { Store } from '../store/store.ts';
import type { LogAccess } from './access.ts';
import { type LogEntry, readEntries } from './entries.ts';
import { movesDuring } from './own-moves.ts';
import { latestThatFit, type SizeLimit } from './recap.ts';
import { RECAP } from './text/labels.ts';

interface News extends Section<Shown> {
  /** Nothing has happened after the reader's own move. */
  readonly isUpToDate: boolean;
}

/** What the reader was told in private, or what the channel saw, less the bot's teaching. */
function isNews({ line: { kind }, audience, struck, isQuiet }: LogEntry, isOwnMove = false): boolean {
  if (struck || kind === 'hand') return false;
  if (audience !== 'public') return !isQuiet || isOwnMove;
  return kind === 'chat' || (!isQuiet && kind !== 'note');
}

const retold = ({ line, audience }: LogEntry): Shown => [
  ...(audience === 'public' ? [] : [{ italic: [RECAP.inSecret] }, ' ']),
  ...(line.kind === 'chapter' ? [{ bold: line.text }] : spoken(line)),
];

const inBrief = ({ line, ...rest }: LogEntry): LogEntry => ({
  ...rest,
  line: { ...line, text: line.gist ?? line.text },
});

/** Talk is dropped first, and then what is no turning point. */
function importance({ line: { kind, highlight }, audience }: LogEntry, isFramingMove: boolean): number {
  if (isFramingMove || highlight || kind === 'chapter' || audience !== 'public') return 2;
  return kind === 'speech' || kind === 'chat' ? 0 : 1;
}

/** The most important that fit, and among equals the latest, in the order of play. */
function abridge(
  store: Store,
  news: readonly LogEntry[],
  rank: (entry: LogEntry) => number,
  limit: SizeLimit,
): Shown[] {
  const ranked = news.toReversed().sort((a, b) => rank(b) - rank(a));
  const kept = ranked.slice(0, latestThatFit(store, ranked.map(retold), limit).length);
  return latestThatFit(store, kept.sort((a, b) => b.seq - a.seq).map(retold), limit);
}

/**
 * What has happened since the reader last moved in a seat. It begins with that move, since they may have left before the
 * result came.
 */
export async function missedBy(store: Store, access: LogAccess, seat: SeatId, limit: SizeLimit): Promise<News> {
  const moves = access.tenures.flatMap((tenure) => (tenure.seat === seat ? movesDuring(store, tenure) : []));
  const own = moves.reduce((last, { seq, kind }) => (kind === 'act' ? Math.max(last, seq) : last), 0);
  const entries = await readEntries(store, access);
  const earlier = entries.findLastIndex(({ move }) => move !== null && move <= own) + 1;
  const later = entries.slice(earlier).filter((entry) => isNews(entry));
  const all = [...entries.filter((entry) => entry.move === own && isNews(entry, true)), ...later];
  const latest = all.findLast(({ move }) => move !== null)?.move;
  const isFraming = ({ move }: LogEntry): boolean => move === own || move === latest;
  const news = all
    .filter(({ line, move }) => !line.fleeting || move === latest)
    .map((entry) => (isFraming(entry) ? entry : inBrief(entry)));

  const lines = abridge(store, news, (entry) => importance(entry, isFraming(entry)), limit);
  const cut = news.length - lines.length;
  if (cut > 0) lines.push(RECAP.leftOut(cut));
  if (later.length === 0) lines.push([RECAP.nothingNew]);
  return { title: own > 0 ? RECAP.sinceOwnMove : RECAP.sinceStart, lines, isUpToDate: later.length === 0 };
}
