import { type Audience, only, quietly, replyTo, type SeatId } from '../../../engine/index.ts';
import type { Ctx, Event, RollKind } from '../events.ts';
import { type Classroom, type Deed, ownerOf, type Student } from '../state.ts';
import type { CharacterId } from './character.ts';

/** By DM, to the student behind a character. */
export function tellOwner(room: Classroom, who: CharacterId, event: Event, ctx: Ctx): void {
  const student = ownerOf(room, who);
  if (student) ctx.emit(event, only([student.seat], 'never'));
}

/** To whoever made the move, and to their log. */
export const reply = (seat: SeatId, event: Event, ctx: Ctx): void => ctx.emit(event, replyTo(seat, 'never'));

/** Logged for the teachers and these seats, and sent to nobody. */
export const teachersLog = ({ teachers }: Classroom, ...seats: SeatId[]): Audience =>
  quietly(only([...seats, ...teachers], 'never'));

/** A shared line is a student's work too, so it stays in their record and the teachers'. */
export function keepersOf(room: Classroom, event: Event): Audience | undefined {
  if (event.type !== 'wrote') return undefined;
  const seat = event.seat ?? ownerOf(room, event.who)?.seat;
  return seat ? teachersLog(room, seat) : teachersLog(room);
}

/** Lets the teachers' workbook credit a roll to whoever made it, even if they give up the seat before it is entered. */
export function noteThrow(room: Classroom, { seat }: Student, kind: RollKind, who: CharacterId[], ctx: Ctx): void {
  ctx.emit({ type: 'threw', seat, kind, who }, teachersLog(room));
}

/** The student learns of it now, and the channel with the next report. */
export function recordDeed(room: Classroom, student: Student, deed: Deed, ctx: Ctx): void {
  room.news.push(deed);
  // One student's deeds come in a run, which would show whose characters they are.
  if (room.phase === 'aftermath') room.news.sort((a, b) => a.who - b.who);
  if (ownerOf(room, deed.who)) reply(student.seat, { type: 'befell', deed }, ctx);
}
