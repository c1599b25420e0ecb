import { count, join, listed, type Phrase, player, t } from '../engine/text.ts';
import type { Section } from '../engine/view.ts';
import { marked } from '../store/seats.ts';
import type { SeatRecord, Table } from '../tables/table.ts';

// An understudy is marked where seats are listed or change hands. In the story it has its name alone.

export function roster({ seats, record }: Table, title: string): Section {
  const names = seats.map(({ seat, name, userId, occupancy }) => {
    if (occupancy === 'vacant') return t`${player(seat)} (away)`;
    if (occupancy === 'understudy') return marked(name);
    return userId === record.hostId ? t`${player(seat)} (host)` : player(seat);
  });
  return { title, lines: [join(names)] };
}

/** "Anna, Boris and 2 understudies (automatic players): Magpie and Lantern". */
export function company(table: Table): Phrase {
  const namesOf = (occupancy: SeatRecord['occupancy']) => table.seatsWith(occupancy).map(({ seat }) => player(seat));
  const [people, understudies] = [namesOf('person'), namesOf('understudy')];
  if (understudies.length === 0) return listed(people);
  const troupe = count(understudies.length, 'understudy (an automatic player)', 'understudies (automatic players)');
  return t`${listed([...people, troupe])}: ${listed(understudies)}`;
}

/** The subject of a sentence that seats someone. */
export const newcomer = ({ seat, occupancy }: SeatRecord): Phrase =>
  occupancy === 'understudy' ? t`${player(seat)}, an understudy,` : player(seat);
