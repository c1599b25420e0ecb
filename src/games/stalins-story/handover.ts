import { type SeatId, type UserText, withoutSeat } from '../../engine/index.ts';
import type { Court } from './court.ts';
import type { Ctx } from './events.ts';
import { entriesOf, lift } from './ledger.ts';
import { proceed } from './proceedings.ts';

// What a person takes with them, when their seat changes hands or they are forgotten.

function dropPlea({ answers }: Court, seat: SeatId, isDropped: (plea: UserText) => boolean): void {
  const answer = answers[seat];
  if (typeof answer === 'object' && answer.plea && isDropped(answer.plea)) answers[seat] = { seat, card: answer.card };
}

/** A substitute is not told who asked to be spared, so they could not keep from naming them again. */
export function onHandover(court: Court, seat: SeatId, ctx: Ctx): void {
  dropPlea(court, seat, () => true);
  court.spared = withoutSeat(court.spared, seat).filter(({ owner }) => owner !== seat);
  for (const entry of entriesOf(court.room, 'second-aim'))
    if (entry.by === seat) lift(court.room, entry, 'mislaid', ctx);
}

/** Nobody can obey an order that cannot be read, or speak under such a name. */
export function onErasure(court: Court, ctx: Ctx): void {
  const { room } = court;
  const isErased = (words: UserText | string | null | undefined): boolean => Boolean(words && ctx.isErased(words));
  for (const subject of room.subjects) {
    if (isErased(subject.post)) subject.post = null;
    if (isErased(subject.part)) subject.part = null;
    dropPlea(court, subject.seat, isErased);
  }
  for (const entry of room.ledger.filter(({ words }) => isErased(words))) lift(room, entry, 'erased', ctx);
  court.traces = court.traces.filter((trace) => trace.did !== 'free' || !isErased(trace.entry.words));
  proceed(court, ctx);
}
