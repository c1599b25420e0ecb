import { type SeatId, seatsOf } from '../../engine/index.ts';
import type { Sheet, Table } from './campaign.ts';
import { present } from './party.ts';
import type { Situation } from './situations.ts';
import { challengeOf } from './step.ts';

const MOST_IN_A_GROUP = 3;

/** Seat order, begun one seat later in each Scenario, so that nobody is always first. */
function inRotation(table: Table): Sheet[] {
  const party = present(table);
  const first = (table.scenario - 1) % party.length;
  return [...party.slice(first), ...party.slice(0, first)];
}

/** Whom a situation falls to: those who have had least to do, and between equals the first in `party`. */
export function nextInLine(table: Table, { group }: Situation, party = inRotation(table)): SeatId[] {
  const turns = ({ seat, challenged, faced = 0 }: Sheet): number =>
    faced + Number(challenged) + Number(challengeOf(table, seat) !== undefined);
  return seatsOf(party.toSorted((a, b) => turns(a) - turns(b)).slice(0, group ? MOST_IN_A_GROUP : 1));
}
