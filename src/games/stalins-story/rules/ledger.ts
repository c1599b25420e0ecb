import { type Duration, everyone, type GameTime, need, only, type SeatId, without } from '../../../engine/index.ts';
import type { Ctx, Lifting } from '../events.ts';
import type { Room } from '../state.ts';
import { type Entry, natureOf, type Rule, type Term } from './terms.ts';

type Draft = Omit<Entry, 'id' | 'targets' | 'bound' | 'freed' | 'clock'> & {
  readonly targets?: readonly SeatId[];
  /** An obligation binds its targets, unless this says otherwise. */
  readonly bound?: readonly SeatId[];
  /** Real time, where Stalin gave one. A Special lasts as long as its card says. */
  readonly lasts?: Duration;
};

export const findEntry = (room: Room, id: number | undefined): Entry | undefined =>
  room.ledger.find((entry) => entry.id === id);

export const entryAt = (room: Room, id: number): Entry => need(findEntry(room, id), `ledger entry ${id}`);

export const entriesOf = (room: Room, ...terms: Term[]): Entry[] =>
  room.ledger.filter(({ term }) => terms.includes(term));

export const naming = (room: Room, seat: SeatId, ...terms: Term[]): Entry | undefined =>
  entriesOf(room, ...terms).find(({ targets }) => targets.includes(seat));

/** The entry that keeps a player out of the room, if any does. */
export const exileOf = (room: Room, seat: SeatId): Entry | undefined => naming(room, seat, 'absence', 'banishment');

export const waiverOf = (room: Room, rule: Rule): Entry | undefined =>
  room.ledger.find(({ waives }) => waives?.rule === rule);

/** What Specials have laid on a player. Stalin's orders are not among them. */
export const obligationsOn = (room: Room, seat: SeatId): Entry[] =>
  room.ledger.filter(({ bound }) => bound.includes(seat));

export const deedsOwedTo = (room: Room, seat: SeatId): Entry[] =>
  room.ledger.filter((entry) => natureOf(entry).deed && entry.by === seat);

export function enter(room: Room, { lasts, targets = [], bound, ...draft }: Draft, ctx: Ctx): void {
  const { kind, lasts: printed } = natureOf(draft);
  const entry: Entry = {
    ...draft,
    id: ++room.entries,
    targets: [...targets],
    bound: kind === 'obligation' ? [...(bound ?? targets)] : [],
    freed: [],
  };
  room.ledger.push(entry);
  const span = lasts ?? (printed && ctx.stretch(printed));
  if (span) setClock(entry, ctx.now + span, ctx);
  ctx.emit({ type: 'entered', entry }, everyone);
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
    ctx.emit({ type: 'running-out', entry }, everyone);
    for (const seat of mustAct(entry)) ctx.emit({ type: 'hurried', entry }, only([seat], 'end'));
  }
}
