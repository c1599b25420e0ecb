import { ascending, type Section } from '../engine/index.ts';
import { type ShownLine, spoken } from '../engine/line.ts';
import { plain, type Shown } from '../engine/text.ts';
import type { Table } from '../tables/table.ts';
import { statusText } from './text/status.ts';

const MAX_RETOLD = 6;
const MAX_READ = 1000;
const ONE_SHORT_LINE = /^.{1,280}$/;
/** The last move's entries, and this many of the latest, have only just been read. */
const JUST_READ = 30;

/** At most `most`, at even steps from the first to the last. */
function spread<T>(items: readonly T[], most: number): T[] {
  const step = Math.max(1, (items.length - 1) / Math.max(1, most - 1));
  const kept = Array.from({ length: most }, (_, index) => Math.round(index * step));
  return items.filter((_, index) => kept.includes(index));
}

/** Those of the highest weight, in their order. Where not all of one weight fit, they are spread over the game. */
function mostImportant(points: readonly ShownLine[], most: number): ShownLine[] {
  const weightOf = ({ weight = 1 }: ShownLine): number => weight;
  const kept: ShownLine[] = [];
  for (const weight of ascending([...new Set(points.map(weightOf))]).reverse()) {
    const equals = points.filter((point) => weightOf(point) === weight);
    kept.push(...spread(equals, most - kept.length));
  }
  return points.filter((point) => kept.includes(point));
}

/** A finished game's public turning points, from its beginning up to its ending, if it has any. */
export function finalRecap({ store, id, record }: Table): Section<Shown>[] {
  const isStruck = store.archive.struckAt(id);
  const points = store.archive
    .highlights(id, record.lastEntry - JUST_READ + 1, MAX_READ)
    .filter((entry) => entry.audience.to === 'all' && entry.move !== record.lastMove && !isStruck(entry))
    .map(({ line }) => line)
    .filter((line) => ONE_SHORT_LINE.test(plain(spoken(line), store.userText.read)));
  const lines = mostImportant(points.reverse(), MAX_RETOLD).map(spoken);
  return lines.length > 0 ? [{ title: statusText.finalRecap, lines }] : [];
}
