import { builders, type Option, player, type SeatId } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import type { PlayerView } from '../observe.ts';
import { answersTo, handToPlay, handWithout } from '../rules/contest.ts';
import { proceed } from '../rules/turns.ts';
import { type Evening, isContest, type Village } from '../state.ts';
import { WORDS, type Wording } from '../text/actions.ts';
import { nameOf } from '../text/names.ts';
import type { ActionKey } from './keys.ts';

export const { action, lookup, choice, list, flag, text, optional, when } = builders<
  Evening,
  PlayerView,
  Event,
  ActionKey
>();

/** An action after which play goes on to the next question. */
export const move: typeof action = (spec) =>
  action({
    ...spec,
    apply(evening, me, args, ctx) {
      spec.apply(evening, me, args, ctx);
      proceed(evening, ctx);
    },
  });

export const spokenWords = (label = WORDS.any) => optional(text({ label, max: 300 }));

type Hint = (seat: SeatId) => Option['hint'];

/** A menu of villagers, each explained by default with their player's name. */
export const villagerOptions = (seen: PlayerView, seats: readonly SeatId[], hint: Hint = player) =>
  seats.map((seat) => ({ value: seat, label: nameOf(seen, seat), hint: hint(seat) }));

const playable = ({ step }: Village): number[] => (isContest(step) ? handToPlay(step) : []);

const faces = (hand: readonly number[]): Option<number>[] => hand.map((face) => ({ value: face, label: face }));

/** The dice that an earlier argument has played. */
type Played = { dice?: number[] };

export const diceLeft = (village: Village, { dice = [] }: Played): number[] => handWithout(playable(village), dice);

export const oneDie = (wording: Wording) =>
  choice({ ...wording, options: (seen, _me, played: Played) => faces([...new Set(diceLeft(seen, played))].reverse()) });

export const someDice = (wording: Wording) =>
  list({
    ...wording,
    options: (seen) => faces(playable(seen)),
    examples: ({ step }) => (isContest(step) ? answersTo(step.led ?? 1, handToPlay(step)) : []),
  });
