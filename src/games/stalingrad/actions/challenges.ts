import { everyone, howMany, labelled, need, type Option, type SeatId } from '../../../engine/index.ts';
import { who, whoAt } from '../events.ts';
import type { PlayerView } from '../observe.ts';
import { declineChallenge, kills } from '../rules/danger.ts';
import { kindsOf, take } from '../rules/dice.ts';
import { rulingOn } from '../rules/fears.ts';
import { chanceFor, modifiersCount, parsePicks, picksFor, rollChallenge } from '../rules/roll.ts';
import { suitsDanger } from '../rules/situations.ts';
import { at, during } from '../rules/step.ts';
import { characterOf, findCharacter, readable } from '../state.ts';
import { ASK, type Question, SUITS_DANGER, TEXT } from '../text/actions.ts';
import { FATAL_DECLINE, hopeless, oddsSoFar, pickLabel } from '../text/odds.ts';
import { dieName } from '../text/phrases.ts';
import { refusal } from '../text/refusals.ts';
import { action, byPlace, choice, list, optional, placeOf, text, when } from './builders.ts';
import { unlessMyChallenge, unlessPresent } from './guards.ts';

function strengthOptions(seen: PlayerView, me: SeatId): Option<number>[] {
  const strengths = byPlace(readable(findCharacter(seen, me)?.strengths));
  return strengths.map((option) => (suitsDanger(seen, option.label) ? { ...option, hint: SUITS_DANGER } : option));
}

const strengthClaim = (question: Question) =>
  when(modifiersCount, optional(choice({ ...question, options: strengthOptions })));

export const roll = action({
  command: 'charmed roll',
  ...TEXT.roll,
  reply: 'public',
  oneForm: true,
  weight: 3,
  args: {
    dice: list({ ...ASK.rollDice, options: (seen) => labelled(picksFor(seen, during(seen, 'challenge')), pickLabel) }),
    strength: strengthClaim(ASK.rollStrength),
    pocket: optional(choice({ ...ASK.rollPocket, options: (seen) => labelled(kindsOf(seen.bowl), dieName) })),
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
  apply: (campaign, _me, { dice, strength, pocket = null }, ctx) =>
    rollChallenge(campaign, dice, placeOf(strength), pocket, ctx),
});

export const decline = action({
  command: 'charmed decline',
  ...TEXT.decline,
  reply: 'public',
  weight: 0.4,
  refuse: unlessMyChallenge,
  warn: (seen) => (kills(during(seen, 'challenge').danger, 'declining') ? FATAL_DECLINE : undefined),
  apply: (campaign, _me, _args, ctx) => declineChallenge(campaign, false, ctx),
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
    how: text({ ...ASK.helpHow, max: 300 }),
  },
  refuse(seen, me) {
    const barred = unlessPresent(seen, me);
    const step = at(seen, 'challenge');
    if (barred || !step) return barred ?? refusal('no-challenge');
    const { danger, challenge } = step;
    if (challenge.seat === me) return refusal('own-challenge');
    const ruling = rulingOn(danger, me);
    if (ruling) return refusal('afraid', need(readable(characterOf(seen, me).fears)[ruling.fear], 'my own fear'));
    if (challenge.vetoed.includes(me)) return refusal('vetoed');
    if (challenge.helps.some(({ seat }) => seat === me)) return refusal('has-helped');
    const addsNothing = poolOf(seen, me).length === 0 || challenge.helps.length > 0;
    return !modifiersCount(seen) && addsNothing ? refusal('one-die-will-do') : undefined;
  },
  apply(campaign, me, { die, strength, how }, ctx) {
    const { challenge } = during(campaign, 'challenge');
    const helper = characterOf(campaign, me);
    const lent = die ? take(helper.pool, die) : null;
    challenge.helps.push({ seat: me, die: lent, strength: placeOf(strength) });
    const helped = whoAt(campaign, challenge.seat);
    ctx.emit({ type: 'helped', who: who(helper), helped, die: lent, strong: strength !== undefined, how }, everyone);
  },
});
