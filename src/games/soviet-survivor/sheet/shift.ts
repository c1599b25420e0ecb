import type { Episode } from '../rules/episode.ts';
import type { Problem } from './problem.ts';
import { readTable } from './table.ts';

type Cells = readonly string[];

function episodeIn(header: Cells, cells: Cells): Episode<string> | undefined {
  const reading = readTable([header, cells]);
  return 'episodes' in reading ? reading.episodes[0] : undefined;
}

/** The other reading has other odds, and makes neither prose of an extra nor a question of a statement. */
const isRival = (read: Episode<string>, other: Episode<string>): boolean =>
  JSON.stringify(other.odds) !== JSON.stringify(read.odds) &&
  other.extras.join() === read.extras.join() &&
  (other.question === read.question || other.question?.endsWith('?') === true);

/**
 * A short row that would read as well, with other odds, if one more separator stood before some cell. A row that simply
 * stops at that cell is taken at its word.
 */
export function findShift(header: Cells, cells: Cells, row: number): Problem[] {
  const width = header.findLastIndex(Boolean) + 1;
  const read = cells.length < width && episodeIn(header, cells);
  if (!read) return [];
  const column = cells.slice(0, -1).findIndex((cell, index) => {
    const other = cell && episodeIn(header, cells.toSpliced(index, 0, ''));
    return other && isRival(read, other);
  });
  if (column < 0) return [];
  const fault = `This row is short, so this may belong one column to the right. Give the row all ${width} cells, with a separator for each empty one.`;
  return [{ row, column, found: cells[column], fault }];
}
