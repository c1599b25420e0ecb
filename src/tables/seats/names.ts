import { type Name, type SeatId, seatNumber, userText } from '../../engine/index.ts';
import { looksLike } from '../../engine/lookalikes.ts';
import { isUserText } from '../../engine/user-text.ts';
import { tidy } from '../../engine/value.ts';
import { charactersAt, passesForRole } from '../characters.ts';
import type { Person } from '../guards.ts';
import type { SeatRecord } from '../table.ts';
import { NAMELESS, NOT_THE_ROLE, UNDERSTUDY_NAMES } from '../text/names.ts';
import type { TableTransaction } from '../transaction.ts';

export const displayName = ({ name }: Person): string => tidy(name, 'one') || NAMELESS;

/** The names that rules have given to others' characters. A student is never told by this whose they are. */
function othersCharacters(tx: TableTransaction, seat: SeatId): Name[] {
  if (!tx.isUnderWay || (tx.game.shieldsPlayers && !tx.isReserved(seat))) return [];
  return charactersAt(tx).flatMap(({ name, seat: owner }) =>
    owner !== seat && (typeof name === 'string' || isUserText(name)) ? [name] : [],
  );
}

/** A game may show a player as "Anna, Minister" or "The Hero · Anna", which must not be someone else's whole name. */
const holdsAsPart = (name: string, part: string): boolean =>
  name.split(/[,·•∙⋅]/).some((each) => looksLike(each, part));

/** Numbers a name that someone else has, or has had, at this table: "Anna (2)". One like a role's is "Stalin (player)". */
function distinct(tx: TableTransaction, seat: SeatId, name: Name, userId: string | null): SeatRecord['name'] {
  const present = [...tx.seatsWith('person'), ...tx.seatsWith('understudy')];
  const others = [
    ...present.filter((other) => other.seat !== seat),
    ...tx.departures.filter((left) => left.userId !== userId),
  ];
  const taken = [...others.map((other) => other.name), ...othersCharacters(tx, seat)].map(tx.plain);
  const own: SeatRecord['name'] = passesForRole(tx, tx.plain(name)) ? [name, NOT_THE_ROLE] : [name];
  const shown = tx.plain(own);
  const isTaken = (text: string): boolean => taken.some((other) => looksLike(text, other));
  if (!isTaken(shown) && !taken.some((other) => holdsAsPart(shown, other) || holdsAsPart(other, shown))) return own;
  let nth = 2;
  while (isTaken(`${shown} (${nth})`)) nth++;
  return [...own, ` (${nth})`];
}

export function understudyName(tx: TableTransaction, seat: SeatId): SeatRecord['name'] {
  const index = seatNumber(seat) - 1;
  const lap = Math.floor(index / UNDERSTUDY_NAMES.length);
  const name = `${UNDERSTUDY_NAMES[index % UNDERSTUDY_NAMES.length]}${lap > 0 ? ` ${lap + 1}` : ''}`;
  return distinct(tx, seat, name, null);
}

export const personName = (tx: TableTransaction, seat: SeatId, person: Person): SeatRecord['name'] =>
  distinct(tx, seat, tx.keep(userText(displayName(person)), person.id), person.id);
