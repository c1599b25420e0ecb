import { kit, type Option, player, type Refusal, type SeatId } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import { awaited } from '../turns.ts';
import type { Evening, Seen, Step } from '../village.ts';
import { nameOf } from '../wording/names.ts';
import { waitingFor } from '../wording/prompts.ts';
import { refusal } from '../wording/refusals.ts';

export const { action, lookup, choice, list, flag, text, optional, when } = kit<Evening, Seen, Event>();

export const spokenWords = (label = 'What do you say?') => optional(text({ label, max: 300 }));

export const villagerOptions = (seen: Seen, seats: readonly SeatId[]): Option<SeatId>[] =>
  seats.map((seat) => ({ value: seat, label: nameOf(seen, seat), hint: player(seat) }));

/** `doing` completes "You cannot … now". */
export const notNow = (seen: Seen, me: SeatId, doing: string): Refusal =>
  seen.step.kind === 'making' ? refusal('still-making') : refusal('not-now', doing, waitingFor(seen, me));

export const isAskedIn = (seen: Seen, me: SeatId, ...kinds: Step['kind'][]): boolean =>
  !seen.interlude && kinds.includes(seen.step.kind) && awaited(seen).includes(me);

export const unlessMyTurn = (seen: Seen, me: SeatId, doing: string): Refusal | undefined =>
  isAskedIn(seen, me, 'turn') ? undefined : notNow(seen, me, doing);
