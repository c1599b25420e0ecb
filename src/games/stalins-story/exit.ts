import { everyone, type SeatId, without, withoutSeat } from '../../engine/index.ts';
import type { Court } from './court.ts';
import type { Ctx, Exit } from './events.ts';
import { obligationsOn, strike, unbind } from './ledger.ts';
import { type Entry, natureOf } from './terms.ts';

function goesWith(entry: Entry, seat: SeatId): boolean {
  const { kind, outlives } = natureOf(entry);
  return kind !== 'fact' && (entry.targets.includes(seat) || (entry.by === seat && !outlives));
}

/** The hand is discarded unseen, and facts stay. Only a sentence that is being carried out still counts. */
export function exit(court: Court, seat: SeatId, how: Exit, ctx: Ctx): void {
  const { room } = court;
  room.subjects = withoutSeat(room.subjects, seat);
  delete court.hands[seat];
  delete court.answers[seat];
  strike(room, (entry) => goesWith(entry, seat), ctx);
  for (const entry of obligationsOn(room, seat)) unbind(room, entry, seat, ctx);
  for (const entry of room.ledger) entry.freed = without(entry.freed, seat);
  if (room.current) room.current.rivals = withoutSeat(room.current.rivals, seat);
  if (how !== 'taken-away') room.sentences = withoutSeat(room.sentences, seat);
  ctx.emit({ type: 'exited', seat, how }, everyone);
}
