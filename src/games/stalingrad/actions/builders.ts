import { builders, labelled, MAX_WORDS, type Name, type Option, type SeatId } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import type { PlayerView } from '../observe.ts';
import { advance } from '../rules/advance.ts';
import type { Campaign, Sheet } from '../state.ts';
import type { Question } from '../text/actions.ts';
import { THE_REFEREE } from '../text/phrases.ts';
import { EXTRAS } from '../text/strangers.ts';
import type { ActionKey } from './keys.ts';

const { action: plainAction, ...build } = builders<Campaign, PlayerView, Event, ActionKey>();

export const { lookup, choice, list, flag, number, text, words, optional, when } = build;

/** Every move is followed by whatever was decided ahead, unless it only writes. */
export const action: typeof plainAction = (spec) =>
  plainAction({
    ...spec,
    apply(campaign, me, args, ctx) {
      spec.apply(campaign, me, args, ctx);
      if (!spec.survivesUndo) advance(campaign, ctx);
    },
  });

export const byName = (characters: readonly Sheet[]): Option<SeatId>[] =>
  characters.map(({ seat, name }) => ({ value: seat, label: name }));

/** Traits are offered by their place on the sheet, counted from 1, so that no button holds a secret. */
export const byPlace = (traits: readonly Name[]): Option<number>[] =>
  traits.map((label, place) => ({ value: place + 1, label }));

/** Between a strength's place on the sheet and the option that claims it. */
export const asClaimed = (place: number | null): number | undefined => (place === null ? undefined : place + 1);
export const placeOf = (claimed: number | undefined): number | null => (claimed ? claimed - 1 : null);

/** Words that the rules ask for. */
export const prose = (question: Question) => text({ ...question, max: MAX_WORDS });

export const oneOf = <Value extends string>(question: Question, labels: Readonly<Record<Value, string>>) =>
  choice({ ...question, options: () => labelled(Object.keys(labels) as Value[], (value) => labels[value]) });

export const namesTaken = ({ characters, draftNames }: PlayerView): Name[] => [
  THE_REFEREE,
  ...EXTRAS,
  ...characters.map(({ name }) => name),
  ...draftNames,
];
