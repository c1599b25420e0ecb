import { everyone, type SeatId, type UserText, without, withoutSeat } from '../../../engine/index.ts';
import type { Ctx, Exit } from '../events.ts';
import type { Court } from '../state.ts';
import { entriesOf, lift, strike, unbind } from './ledger.ts';
import { type Entry, natureOf } from './terms.ts';

/** Stalin's own entries may name others too, so they only cease to bind whoever goes. */
function goesWith(entry: Entry, seat: SeatId): boolean {
  const { kind, outlives } = natureOf(entry);
  return kind !== 'fact' && kind !== 'decree' && (entry.targets.includes(seat) || (entry.by === seat && !outlives));
}

/** Obligations end and facts stay. The dead keep their titles. */
export function leavePlay(court: Court, seat: SeatId, how: Exit, ctx: Ctx): void {
  const { room } = court;
  room.subjects = withoutSeat(room.subjects, seat);
  for (const held of [court.answers, court.aims, court.lastPleas, room.votes]) delete held[seat];
  strike(room, (entry) => goesWith(entry, seat), ctx);
  for (const entry of room.ledger) {
    entry.freed = without(entry.freed, seat);
    if (entry.bound.includes(seat) && !(how === 'taken-away' && entry.term === 'title')) unbind(room, entry, seat, ctx);
  }
  if (room.current) room.current.rivals = withoutSeat(room.current.rivals, seat);
  ctx.emit({ type: 'exited', seat, how }, everyone);
}

/** For good. The hand is discarded unseen, and only a sentence that has been carried out still counts. */
export function exit(court: Court, seat: SeatId, how: Exclude<Exit, 'taken-away'>, ctx: Ctx): void {
  const { room } = court;
  room.dead = withoutSeat(room.dead, seat);
  room.sentences = room.sentences.filter((sentence) => sentence.seat !== seat || sentence.status !== 'standing');
  delete court.hands[seat];
  if (how === 'stepped-out') room.steppedOut.push(seat);
  leavePlay(court, seat, how, ctx);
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
  delete court.aims[seat];
  delete court.lastPleas[seat];
  if (seat === court.room.stalin) court.preference = null;
  court.spared = withoutSeat(court.spared, seat).filter(({ owner }) => owner !== seat);
  for (const entry of entriesOf(court.room, 'second-aim'))
    if (entry.by === seat) lift(court.room, entry, 'mislaid', ctx);
}

/** Nobody can obey an order that cannot be read, or speak under such a name. */
export function dropErased(court: Court, ctx: Ctx): void {
  const { room } = court;
  const isErased = (words: UserText | string | null | undefined): boolean => Boolean(words && ctx.isErased(words));
  for (const subject of [...room.subjects, ...room.dead]) {
    if (isErased(subject.post)) subject.post = null;
    if (isErased(subject.part)) subject.part = null;
    subject.earlier = subject.earlier.filter((part) => !isErased(part));
    dropPlea(court, subject.seat, isErased);
    const aim = court.aims[subject.seat];
    if (isErased(aim?.words) || isErased(aim?.said)) delete court.aims[subject.seat];
    if (isErased(court.lastPleas[subject.seat]?.words)) delete court.lastPleas[subject.seat];
  }
  room.nextCast = room.nextCast.filter(({ part }) => !isErased(part));
  for (const entry of room.ledger.filter(({ words, whoever, recipient }) => [words, whoever, recipient].some(isErased)))
    lift(room, entry, 'erased', ctx);
  court.traces = court.traces.filter((trace) => trace.did !== 'free' || !isErased(trace.entry.words));
}
