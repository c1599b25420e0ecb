import { everyone, type SeatId, type UserText, without, withoutSeat } from '../../../engine/index.ts';
import type { Ctx, Exit } from '../events.ts';
import type { Court } from '../state.ts';
import { entriesOf, lift, obligationsOn, strike, unbind } from './ledger.ts';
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

export function vacateStalin({ room }: Court, steppedOut: boolean, ctx: Ctx): void {
  ctx.emit({ type: 'chair-emptied', steppedOut }, everyone);
  ctx.vacate(room.stalin, steppedOut ? 'for-good' : 'for-now');
}

function dropPlea({ answers }: Court, seat: SeatId, isDropped: (plea: UserText) => boolean): void {
  const answer = answers[seat];
  if (typeof answer === 'object' && answer.plea && isDropped(answer.plea)) answers[seat] = { seat, card: answer.card };
}

/** A substitute is not told who asked to be spared, so they could not keep from naming them again. */
export function handOver(court: Court, seat: SeatId, ctx: Ctx): void {
  dropPlea(court, seat, () => true);
  court.spared = withoutSeat(court.spared, seat).filter(({ owner }) => owner !== seat);
  for (const entry of entriesOf(court.room, 'second-aim'))
    if (entry.by === seat) lift(court.room, entry, 'mislaid', ctx);
}

/** Nobody can obey an order that cannot be read, or speak under such a name. */
export function dropErased(court: Court, ctx: Ctx): void {
  const { room } = court;
  const isErased = (words: UserText | string | null | undefined): boolean => Boolean(words && ctx.isErased(words));
  for (const subject of room.subjects) {
    if (isErased(subject.post)) subject.post = null;
    if (isErased(subject.part)) subject.part = null;
    dropPlea(court, subject.seat, isErased);
  }
  for (const entry of room.ledger.filter(({ words }) => isErased(words))) lift(room, entry, 'erased', ctx);
  court.traces = court.traces.filter((trace) => trace.did !== 'free' || !isErased(trace.entry.words));
}
