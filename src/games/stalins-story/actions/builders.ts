import {
  builders,
  capital,
  compact,
  isUserText,
  type Option,
  type SeatId,
  seatOptions,
  type TypedArg,
  type UserText,
} from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import type { PlayerView } from '../observe.ts';
import { type CardNumber, DECK, STOCK_PARTS } from '../rules/cards.ts';
import { castOf, partOf } from '../rules/cast.ts';
import { drawLots, type Named, nameable, type Span, type Whom } from '../rules/orders.ts';
import { proceed } from '../rules/round.ts';
import type { Entry } from '../rules/terms.ts';
import { type Court, subjects } from '../state.ts';
import { type ArgText, WARNINGS } from '../text/actions.ts';
import { entryText } from '../text/ledger.ts';
import { cardGist, cardName, PART_NAMES } from '../text/names.ts';
import { refusal } from '../text/refusals.ts';
import { GROUP_OPTIONS, MYSELF, OTHER_WHOM, partAliases, SPANS } from '../text/usual-words.ts';
import type { ActionKey } from './keys.ts';

const plain = builders<Court, PlayerView, Event, ActionKey>();

export const { lookup, choice, seat, list, flag, duration, text, words, openChoice, optional, when } = plain;

/** An action, after which the game carries itself on to the next choice. */
export const action: typeof plain.action = (spec) => {
  const move = plain.action(spec);
  return {
    ...move,
    apply(court, me, args, ctx) {
      move.apply(court, me, args, ctx);
      proceed(court, ctx);
    },
  };
};

/** Random play overrules now and then, so that most of its tales are told to the end. */
const OVERRIDE_WEIGHT = 0.12;

/** An action for Stalin alone. Any lots that it calls for are drawn before it applies. */
export const override: typeof plain.action = (spec) => {
  const move = action(spec);
  return {
    weight: OVERRIDE_WEIGHT,
    makerMayUndo: true,
    ...move,
    refuse(seen, me, args) {
      if (me !== seen.stalin) return refusal('not-stalin', seen.stalin);
      const gone = seen.steppedOut.find((each) => [args.player, args.to].flat().includes(each));
      return gone ? refusal('stepped-out', gone) : move.refuse(seen, me, args);
    },
    apply(court, me, args, ctx) {
      const { player } = args;
      move.apply(court, me, Array.isArray(player) ? { ...args, player: drawLots(court.room, player, ctx) } : args, ctx);
    },
  };
};

/** An override that answers no particular prompt. */
export const anytimeOverride: typeof plain.action = (spec) => override({ anytime: true, ...spec });

/** The most that he may write in place of a choice. */
const OWN_WORDS = 100;

/** One of the options, or any other words. */
export const choiceOrWords = <Value extends string | number>(
  spec: Parameters<typeof choice<Value>>[0],
): TypedArg<PlayerView, Value | UserText> => choice({ ...spec, orText: OWN_WORDS });

export const cardOption = (card: CardNumber): Option<CardNumber> => ({
  value: card,
  label: cardName(card),
  hint: capital(cardGist(card)),
});

export const anyCard = (text: ArgText) => choice({ ...text, options: () => DECK.map(cardOption) });

const playerOptions = (seen: PlayerView, seats: readonly SeatId[]): Option<SeatId>[] =>
  seatOptions(seats).map((option) => (option.value === seen.stalin ? { ...option, ...MYSELF } : option));

/** They can be typed, so that the refusal says why not. */
const steppedOut = (seen: PlayerView): Option<SeatId>[] =>
  seatOptions(seen.steppedOut).map((option) => ({ ...option, unlisted: true }));

/** By name, or by the part that they play. */
export const anyone = (text: ArgText) =>
  choiceOrWords({
    ...text,
    options: (seen) => [
      ...playerOptions(seen, [...subjects(seen), seen.stalin]).map((option) => {
        const part = partOf(seen, option.value);
        const aliases = typeof part === 'string' && part !== 'extra' ? partAliases(part) : [];
        return { ...option, aliases: [...(option.aliases ?? []), ...aliases] };
      }),
      ...steppedOut(seen),
    ],
  });

function whomOptions(seen: PlayerView): Option<Whom>[] {
  const parts = STOCK_PARTS.filter((part) => castOf(seen).some((casting) => casting.part === part));
  return compact<Option<Whom>>([
    ...playerOptions(seen, nameable(seen)),
    ...GROUP_OPTIONS,
    subjects(seen).length > 0 && OTHER_WHOM.lots,
    seen.leader && OTHER_WHOM.leader,
    ...parts.map((part) => ({ value: part, label: PART_NAMES[part], aliases: partAliases(part) })),
    OTHER_WHOM.except,
    ...steppedOut(seen),
  ]);
}

/** One player or several, a group, whoever plays a part, or anyone whom he can describe. */
export const whomever = (text: ArgText) =>
  plain.openList({ ...text, hasGroups: true, options: whomOptions, orText: OWN_WORDS });

export const howLong = (text: ArgText) => optional(openChoice({ ...text, ...SPANS, max: 100 }));

/** What the secretary cannot enforce may be a slip of the pen, so Stalin is asked. */
export function warnOfOwnWords(_seen: PlayerView, _me: SeatId, args: { readonly player?: Named; readonly for?: Span }) {
  if (isUserText(args.player)) return WARNINGS.whoever(args.player);
  return isUserText(args.for) ? WARNINGS.proviso(args.for) : undefined;
}

/** Of the first of these choices that he made in his own words. */
export function warnOfUnknown(...choices: readonly unknown[]) {
  const words = choices.find(isUserText);
  return words && WARNINGS.unknown(words);
}

export const entryOptions = (seen: PlayerView, entries: readonly Entry[]): Option<number>[] =>
  entries.map((entry) => ({ value: entry.id, label: entryText(entry, seen, 'whole') }));

export const entryAmong = (text: ArgText, entries: (seen: PlayerView, me: SeatId) => readonly Entry[]) =>
  choice({ ...text, options: (seen, me) => entryOptions(seen, entries(seen, me)) });
