import { spoken } from '../engine/line.ts';
import type { SeatId } from '../engine/seat.ts';
import { count, type Shown } from '../engine/text.ts';
import type { Section } from '../engine/view.ts';
import type { Store } from '../store/store.ts';
import type { Pass } from './access.ts';
import { movesDuring } from './own-moves.ts';
import { type Passage, readPassages } from './passages.ts';
import { latestThatFit, type Room } from './recap.ts';

export interface News extends Section<Shown> {
  /** Nothing has happened after the reader's own move. */
  readonly isUpToDate: boolean;
}

/** What the reader was told in private, or what the channel saw, less the bot's teaching. */
function isNews({ line: { kind }, audience, struck, isQuiet }: Passage, isOwnMove = false): boolean {
  if (struck || kind === 'hand') return false;
  if (audience !== 'public') return !isQuiet || isOwnMove;
  return kind === 'chat' || (!isQuiet && kind !== 'note');
}

const retold = ({ line, audience }: Passage): Shown => [
  ...(audience === 'public' ? [] : [{ italic: ['In secret:'] }, ' ']),
  ...(line.kind === 'chapter' ? [{ bold: line.text }] : spoken(line)),
];

const inBrief = ({ line, ...rest }: Passage): Passage => ({ ...rest, line: { ...line, text: line.gist ?? line.text } });

/** Talk is the first thing to give way, and then what is no turning point. */
function importance({ line: { kind, highlight }, audience }: Passage, isFramingMove: boolean): number {
  if (isFramingMove || highlight || kind === 'chapter' || audience !== 'public') return 2;
  return kind === 'speech' || kind === 'chat' ? 0 : 1;
}

/** The most important that fit, and among equals the latest, in the order of play. */
function abridge(store: Store, news: readonly Passage[], rank: (passage: Passage) => number, room: Room): Shown[] {
  const ranked = news.toReversed().sort((a, b) => rank(b) - rank(a));
  const kept = ranked.slice(0, latestThatFit(store, ranked.map(retold), room).length);
  return latestThatFit(store, kept.sort((a, b) => b.seq - a.seq).map(retold), room);
}

/**
 * What has happened since the reader last moved in a seat. It begins with that move, since they may have left before the
 * result came.
 */
export async function missedBy(store: Store, pass: Pass, seat: SeatId, room: Room): Promise<News> {
  const moves = pass.tenures.flatMap((tenure) => (tenure.seat === seat ? movesDuring(store, tenure) : []));
  const own = moves.reduce((last, { seq, kind }) => (kind === 'act' ? Math.max(last, seq) : last), 0);
  const passages = await readPassages(store, pass);
  const earlier = passages.findLastIndex(({ move }) => move !== null && move <= own) + 1;
  const later = passages.slice(earlier).filter((passage) => isNews(passage));
  const all = [...passages.filter((passage) => passage.move === own && isNews(passage, true)), ...later];
  const latest = all.findLast(({ move }) => move !== null)?.move;
  const isFraming = ({ move }: Passage): boolean => move === own || move === latest;
  const news = all
    .filter(({ line, move }) => !line.fleeting || move === latest)
    .map((passage) => (isFraming(passage) ? passage : inBrief(passage)));

  const lines = abridge(store, news, (passage) => importance(passage, isFraming(passage)), room);
  const cut = news.length - lines.length;
  if (cut > 0) lines.push([{ command: 'log show' }, ` has the ${count(cut, 'line')} left out here.`]);
  if (later.length === 0) lines.push(['Nothing has happened since.']);
  return { title: own > 0 ? 'Your last move, and since' : 'So far', lines, isUpToDate: later.length === 0 };
}
