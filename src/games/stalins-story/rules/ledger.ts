import {
  announcedTo,
  DAY,
  type Duration,
  everyone,
  type GameTime,
  need,
  only,
  type SeatId,
  without,
} from '../../../engine/index.ts';
import type { Ctx, Lifting } from '../events.ts';
import { findSubject, hasBowed, type Room } from '../state.ts';
import { type Countdown, type Entry, type Group, groupsOf, natureOf, type Rule, type Term } from './terms.ts';

export type Draft = Omit<Entry, 'id' | 'targets' | 'bound' | 'freed' | 'clock' | 'quote'> & {
  readonly targets?: readonly SeatId[];
  /** An obligation or an order binds its targets, unless this says otherwise. */
  readonly bound?: readonly SeatId[];
  readonly freed?: readonly SeatId[];
  /** Real time, where Stalin gave one. A Special lasts as long as its card says. */
  readonly lasts?: Duration;
  /** The scene that a countdown begins with, where Stalin said. */
  readonly from?: 'this' | 'next';
};

/** About four lines on a phone. */
const LONGEST_QUOTE = 160;

export const findEntry = (room: Room, id: number | undefined): Entry | undefined =>
  room.ledger.find((entry) => entry.id === id);

export const entryAt = (room: Room, id: number): Entry => need(findEntry(room, id), `ledger entry ${id}`);

export const entriesOf = (room: Room, ...terms: Term[]): Entry[] =>
  room.ledger.filter(({ term }) => terms.includes(term));

export const naming = (room: Room, seat: SeatId, ...terms: Term[]): Entry | undefined =>
  entriesOf(room, ...terms).find(({ targets }) => targets.includes(seat));

/** The latest entry of these sorts that binds a player. */
export const binding = (room: Room, seat: SeatId, ...terms: Term[]): Entry | undefined =>
  entriesOf(room, ...terms).findLast(({ bound }) => bound.includes(seat));

/** The entry that keeps a player out of the room, if any does. */
export const exileOf = (room: Room, seat: SeatId): Entry | undefined => binding(room, seat, 'absence', 'banishment');

/** The entry that keeps a player from being heard, if any does. */
export const gagOf = (room: Room, seat: SeatId): Entry | undefined =>
  exileOf(room, seat) ?? binding(room, seat, 'silence');

export const waiverOf = (room: Room, rule: Rule): Entry | undefined =>
  room.ledger.find(({ waives }) => waives?.rule === rule);

/** What Specials have laid on a player. */
export const obligationsOn = (room: Room, seat: SeatId): Entry[] =>
  room.ledger.filter(({ card, bound }) => card && bound.includes(seat));

/** The same, and Stalin's orders to them. */
export const dutiesOf = (room: Room, seat: SeatId): Entry[] =>
  room.ledger.filter((entry) => (entry.card || natureOf(entry).order) && entry.bound.includes(seat));

const ASKING_NOTHING: readonly Term[] = ['casting', 'title', 'mercy'];

/** Stalin's orders, and what Specials have laid on whoever is an actor. */
export const standingOrders = (room: Room): Entry[] =>
  room.ledger.filter((entry) => {
    const { kind, bindsActors } = natureOf(entry);
    return bindsActors || (kind === 'decree' && (entry.whoever || !ASKING_NOTHING.includes(entry.term)));
  });

export const deedsOwedTo = (room: Room, seat: SeatId): Entry[] =>
  room.ledger.filter((entry) => natureOf(entry).deed && entry.by === seat);

export function isInGroup(room: Room, seat: SeatId, group: Group): boolean {
  const role = findSubject(room, seat)?.role;
  return role !== undefined && (group === 'everyone' || role === (group === 'actors' ? 'actor' : 'courtier'));
}

/** By post a power lasts at least a day, so that its holder can come by in time. */
function printedSpan(draft: Pick<Entry, 'term'>, ctx: Ctx): Duration | undefined {
  const { kind, lasts } = natureOf(draft);
  return lasts && Math.max(ctx.stretch(lasts), kind === 'power' && ctx.pace === 'daily' ? DAY : 0);
}

/** An order for the next scene must outlast the one on the stage. Once the actors have bowed, he means the next. */
function countedFrom(room: Room, countdown: Countdown, from: Draft['from']): Countdown {
  const isForNext = from ? from === 'next' : hasBowed(room);
  const outlastsStage = countdown.unit === 'scene' && room.step.kind === 'scene' && isForNext;
  return outlastsStage ? { ...countdown, left: countdown.left + 1 } : countdown;
}

