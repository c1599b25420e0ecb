import { everyone, howMany, labelled, need, type Refusal, type SeatId, seatNumber, sum } from '../../engine/index.ts';
import type { Campaign, Table, Trait } from './campaign.ts';
import { endChallenge, kills, modifiersCount } from './danger.ts';
import { type Die, kindsOf, take } from './dice.ts';
import { type Modifier, who } from './events.ts';
import {
  type Adjustment,
  adjustmentsFor,
  chanceFor,
  type DiePick,
  diceRolled,
  parsePicks,
  picksFor,
} from './handful.ts';
import { action, type Ctx, choice, list, optional, strengthClaim, when } from './kit.ts';
import { characterOf, nameOf } from './party.ts';
import { at, during } from './step.ts';
import { FATAL_DECLINE, hopeless, oddsSoFar, pickLabel } from './wording/odds.ts';
import { dieName } from './wording/phrases.ts';
import { refusal } from './wording/refusals.ts';

function unlessMyChallenge(table: Table, me: SeatId): Refusal | undefined {
  const seat = at(table, 'challenge')?.challenge.seat;
  if (!seat) return refusal('no-challenge');
  return seat === me ? undefined : refusal('not-your-challenge', nameOf(table, seat));
}

export function declineChallenge(campaign: Campaign, silent: boolean, ctx: Ctx): void {
  const { danger, challenge } = during(campaign, 'challenge');
  ctx.emit({ type: 'declined', who: who(characterOf(campaign, challenge.seat)), silent }, everyone);
  endChallenge(campaign, challenge, 'declined', !silent && kills(danger, 'declining'));
}

export const decline = action({
  command: 'charmed decline',
  label: 'Decline',
  describe: 'Do not attempt your challenge, and take what follows in the story',
  reply: 'public',
  weight: 0.4,
  args: {},
  refuse: unlessMyChallenge,
  warn: (seen) => (kills(during(seen, 'challenge').danger, 'declining') ? FATAL_DECLINE : undefined),
  apply: (campaign, _me, _args, ctx) => declineChallenge(campaign, false, ctx),
});

function takeDice(campaign: Campaign, me: SeatId, picks: DiePick[], pocketed: Die | null, ctx: Ctx): void {
  const character = characterOf(campaign, me);
  const { bowl, own } = parsePicks(picks);
  const taken = pocketed ? [...bowl, pocketed] : bowl;
  for (const die of own) take(character.pool, die);
  for (const die of taken) character.took.push(take(campaign.bowl, die));
  if (pocketed) character.pool.push(pocketed);
  const emptied = taken.length > 0 && campaign.bowl.length === 0;
  if (taken.length + own.length > 0)
    ctx.emit({ type: 'took', who: who(character), bowl, own, pocketed, emptied }, everyone);
}

function traitBehind(campaign: Campaign, adjustment: Adjustment): Trait | undefined {
  if (adjustment.source === 'help') return undefined;
  const { strengths, fears } = characterOf(campaign, adjustment.seat);
  return need((adjustment.source === 'fear' ? fears : strengths)[adjustment.place], 'a trait');
}

const MORE_THAN_ANY_SIDES = 100;

/** Each seat has its own run of each kind of die, so after an undo no order of characters or of dice changes a roll. */
const rollOwn = (seat: SeatId, die: Die, ctx: Ctx): number =>
  ctx.diceOf(seatNumber(seat) * MORE_THAN_ANY_SIDES + die).roll(die);

const placeOf = (strength: number | undefined): number | null => (strength ? strength - 1 : null);

export const roll = action({
  command: 'charmed roll',
  label: 'Roll',
  describe: 'Take dice from the bowl and from your own pool, and roll them for your challenge',
  reply: 'public',
  oneForm: true,
  weight: 3,
  args: {
    dice: list({
      label: 'Which dice do you roll?',
      describe: 'Such as d8 d4 my-d6. Every die rolled is spent.',
      absent: 'No such die is left: it has been taken or spent.',
      options: (seen) => labelled(picksFor(seen, during(seen, 'challenge')), pickLabel),
    }),
    strength: when(modifiersCount, strengthClaim('Does one of your strengths apply?')),
    pocket: optional(
      choice({
        label: 'Pocket one more die from the bowl?',
        describe: 'It is not rolled. It goes to your own pool, and the others see you take it.',
        absent: 'No such die is left in the bowl.',
        options: (seen) => labelled(kindsOf(seen.bowl), dieName),
      }),
    ),
  },
  refuse(seen, me, { dice = [], pocket }) {
    const barred = unlessMyChallenge(seen, me);
    if (barred) return barred;
    if (picksFor(seen, during(seen, 'challenge')).length === 0) return refusal('no-dice');
    const isGone = pocket && howMany(seen.bowl, pocket) <= howMany(parsePicks(dice).bowl, pocket);
    return isGone ? refusal('none-to-pocket', dieName(pocket)) : undefined;
  },
  preview: (seen, _me, { dice = [], strength, pocket }) =>
    oddsSoFar(seen, during(seen, 'challenge'), dice, placeOf(strength), pocket),
  warn(seen, _me, { dice, strength }) {
    const trial = during(seen, 'challenge');
    return chanceFor(trial, dice, placeOf(strength)).ways === 0n ? hopeless(trial) : undefined;
  },
  apply(campaign, me, { dice: picks, strength, pocket = null }, ctx) {
    const trial = during(campaign, 'challenge');
    const { danger, challenge } = trial;
    const dice = diceRolled(trial, picks);
    const adjustments = adjustmentsFor(trial, placeOf(strength));
    takeDice(campaign, me, picks, pocket, ctx);
    for (const { seat } of challenge.helps.splice(0)) {
      const helper = characterOf(campaign, seat);
      helper.helped = (helper.helped ?? 0) + 1;
    }
    campaign.spent.push(...dice);

    const traits = adjustments.flatMap((adjustment) => traitBehind(campaign, adjustment) ?? []);
    const reveals = traits.some(({ known }) => !known);
    for (const trait of traits) trait.known = true;
    const modifiers = adjustments.map(
      (adjustment): Modifier => ({
        source: adjustment.source,
        amount: adjustment.amount,
        helper: adjustment.seat === me ? null : nameOf(campaign, adjustment.seat),
        trait: traitBehind(campaign, adjustment)?.words ?? null,
      }),
    );

    const faces = dice.map((die) => rollOwn(me, die, ctx));
    const total = sum(faces) + sum(modifiers.map(({ amount }) => amount));
    const { difficulty, situation } = danger;
    const succeeded = total >= difficulty;
    const roller = who(characterOf(campaign, me));
    ctx.emit({ type: 'rolled', who: roller, dice, faces, modifiers, total, difficulty, succeeded, reveals }, everyone);
    challenge.margin = total - difficulty;
    challenge.strong = strength !== undefined;
    endChallenge(campaign, challenge, succeeded ? 'succeeded' : 'failed', !succeeded && kills(danger, 'failing'));
    const allThrough = danger.challenges.every(({ result }) => result === 'succeeded' || result === 'miracle');
    if (situation && allThrough) ctx.emit({ type: 'came-through', situation }, everyone);
  },
});
