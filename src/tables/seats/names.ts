import { type Name, type SeatId, seatNumber, userText } from '../../engine/index.ts';
import { foldName } from '../../engine/names.ts';
import { tidy } from '../../engine/value.ts';
import type { Person } from '../guards.ts';
import type { SeatRecord } from '../table.ts';
import { NAMELESS, UNDERSTUDY_NAMES } from '../text/names.ts';
import type { TableTransaction } from '../transaction.ts';

export const displayName = ({ name }: Person): string => tidy(name, 'one') || NAMELESS;

/** Numbers a name that someone else has, or has had, at this table: "Anna (2)". */
function distinct(tx: TableTransaction, seat: SeatId, name: Name, userId: string | null): SeatRecord['name'] {
  const present = [...tx.seatsWith('person'), ...tx.seatsWith('understudy')];
  const others = [
    ...present.filter((other) => other.seat !== seat),
    ...tx.departures.filter((left) => left.userId !== userId),
  ];
  const taken = new Set(others.map((other) => foldName(tx.plain(other.name))));
  let numbered: SeatRecord['name'] = [name];
  for (let nth = 2; taken.has(foldName(tx.plain(numbered))); nth++) numbered = [name, ` (${nth})`];
  return numbered;
}

export function understudyName(tx: TableTransaction, seat: SeatId): SeatRecord['name'] {
  const index = seatNumber(seat) - 1;
  const lap = Math.floor(index / UNDERSTUDY_NAMES.length);
  const name = `${UNDERSTUDY_NAMES[index % UNDERSTUDY_NAMES.length]}${lap > 0 ? ` ${lap + 1}` : ''}`;
  return distinct(tx, seat, name, null);
}

export const personName = (tx: TableTransaction, seat: SeatId, person: Person): SeatRecord['name'] =>
  distinct(tx, seat, tx.keep(userText(displayName(person)), person.id), person.id);