export function enter(
  room: Room,
  { lasts: given, from, targets = [], bound = targets, freed = [], ...draft }: Draft,
  ctx: Ctx,
): void {
  const { kind, spoken } = natureOf(draft);
  const { by, words } = draft;
  const entry: Entry = {
    ...draft,
    ...(draft.countdown && { countdown: countedFrom(room, draft.countdown, from) }),
    id: ++room.entries,
    targets: [...targets],
    bound: kind === 'obligation' || kind === 'decree' ? [...bound] : [],
    freed: [...freed],
    quote: words && ctx.beginningOf(words, LONGEST_QUOTE),
  };
  room.ledger.push(entry);
  const lasts = given ?? printedSpan(draft, ctx);
  if (lasts) setClock(entry, ctx.now + lasts, ctx);
  const audience = kind === 'decree' ? announcedTo(without(entry.bound, room.stalin)) : everyone;
  if (spoken && words)
    ctx.emit(kind === 'decree' ? { type: 'decreed', words } : { type: 'spoke', seat: by, words }, audience);
  ctx.emit({ type: 'entered', entry, lasts }, audience);
}

/** Removes entries without a word, for a caller that has its own. */
export function strike(room: Room, isStruck: (entry: Entry) => boolean, ctx: Ctx): void {
  for (const { id } of room.ledger.filter(isStruck)) {
    ctx.cancel(`warn:${id}`);
    ctx.cancel(`end:${id}`);
  }
  room.ledger = room.ledger.filter((entry) => !isStruck(entry));
}

export function lift(room: Room, entry: Entry, why: Lifting, ctx: Ctx): void {
  strike(room, (other) => other === entry, ctx);
  ctx.emit({ type: 'lifted', entry, why }, everyone);
}

/** Ends an obligation for one player. It stays in the ledger while it binds anyone else. */
export function unbind(room: Room, entry: Entry, seat: SeatId, ctx: Ctx): void {
  entry.bound = without(entry.bound, seat);
  if (entry.bound.length === 0) strike(room, (other) => other === entry, ctx);
}

/** The same for good, even if they leave and rejoin a group that it binds. */
export function exempt(room: Room, entry: Entry, seat: SeatId, ctx: Ctx): void {
  entry.freed.push(seat);
  unbind(room, entry, seat, ctx);
}

/** What binds a group binds whoever joins it, and lets go of whoever leaves it. */
export function regroup(room: Room, seat: SeatId, ctx: Ctx): void {
  for (const entry of room.ledger) {
    const groups = groupsOf(entry);
    if (groups.length === 0 || entry.targets.includes(seat) || entry.freed.includes(seat)) continue;
    if (groups.some((group) => isInGroup(room, seat, group))) entry.bound = [...new Set([...entry.bound, seat])];
    else if (entry.bound.includes(seat)) unbind(room, entry, seat, ctx);
  }
}

/** A scene has closed, or a card is being played. */
export function countDown(room: Room, unit: Countdown['unit'], ctx: Ctx): void {
  for (const entry of room.ledger) {
    if (entry.countdown?.unit === unit && --entry.countdown.left === 0) lift(room, entry, 'expired', ctx);
  }
}

export function setClock(entry: Entry, ends: GameTime, ctx: Ctx): void {
  const began = entry.clock?.began ?? ctx.now;
  entry.clock = { began, ends };
  ctx.schedule(`end:${entry.id}`, ends);
  const lastFifth = Math.round(ends - (ends - began) / 5);
  if (entry.card && lastFifth > ctx.now) ctx.schedule(`warn:${entry.id}`, lastFifth);
  else ctx.cancel(`warn:${entry.id}`);
}

/** Whoever loses by letting this entry's time run out. */
function mustAct(entry: Entry): SeatId[] {
  const { kind, deed } = natureOf(entry);
  if (kind === 'power') return [entry.by];
  return deed ? entry.bound : [];
}

export function fireTimer(room: Room, key: string, ctx: Ctx): void {
  const [kind, id] = key.split(':');
  const entry = findEntry(room, Number(id));
  if (!entry?.clock) return;
  if (kind === 'end') {
    lift(room, entry, 'expired', ctx);
    if (natureOf(entry).deed) ctx.emit({ type: 'reported', entry }, only([room.stalin], 'end'));
  } else if (ctx.now < entry.clock.ends) {
    const left = entry.clock.ends - ctx.now;
    ctx.emit({ type: 'running-out', entry, left }, everyone);
    for (const seat of mustAct(entry)) ctx.emit({ type: 'hurried', entry, left }, only([seat], 'end'));
  }
}
