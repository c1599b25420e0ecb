import { atSeat, everyone, type Name, need, type SeatId, type UserText, withoutSeat } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { type Court, type Fate, isDead, isInPlay, type Room, stepTo, subjectAt, subjects } from '../state.ts';
import { changeRole } from './actors.ts';
import { leavePlay } from './departures.ts';
import { handOf, setHand } from './hands.ts';
import { binding, enter, entriesOf, gagOf, regroup, strike } from './ledger.ts';
import { overrule, supersede } from './orders.ts';

export const yetToPlead = (room: Room): SeatId[] =>
  subjects(room).filter((seat) => room.step.kind === 'pleas' && !room.step.heard.includes(seat));

export function hearPlea(room: Room, seat: SeatId, words: UserText | undefined, ctx: Ctx): void {
  const dead = atSeat(room.dead, seat);
  if (dead) dead.hasLastWords = false;
  else if (room.step.kind === 'pleas') room.step.heard.push(seat);
  if (words) ctx.emit({ type: 'spoke', seat, words }, everyone);
  else if (!ctx.hasWritten(seat)) ctx.emit({ type: 'kept-silent', seat }, everyone);
}

export function awaitVerdict(room: Room, ctx: Ctx): void {
  ctx.emit({ type: 'verdict-awaited' }, everyone);
  stepTo(room, { kind: 'verdict' });
}

/** Nobody waits for a plea from someone who may not speak. */
export function reviewPleas({ room, lastPleas }: Court, ctx: Ctx): void {
  const mayPlead = (): SeatId[] => yetToPlead(room).filter((seat) => !gagOf(room, seat));
  for (const seat of mayPlead()) {
    const plea = lastPleas[seat];
    if (plea) hearPlea(room, seat, plea.words, ctx);
    delete lastPleas[seat];
  }
  if (mayPlead().length === 0) awaitVerdict(room, ctx);
}

function dropStanding(room: Room, seats: readonly SeatId[]): void {
  room.sentences = room.sentences.filter(({ seat, status }) => status !== 'standing' || !seats.includes(seat));
}

/** A new sentence replaces one that still stands. The hand of someone who is taken away is set aside. */
export function passSentence(court: Court, seats: SeatId[], fate: Fate, atOnce: boolean, ctx: Ctx): void {
  const { room } = court;
  overrule(room, { type: 'sentenced', seats, fate, atOnce }, seats, ctx);
  dropStanding(room, seats);
  for (const seat of seats) {
    const isTaken = atOnce && isInPlay(room, seat);
    room.sentences.push({ seat, fate, status: isTaken ? 'carried-out' : 'standing' });
    if (!isTaken) continue;
    room.dead.push({ ...subjectAt(room, seat), part: null, earlier: [], hasLastWords: true });
    leavePlay(court, seat, 'taken-away', ctx);
  }
}

const DISGRACES = ['silence', 'bar', 'banishment', 'prohibition'] as const;

/** Lifts what was laid on someone by description, such as "the princess" while nobody played her. */
export function pardonDescribed(room: Room, description: Name, ctx: Ctx): void {
  const laid = entriesOf(room, 'sentence', 'sentence-time', 'pardon', ...DISGRACES);
  strike(room, (entry) => laid.includes(entry) && ctx.isSameName(entry.whoever ?? '', description), ctx);
}

/** A sentence that was carried out stays. Whoever served it is invited back, and decides for themselves. */
export function grantPardon(room: Room, seats: SeatId[], ctx: Ctx): void {
  overrule(room, { type: 'pardoned', seats }, seats, ctx);
  dropStanding(room, seats);
  supersede(room, seats, [...DISGRACES, 'sentence-time'], ctx);
  const targets = seats.filter((seat) => isDead(room, seat) && !isRecalled(room, seat));
  if (targets.length > 0) enter(room, { term: 'recall', by: room.stalin, targets }, ctx);
}

export function showMercy(room: Room, ctx: Ctx): void {
  strike(room, ({ term }) => term === 'mercy', ctx);
  enter(room, { term: 'mercy', by: room.stalin }, ctx);
}

export const isRecalled = (room: Room, seat: SeatId): boolean => binding(room, seat, 'recall') !== undefined;

export function bringBack(court: Court, seat: SeatId, ctx: Ctx): void {
  const { room } = court;
  const { role, post } = need(atSeat(room.dead, seat), `${seat} among the dead`);
  room.dead = withoutSeat(room.dead, seat);
  room.subjects.push({ seat, role, post, cards: 0, part: null, earlier: [] });
  for (const sentence of room.sentences) {
    if (sentence.seat === seat && sentence.status === 'carried-out') sentence.status = 'brought-back';
  }
  supersede(room, [seat], ['recall'], ctx);
  regroup(room, seat, ctx);
  setHand(court, seat, handOf(court, seat), ctx);
  ctx.emit({ type: 'came-back', seat }, everyone);
}

export function giveVerdict(court: Court, enjoyed: boolean, raised: readonly SeatId[], ctx: Ctx): void {
  const { room } = court;
  const titles = entriesOf(room, 'title').flatMap(({ bound, words }) =>
    bound.map((seat) => ({ seat, title: need(words, 'a title') })),
  );
  const verdict = { enjoyed, raised, titles, condemned: structuredClone(room.sentences) };
  const hands = subjects(room).map((seat) => ({ seat, cards: handOf(court, seat) }));
  for (const actor of raised) changeRole(room, actor, 'courtier', ctx);
  stepTo(room, { kind: 'over', verdict });
  ctx.emit({ type: 'judged', verdict }, everyone);
  ctx.emit({ type: 'hands-shown', hands, undealt: court.undealt }, everyone);
}
