import type { Refusal, SeatId } from '../../../engine/index.ts';
import { at, type Step, storyOf } from '../rules/step.ts';
import { characterOf, draftOf, findCharacter, nameOf, playsCharacter, present, type Table } from '../state.ts';
import { notNow, refusal } from '../text/refusals.ts';

export const unlessReferee = (table: Table, me: SeatId): Refusal | undefined =>
  me === table.referee ? undefined : refusal('not-referee', table.referee);

export const unlessAt = (table: Table, step: Step['name']): Refusal | undefined =>
  at(table, step) ? undefined : notNow(table);

export const noChallenge = (table: Table): Refusal => (at(table, 'story') ? refusal('no-challenge') : notNow(table));

export const unlessMayRule = (table: Table, me: SeatId): Refusal | undefined =>
  unlessReferee(table, me) ?? (at(table, 'challenge') ? undefined : noChallenge(table));

export function unlessLiving(table: Table, me: SeatId): Refusal | undefined {
  if (!playsCharacter(table, me)) return refusal('referee-only');
  return findCharacter(table, me)?.alive ? undefined : refusal('no-character');
}

export const unlessPresent = (table: Table, me: SeatId): Refusal | undefined =>
  unlessLiving(table, me) ?? (me === table.referee ? refusal('elsewhere') : undefined);

export function unlessUncast(table: Table, me: SeatId): Refusal | undefined {
  if (!playsCharacter(table, me)) return refusal('referee-only');
  return findCharacter(table, me)?.alive ? refusal('has-character') : undefined;
}

export const unlessDrafted = (table: Table, me: SeatId): Refusal | undefined =>
  unlessUncast(table, me) ?? (draftOf(table, me) ? undefined : refusal('no-draft'));

export const unlessCharmed = (table: Table, me: SeatId): Refusal | undefined =>
  unlessPresent(table, me) ?? (characterOf(table, me).charms > 0 ? undefined : refusal('no-charm'));

export function unlessMyChallenge(table: Table, me: SeatId): Refusal | undefined {
  const seat = at(table, 'challenge')?.challenge.seat;
  if (!seat) return noChallenge(table);
  return seat === me ? undefined : refusal('not-your-challenge', nameOf(table, seat));
}

/** While the table is busy with one danger, the Referee may line up one more. */
export function unlessFreeToPose(table: Table, me: SeatId): Refusal | undefined {
  const story = storyOf(table);
  const barred = unlessReferee(table, me);
  if (barred || !story) return barred ?? notNow(table);
  if (present(table).length === 0) return refusal('nobody-present');
  return story.waiting && !at(table, 'story') ? refusal('one-waiting') : undefined;
}
