import { only } from '../engine/audience.ts';
import { line, resolveLine } from '../engine/line.ts';
import { type SeatId, seatId, seatNumber } from '../engine/seat.ts';
import { player, t } from '../engine/text.ts';
import { sectionsAsText } from '../engine/view.ts';
import type { Person } from './actor.ts';
import { stopPlay } from './closing.ts';
import { personName, understudyName } from './names.ts';
import type { Sitting } from './sitting.ts';
import type { SeatRecord, Table } from './table.ts';
import { awaitSubstitutes, VACANCY } from './waits.ts';

export type Occupant = Person | 'understudy';

/** Never one that an earlier game of the series used, since its character may still be remembered. */
export function nextSeatId(table: Table): SeatId {
  const { previousId } = table.record;
  const earlier = previousId === null ? [] : table.store.seats.at(previousId);
  return seatId(Math.max(0, ...[...table.allSeats, ...earlier].map(({ seat }) => seatNumber(seat))) + 1);
}

export function occupy(sitting: Sitting, seat: SeatId, occupant: Occupant): void {
  const base = { tableId: sitting.id, seat, readThrough: null };
  if (occupant === 'understudy') {
    sitting.saveSeat({ ...base, occupancy: 'understudy', userId: null, name: understudyName(sitting, seat) });
  } else {
    sitting.saveSeat({ ...base, occupancy: 'person', userId: occupant.id, name: personName(sitting, seat, occupant) });
  }
  sitting.store.admissions.withdrawOffer(sitting.record, seat);
  if (sitting.seatsWith('vacant').length === 0) sitting.clearTimer(VACANCY);
  sitting.forbidUndo();
}

/** Frees whoever sits there. From now on they are told nothing of the seat's. */
export function unseat(
  sitting: Sitting,
  { seat, userId, name, occupancy }: SeatRecord,
  leaves: 'vacant' | 'gone',
  isFinal = false,
): void {
  const { id: tableId, record } = sitting;
  if (occupancy !== 'vacant')
    sitting.store.seats.addDeparture({ tableId, seat, userId, name, lastEntry: record.lastEntry, isFinal });
  sitting.saveSeat({ tableId, seat, name, occupancy: leaves, userId: null, readThrough: null });
  if (leaves === 'gone') sitting.store.admissions.withdrawOffer(record, seat);
  if (leaves === 'vacant' || sitting.seatsWith('vacant').length === 0) awaitSubstitutes(sitting);
  sitting.forbidUndo();
}

/** After someone has gone: finds a new host if it was the host, and stops a table with no person left at it. */
export function carryOn(sitting: Sitting, leaverId: string | null): void {
  if (!sitting.isOpen) return;
  const players = sitting.seatsWith('person').filter(({ seat }) => !sitting.refuseLatecomer(seat));
  const heir = players.find(({ seat }) => sitting.isReserved(seat)) ?? players[0];
  if (heir && leaverId === sitting.record.hostId && !sitting.seatOf(leaverId ?? '')) {
    sitting.record.hostId = heir.userId;
    sitting.announce(t`${player(heir.seat)} is the host now.`);
  }
  if (!heir && sitting.record.status === 'playing') stopPlay(sitting, 'Nobody is left at the table, so it is paused.');
}

/** Sends a seat its hand as it now stands, without logging it again. */
export function resendHand(sitting: Sitting, seat: SeatId): void {
  const { hand } = sitting.view(seat);
  if (hand?.length)
    sitting.deliver(resolveLine(line('hand', sectionsAsText(hand)), sitting.textContext), only([seat], 'never'));
}
