import {
  type Audience,
  announcedTo,
  type Duration,
  isUserText,
  type SeatId,
  seatsOf,
  type UserText,
  without,
} from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { type Override, type Room, subjects } from '../state.ts';
import type { Part, StockPart } from './cards.ts';
import { castOf } from './cast.ts';
import { type Draft, enter, entriesOf, exempt, isInGroup, strike } from './ledger.ts';
import { type Countdown, type Entry, GROUPS, type Group, type Term } from './terms.ts';

// What Stalin's orders have in common: whom they name, how long they last, and how they are made known.

/** A player, a group, whoever plays a part or leads, or someone by lot. Those after `except` are left out. */
export type Whom = SeatId | Group | StockPart | 'leader' | 'lots' | 'except';

/** Or his own words, such as "whoever laughs". */
export type Named = readonly Whom[] | UserText;

/** With neither, an order stands until it is lifted. */
export interface KnownSpan {
  readonly lasts?: Duration;
  readonly countdown?: Countdown;
  /** The scene that it is counted from, if he says. */
  readonly from?: Draft['from'];
}

export type Span = KnownSpan | UserText;

/** Everyone whom Stalin can name: his subjects, living and dead, and himself. */
export const nameable = (room: Room): SeatId[] => [...subjects(room), ...seatsOf(room.dead), room.stalin];

function singledOut(room: Room, whom: readonly Whom[]): SeatId[] {
  const playing = seatsOf(castOf(room).filter(({ part }) => whom.some((named) => named === part)));
  const isNamed = (seat: SeatId): boolean => whom.includes(seat) || (whom.includes('leader') && seat === room.leader);
  return nameable(room).filter((seat) => isNamed(seat) || playing.includes(seat));
}

export type Addressees = Pick<Entry, 'groups' | 'whoever' | 'targets' | 'bound' | 'freed'>;

export function addressees(room: Room, whom: Named): Addressees {
  if (isUserText(whom)) return { whoever: whom, targets: [], bound: [], freed: [] };
  const at = whom.indexOf('except');
  if (at >= 0) {
    const all = addressees(room, at > 0 ? whom.slice(0, at) : ['everyone']);
    const freed = seatsNamed(room, whom.slice(at + 1));
    return { ...all, bound: without(all.bound, ...freed), freed };
  }
  const groups = GROUPS.filter((group) => whom.includes(group));
  const targets = singledOut(room, whom);
  const isBound = (seat: SeatId): boolean => targets.includes(seat) || groups.some((it) => isInGroup(room, seat, it));
  return { groups, targets, bound: nameable(room).filter(isBound), freed: [] };
}

export const drawLots = (room: Room, whom: readonly Whom[], ctx: Ctx): Whom[] =>
  whom.map((named) => (named === 'lots' ? ctx.dice.pick(subjects(room)) : named));

export const seatsNamed = (room: Room, whom: Named): SeatId[] => addressees(room, whom).bound;

/** Those who are named now, whatever groups they later join or leave. */
export const asNamedNow = (room: Room, whom: Named): Pick<Draft, 'targets' | 'whoever'> =>
  isUserText(whom) ? { whoever: whom } : { targets: seatsNamed(room, whom) };

export const lasting = (span: Span = {}): Pick<Draft, 'lasts' | 'countdown' | 'from' | 'proviso'> =>
  isUserText(span) ? { proviso: span } : structuredClone(span);

const toTableAnd = (room: Room, concerned: readonly SeatId[]): Audience =>
  announcedTo(without(nameable(room), room.stalin).filter((seat) => concerned.includes(seat)));

/** What Stalin says with an override, if anything. */
export function pronounce(words: UserText | undefined, concerned: readonly SeatId[], room: Room, ctx: Ctx): void {
  if (words) ctx.emit({ type: 'decreed', words }, toTableAnd(room, concerned));
}

/** Announces an override, sends it to those whom it concerns, and records it. */
export function overrule(room: Room, override: Override, concerned: readonly SeatId[], ctx: Ctx): void {
  room.overrides.push(structuredClone(override));
  ctx.emit(override, toTableAnd(room, concerned));
}

/** An order that the rules cannot carry out stands in the ledger, for the table to see to. */
export function leaveToTable(room: Room, order: Omit<Draft, 'by'>, ctx: Ctx): void {
  enter(room, { ...order, by: room.stalin }, ctx);
}

/** Frees players from entries of these sorts without a word, for an order that takes their place. */
export function supersede(room: Room, seats: readonly SeatId[], terms: readonly Term[], ctx: Ctx): void {
  for (const entry of entriesOf(room, ...terms)) {
    for (const seat of seats) if (entry.bound.includes(seat)) exempt(room, entry, seat, ctx);
  }
}

/** The part is theirs until he says otherwise, and whoever had it from the leader is given another. */
export function castByOrder(room: Room, whom: Named, part: Part, span: Span | undefined, ctx: Ctx): void {
  const named = asNamedNow(room, whom);
  supersede(room, named.targets ?? [], ['casting'], ctx);
  for (const subject of room.subjects) if (named.targets && subject.part === part) subject.part = null;
  const played = isUserText(part) ? { words: part } : { part };
  enter(room, { term: 'casting', by: room.stalin, ...named, ...played, ...lasting(span) }, ctx);
}

/** Lifts an entry, for these players or altogether. */
export function releaseEntry(room: Room, entry: Entry, ctx: Ctx, seats?: SeatId[]): void {
  const some = seats && without(entry.bound, ...seats).length > 0 ? seats : undefined;
  overrule(room, { type: 'released', entry, seats: some }, some ?? [entry.by, ...entry.bound], ctx);
  if (some) for (const seat of some) exempt(room, entry, seat, ctx);
  else strike(room, (other) => other === entry, ctx);
}
