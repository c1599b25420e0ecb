import { join, player, t } from '../engine/text.ts';
import type { Section } from '../engine/view.ts';
import { withUnderstudyMark } from '../store/seats.ts';
import type { Table } from '../tables/table.ts';

// An understudy is marked where seats are listed or change hands. In the story it has its name alone.

export function roster({ seats, record }: Table, title: string): Section {
  const names = seats.map(({ seat, name, userId, occupancy }) => {
    if (occupancy === 'vacant') return t`${player(seat)} (away)`;
    if (occupancy === 'understudy') return withUnderstudyMark(name);
    return userId === record.hostId ? t`${player(seat)} (host)` : player(seat);
  });
  return { title, lines: [join(names)] };
}
