import { command, type Section, t } from '../../../engine/index.ts';
import type { Room } from '../court.ts';
import { type Entry, natureOf } from '../terms.ts';
import { entryWithClock } from './entries.ts';

const SHELVES = ['On the clock', 'Decrees', 'Obligations', 'Powers', 'Facts'] as const;

function shelfOf(entry: Entry): (typeof SHELVES)[number] {
  if (entry.clock) return 'On the clock';
  const shelves = {
    obligation: 'Obligations',
    protection: 'Powers',
    power: 'Powers',
    fact: 'Facts',
    decree: 'Decrees',
  } as const;
  return shelves[natureOf(entry).kind];
}

export function wholeLedger(room: Room): Section[] {
  if (room.ledger.length === 0) return [{ title: 'The ledger', lines: ['Nothing is written here yet.'] }];
  return SHELVES.flatMap((title) => {
    const lines = room.ledger.filter((entry) => shelfOf(entry) === title).map((entry) => entryWithClock(entry, room));
    return lines.length > 0 ? [{ title, lines }] : [];
  });
}

/** The latest of these entries, and where to find the rest. With no entries there is no section. */
export function ledgerExcerpt(room: Room, title: string, entries: readonly Entry[], most: number): Section[] {
  const lines = entries.slice(-most).map((entry) => entryWithClock(entry, room));
  const rest = entries.length > most ? [t`And ${entries.length - most} more in ${command('story ledger')}.`] : [];
  return lines.length > 0 ? [{ title, lines: [...lines, ...rest] }] : [];
}
