import { crc32 } from 'node:zlib';
import type { BoardChange } from '../store/column-types.ts';
import type { TableTransaction } from './transaction.ts';

/** Tells whether something shown has changed. A clash would only miss one redrawing. */
export const fingerprint = (value: unknown): string => crc32(JSON.stringify(value)).toString(36);

/** The sections of the public board that differ from when this was last asked. A log replays the board from these. */
export function boardChange(tx: TableTransaction): BoardChange | null {
  const before = tx.record.board;
  const sections = (tx.game.board?.(tx.seen('public')) ?? tx.view('public').board).map(tx.showSection);
  const after = Object.fromEntries(sections.map((section) => [section.title, fingerprint(section)]));
  const changed = sections.filter(({ title }) => before[title] !== after[title]);
  if (changed.length === 0 && sections.length === Object.keys(before).length) return null;
  tx.record.board = after;
  return { titles: sections.map(({ title }) => title), changed };
}
