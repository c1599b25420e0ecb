import { howMany, labelled, need, type Option, type SeatId } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { declineChallenge, kills, speakInDanger } from '../rules/danger.ts';
import { kindsOf } from '../rules/dice.ts';
import { rulingOn } from '../rules/fears.ts';
import { barToHelp, lendHand } from '../rules/help.ts';
import { chanceFor, modifiersCount, parsePicks, picksFor, rollChallenge } from '../rules/roll.ts';
import { suitsDanger } from '../rules/situations.ts';
import { at, during } from '../rules/step.ts';
import { characterOf, findCharacter, readable } from '../state.ts';
import { ASK, type Question, SUITS_DANGER, TEXT } from '../text/actions.ts';
import { FATAL_DECLINE, hopeless, oddsSoFar, pickLabel } from '../text/odds.ts';
import { dieName } from '../text/phrases.ts';
import { refusal } from '../text/refusals.ts';
import { oneByOne } from '../text/typed-dice.ts';
import { action, byPlace, choice, list, optional, placeOf, prose, when, words } from './builders.ts';
import { noChallenge, unlessMyChallenge, unlessPresent } from './guards.ts';

function strengthOptions(seen: PlayerView, me: SeatId): Option<number>[] {
  const strengths = byPlace(readable(findCharacter(seen, me)?.strengths));
  return strengths.map((option) => (suitsDanger(seen, option.label) ? { ...option, hint: SUITS_DANGER } : option));
}

export const strengthClaim = (question: Question) =>
  when(modifiersCount, optional(choice({ ...question, options: strengthOptions })));

export const roll = action({
  command: 'charmed roll',
  ...TEXT.roll,
  reply: 'public',
  oneForm: true,
  weight: 3,
  args: {
    dice: list({
      ...ASK.rollDice,
      expand: oneByOne,
      options: (seen) => labelled(picksFor(seen, during(seen, 'challenge')), pickLabel),
    }),
    strength: strengthClaim(ASK.rollStrength),
    pocket: optional(choice({ ...ASK.rollPocket, options: (seen) => labelled(kindsOf(seen.bowl), dieName) })),
    words: words(ASK.rollWords),
  },
  refuse(seen, me, { dice = [], pocket }) {
    const barred = unlessMyChallenge(seen, me);
    if (barred) return barred;
    if (picksFor(seen, during(seen, 'challenge')).length === 0) return refusal('no-dice');
    const isGone = pocket && howMany(seen.bowl, pocket) <= howMany(parsePicks(dice).bowl, pocket);
    return isGone ? refusal('none-to-pocket', dieName(pocket)) : undefined;
  },
  preview: (seen, _me, { dice = [], strength, pocket }) => oddsSoFar(seen, dice, placeOf(strength), pocket),
  warn(seen, _me, { dice, strength }) {
    const step = during(seen, 'challenge');
    return chanceFor(step, dice, placeOf(strength)).ways === 0n ? hopeless(step) : undefined;
  },
  apply: (campaign, _me, { dice, strength, pocket, words }, ctx) =>
    rollChallenge(campaign, { picks: dice, claim: placeOf(strength), pocket, words }, ctx),
});

export const decline = action({
  command: 'charmed decline',
  ...TEXT.decline,
  reply: 'public',
  weight: 0.4,
  args: { words: words(ASK.declineWords) },
  refuse: unlessMyChallenge,
  warn: (seen) => (kills(during(seen, 'challenge').danger, 'declining') ? FATAL_DECLINE : undefined),
  apply(campaign, me, { words }, ctx) {
    speakInDanger(campaign, me, words, ctx);
    declineChallenge(campaign, false, ctx);
  },
});

const poolOf = (seen: PlayerView, me: SeatId) => findCharacter(seen, me)?.pool ?? [];

export const help = action({
  command: 'charmed help',
  ...TEXT.help,
  reply: 'private',
  oneForm: true,
  args: {
    die: when(
      (seen, me) => poolOf(seen, me).length > 0,
      choice({ ...ASK.helpDie, options: (seen, me) => labelled(kindsOf(poolOf(seen, me)), dieName) }),
    ),
    strength: strengthClaim(ASK.helpStrength),
    how: prose(ASK.helpHow),
  },
  refuse(seen, me) {
    const barred = unlessPresent(seen, me);
    const step = at(seen, 'challenge');
    if (barred || !step) return barred ?? noChallenge(seen);
    const bar = barToHelp(seen, step, me);
    if (bar !== 'afraid') return bar && refusal(bar);
    const { fear } = need(rulingOn(step.danger, me), 'a ruling');
    return refusal(bar, need(readable(characterOf(seen, me).fears)[fear], 'my own fear'));
  },
  apply: (campaign, seat, { die = null, strength, how }, ctx) =>
    lendHand(campaign, { seat, die, strength: placeOf(strength) }, how, ctx),
});
