import { builders, labelled, type Name, type Option, type SeatId } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import type { PlayerView } from '../observe.ts';
import type { Campaign, Sheet } from '../state.ts';
import type { Question } from '../text/actions.ts';
import { THE_REFEREE } from '../text/phrases.ts';
import type { ActionKey } from './keys.ts';

export const { action, lookup, choice, list, flag, number, text, optional, when } = builders<
  Campaign,
  PlayerView,
  Event,
  ActionKey
>();

export const byName = (characters: readonly Sheet[]): Option<SeatId>[] =>
  characters.map(({ seat, name }) => ({ value: seat, label: name }));

/** Traits are offered by their place on the sheet, counted from 1, so that no button holds a secret. */
export const byPlace = (traits: readonly Name[]): Option<number>[] =>
  traits.map((label, place) => ({ value: place + 1, label }));

/** Between a strength's place on the sheet and the option that claims it. */
export const asClaimed = (place: number | null): number | undefined => (place === null ? undefined : place + 1);
export const placeOf = (claimed: number | undefined): number | null => (claimed ? claimed - 1 : null);

export const narration = (question: Question) => optional(text({ ...question, max: 1500 }));

export const oneOf = <Value extends string>(question: Question, labels: Readonly<Record<Value, string>>) =>
  choice({ ...question, options: () => labelled(Object.keys(labels) as Value[], (value) => labels[value]) });

export const namesTaken = ({ characters, draftNames }: PlayerView): Name[] => [
  THE_REFEREE,
  ...characters.map(({ name }) => name),
  ...draftNames,
];
