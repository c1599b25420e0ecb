import { only } from '../../engine/index.ts';
import { line, resolveLine } from '../../engine/line.ts';
import { type SeatId, seatId, seatNumber } from '../../engine/seat.ts';
import { sectionsAsText } from '../../engine/view.ts';
import type { Person } from '../guards.ts';
import { withdrawReadiness } from '../pausing.ts';
import { awaitSubstitutes, VACANCY_TIMER } from '../prompts.ts';
import type { SeatRecord, Table } from '../table.ts';
import { notePlayed } from '../time/absence.ts';
import type { TableTransaction } from '../transaction.ts';
import { returnWordsAhead } from '../words-ahead.ts';
import { personName, understudyName } from './names.ts';

export type Occupant = Person | 'understudy';

/** Never one that an earlier game of the series used, since its character may still be remembered. */
export function nextSeatId(table: Table): SeatId {
  const { previousId } = table.record;
  const earlier = previousId === null ? [] : table.store.seats.at(previousId);
  return seatId(Math.max(0, ...[...table.allSeats, ...earlier].map(({ seat }) => seatNumber(seat))) + 1);
}

export function occupy(tx: TableTransaction, seat: SeatId, occupant: Occupant): void {
  const base = { tableId: tx.id, seat, dmsClosed: false, persona: null };
  if (occupant === 'understudy') {
    tx.saveSeat({ ...base, occupancy: 'understudy', userId: null, name: understudyName(tx, seat) });
  } else {
    tx.saveSeat({ ...base, occupancy: 'person', userId: occupant.id, name: personName(tx, seat, occupant) });
  }
  notePlayed(tx, seat);
  tx.store.admissions.withdrawOffer(tx.record, seat);
  if (tx.seatsWith('vacant').length === 0) tx.clearTimer(VACANCY_TIMER);
  tx.forbidUndo();
}

/** Frees whoever sits there. From now on they are told nothing of the seat's. */
export function unseat(tx: TableTransaction, old: SeatRecord, leaves: 'vacant' | 'gone', isFinal = false): void {
  const { seat, userId, name, occupancy } = old;
  const { id: tableId, record } = tx;
  if (occupancy !== 'vacant')
    tx.store.seats.addDeparture({ tableId, seat, userId, name, lastEntry: record.lastEntry, isFinal });
  tx.saveSeat({ tableId, seat, name, occupancy: leaves, userId: null, dmsClosed: false, persona: null });
  if (userId) returnWordsAhead(tx, userId);
  withdrawReadiness(tx, seat);
  if (leaves === 'gone') tx.store.admissions.withdrawOffer(record, seat);
  if (leaves === 'vacant' || tx.seatsWith('vacant').length === 0) awaitSubstitutes(tx);
  tx.forbidUndo();
}

/** Sends a seat its hand as it now stands, without logging it again. */
export function resendHand(tx: TableTransaction, seat: SeatId): void {
  const { hand } = tx.view(seat);
  if (hand?.length) tx.deliver(resolveLine(line('hand', sectionsAsText(hand)), tx.textContext), only([seat], 'never'));
}
