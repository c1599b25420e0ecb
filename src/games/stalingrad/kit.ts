import {
  builders,
  type Context,
  everyone,
  type Name,
  type Option,
  type Refusal,
  type SeatId,
} from '../../engine/index.ts';
import type { Campaign, PlayerView, Sheet, Table, Trait } from './campaign.ts';
import type { Event, Who } from './events.ts';
import { draftOf, findCharacter, playsCharacter } from './party.ts';
import { suitsDanger } from './situations.ts';
import { at } from './step.ts';
import { refusal } from './wording/refusals.ts';

export type Ctx = Context<Event>;

export const { action, lookup, choice, list, flag, number, text, optional, when } = builders<
  Campaign,
  PlayerView,
  Event
>();

export const unlessReferee = (table: Table, me: SeatId): Refusal | undefined =>
  me === table.referee ? undefined : refusal('not-referee', table.referee);

export const unlessRuling = (table: Table, me: SeatId): Refusal | undefined =>
  unlessReferee(table, me) ?? (at(table, 'challenge') ? undefined : refusal('no-challenge'));

export function unlessLiving(table: Table, me: SeatId): Refusal | undefined {
  if (!playsCharacter(table, me)) return refusal('referee-only');
  return findCharacter(table, me)?.alive ? undefined : refusal('no-character');
}

export const unlessPresent = (table: Table, me: SeatId): Refusal | undefined =>
  unlessLiving(table, me) ?? (me === table.referee ? refusal('elsewhere') : undefined);

export const byName = (characters: readonly Sheet[]): Option<SeatId>[] =>
  characters.map(({ seat, name }) => ({ value: seat, label: name }));

/** Traits are offered by their place on the sheet, counted from 1, so that no button holds a secret. */
export const byPlace = (traits: readonly Name[]): Option<number>[] =>
  traits.map((label, place) => ({ value: place + 1, label }));

export const legible = (traits: readonly Trait<null>[] = []): Name[] => traits.flatMap(({ words }) => words ?? []);

/** A strength's place on the sheet, as the answer to `strengthClaim`. */
export const asClaimed = (place: number | null): number | undefined => (place === null ? undefined : place + 1);

export const strengthClaim = (label: string) =>
  optional(
    choice({
      label,
      describe: 'It adds 1, and becomes public with the roll. The Referee may refuse it.',
      options: (seen, me) =>
        byPlace(legible(findCharacter(seen, me)?.strengths)).map((option) =>
          suitsDanger(seen, option.label) ? { ...option, hint: 'It suits this danger' } : option,
        ),
    }),
  );

export const narration = (label: string, describe?: string) => optional(text({ label, describe, max: 1500 }));

/** A hand that shows a draft is its author's alone. */
export const sendSheets = (table: Table, seat: SeatId, ctx: Ctx): void =>
  ctx.sendHand(seat, draftOf(table, seat) ? 'never' : 'end');

/** Words that came with a move: a character's, or with no speaker the Referee's. */
export function speak(ctx: Ctx, words: Name | undefined, speaker: Who | null = null): void {
  if (words) ctx.emit({ type: 'spoke', who: speaker, words }, everyone);
}
