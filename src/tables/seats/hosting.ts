import { player } from '../../engine/index.ts';
import { type Actor, type Person, type Result, unlessHostOrManager, unlessOpen } from '../guards.ts';
import { stopPlay } from '../pausing.ts';
import { announcements } from '../text/announcements.ts';
import { refused } from '../text/refusals.ts';
import type { TableTransaction } from '../transaction.ts';

export function transferHost(tx: TableTransaction, actor: Actor, newHost: Person): Result {
  const why = unlessOpen(tx) ?? unlessHostOrManager(tx, actor, 'transfer');
  const seat = tx.seatOf(newHost.id);
  if (why || !seat) return why ?? refused('host-not-seated');
  tx.record.hostId = newHost.id;
  tx.announce(announcements.newHost(player(seat.seat)));
  return undefined;
}

/** After someone has gone: finds a new host if it was the host, and stops a table with no person left at it. */
export function afterDeparture(tx: TableTransaction, leaverId: string | null): void {
  if (!tx.isOpen) return;
  const players = tx.admitted;
  const newHost = players.find(({ seat }) => tx.isReserved(seat)) ?? players[0];
  if (newHost && leaverId === tx.record.hostId && !tx.seatOf(leaverId ?? '')) {
    tx.record.hostId = newHost.userId;
    tx.announce(announcements.newHost(player(newHost.seat)));
  }
  if (!newHost && tx.record.status === 'playing') stopPlay(tx, announcements.pausedEmpty);
}
