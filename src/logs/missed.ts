import { spoken } from '../engine/line.ts';
import type { SeatId } from '../engine/seat.ts';
import { count, type Shown } from '../engine/text.ts';
import type { Section } from '../engine/view.ts';
import type { Store } from '../store/store.ts';
import type { Pass } from './access.ts';
import { type Passage, readPassages } from './passages.ts';
import { latestThatFit } from './recap.ts';

/** With its markup and its heading, this still shares one message with the buttons. */
const ROOM = { lines: 25, characters: 1200 };

const isNews = ({ line: { kind }, struck, isQuiet }: Passage): boolean =>
  !struck && (!isQuiet || kind === 'chat') && kind !== 'note' && kind !== 'hand';

const retold = ({ line, audience }: Passage): Shown => [
  ...(audience === 'public' ? [] : [{ italic: ['In secret:'] }, ' ']),
  ...(line.kind === 'chapter' ? [{ bold: line.text }] : spoken(line)),
];

/** What has happened since a seat last moved. When that is too much for one message, only its turning points. */
export async function missedBy(store: Store, pass: Pass, seat: SeatId): Promise<Section<Shown> | undefined> {
  const last = store.archive.lastMoveBy(pass.table.id, seat);
  const passages = await readPassages(store, pass);
  const since = passages.findLastIndex(({ move }) => move !== null && move <= last) + 1;
  const news = passages.slice(since).filter(isNews).reverse();
  if (news.length === 0) return undefined;

  const title = 'Since your last move';
  const everything = latestThatFit(store, news.map(retold), ROOM);
  if (everything.length === news.length) return { title, lines: everything };
  const notable = news.filter(({ line, audience }, age) => line.highlight || audience !== 'public' || age < 3);
  const lines = latestThatFit(store, notable.map(retold), ROOM);
  const rest: Shown = [{ command: 'log show' }, ` has ${count(news.length - lines.length, 'more line')}.`];
  return { title, lines: [...lines, rest] };
}
