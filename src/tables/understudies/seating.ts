import { isRefusal } from '../../engine/refusal.ts';
import { type Actor, type Result, unlessHost, unlessOpen, vacantSeatFor } from '../guards.ts';
import { addSeat, substitute } from '../seats/joining.ts';
import { nextSeatId, occupy } from '../seats/occupancy.ts';
import { refused } from '../text/refusals.ts';
import type { TableTransaction } from '../transaction.ts';

/** Seats an understudy in this vacant seat. */
export function seatUnderstudy(tx: TableTransaction, actor: Actor, id: string): Result {
  const seat = vacantSeatFor(tx, actor, 'understudy', id);
  return isRefusal(seat) ? seat : substitute(tx, seat, 'understudy');
}

/** Seats one understudy, or with `fill` enough to reach the game's best size, in vacant seats first. */
export function addUnderstudies(tx: TableTransaction, actor: Actor, fill: boolean): Result {
  const why = unlessOpen(tx) ?? unlessHost(tx, actor, 'understudy');
  if (why) return why;
  const vacant = tx.seatsWith('vacant').slice(0, fill ? undefined : 1);
  for (const old of vacant) substitute(tx, old, 'understudy');
  if (vacant.length > 0) return undefined;
  if (tx.hasBegun && (fill || !tx.game.onJoin)) return refused('no-vacancy');
  if (!fill) return addSeat(tx, 'understudy');

  const { best } = tx.game.seats;
  if (tx.seats.length >= best) return refused('best-size', best);
  while (tx.seats.length < best) occupy(tx, nextSeatId(tx), 'understudy');
  return undefined;
}
