import { compact, everyone, type SeatId, seatsOf, without } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { actors, type Casting, findSubject, type Room, subjectAt, subjects } from '../state.ts';
import { actorsInRoom } from './actors.ts';
import { cardOf, type Part, STOCK_PARTS, type StockPart } from './cards.ts';
import { binding, exileOf } from './ledger.ts';

const MOST_EARLIER_PARTS = 8;

export const isCastByStalin = (room: Room, seat: SeatId): boolean => binding(room, seat, 'casting') !== undefined;

/** A part that Stalin gave outranks the leader's, and can be anyone's. */
export function partOf(room: Room, seat: SeatId): Part | undefined {
  const order = binding(room, seat, 'casting');
  return order?.words ?? order?.part ?? findSubject(room, seat)?.part ?? undefined;
}

/** Everyone in the room who has a part. */
export const castOf = (room: Room): Casting[] =>
  [...subjects(room), room.stalin].flatMap((seat) => {
    const part = partOf(room, seat);
    return part && !exileOf(room, seat) ? [{ seat, part }] : [];
  });

export const performers = (room: Room): SeatId[] => seatsOf(castOf(room));

/** A player's part, and those that they had before and nobody has now. */
export function partsOf(room: Room, seat: SeatId): Part[] {
  const taken = castOf(room).map(({ part }) => part);
  const { part: fromLeader, earlier = [] } = findSubject(room, seat) ?? {};
  return [...new Set(compact([partOf(room, seat), ...without([fromLeader, ...earlier], ...taken)]))];
}

const unfilled = (room: Room, parts: readonly StockPart[]): StockPart[] =>
  parts.filter((part) => !castOf(room).some((casting) => casting.part === part));

const sceneParts = ({ staged }: Room): readonly StockPart[] => (typeof staged === 'number' ? cardOf(staged).parts : []);

/** The part that is most needed, of those that nobody in the room has. */
export const freePart = (room: Room): StockPart | 'extra' =>
  unfilled(room, [...sceneParts(room), ...STOCK_PARTS])[0] ?? 'extra';

/** The actors in the room whose parts the current scene does not call for. */
export const spareActors = (room: Room): SeatId[] =>
  actorsInRoom(room).filter((seat) => !sceneParts(room).some((part) => part === partOf(room, seat)));

/** The parts that the scene lacks, for actors whom it does not need. The hero is the last to be taken from his own. */
export function suggestedCasting(room: Room): Casting[] {
  const isHero = (seat: SeatId): number => Number(partOf(room, seat) === 'hero');
  const spare = spareActors(room)
    .filter((seat) => !isCastByStalin(room, seat))
    .sort((a, b) => isHero(a) - isHero(b));
  return unfilled(room, sceneParts(room)).flatMap((part, index) => {
    const seat = spare[index];
    return seat ? [{ seat, part }] : [];
  });
}

/** The last cast will do for this scene, so the leader has nothing to decide. */
export const isCastKept = (room: Room): boolean =>
  actors(room).some((seat) => seat === room.leader) &&
  actorsInRoom(room).every((seat) => partOf(room, seat)) &&
  suggestedCasting(room).length === 0;

/** Whoever had this part before can no longer go back to it. */
function givePart(room: Room, { seat, part }: Casting): void {
  const subject = subjectAt(room, seat);
  subject.earlier = without(compact([subject.part, ...subject.earlier]), 'extra').slice(0, MOST_EARLIER_PARTS);
  subject.part = part;
  for (const each of room.subjects) each.earlier = without(each.earlier, part);
}

export function recast(room: Room, cast: Casting[], ctx: Ctx): void {
  for (const casting of cast) givePart(room, casting);
  if (cast.length > 0) ctx.emit({ type: 'cast', cast }, everyone);
}

/** Gives a part to each actor who has none, which the leader may keep or change. */
export function fillParts(room: Room, ctx: Ctx): void {
  const cast: Casting[] = [];
  for (const seat of actorsInRoom(room).filter((actor) => !partOf(room, actor))) {
    const casting = { seat, part: freePart(room) };
    givePart(room, casting);
    cast.push(casting);
  }
  if (cast.length > 0) ctx.emit({ type: 'cast', cast }, everyone);
}
