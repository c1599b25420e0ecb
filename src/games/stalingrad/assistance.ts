import { everyone, labelled, need, type SeatId } from '../../engine/index.ts';
import type { PlayerView } from './campaign.ts';
import { dreadOf, modifiersCount } from './danger.ts';
import { kindsOf, take } from './dice.ts';
import { who } from './events.ts';
import { action, choice, legible, strengthClaim, text, unlessPresent, when } from './kit.ts';
import { characterOf, findCharacter } from './party.ts';
import { at, during } from './step.ts';
import { dieName } from './wording/phrases.ts';
import { refusal } from './wording/refusals.ts';

const poolOf = (seen: PlayerView, me: SeatId) => findCharacter(seen, me)?.pool ?? [];

export const help = action({
  command: 'charmed help',
  label: 'Lend a hand',
  describe: 'Help with the open challenge: lend one of your own dice or, if you have none, add 1',
  reply: 'private',
  oneForm: true,
  args: {
    die: when(
      (seen, me) => poolOf(seen, me).length > 0,
      choice({
        label: 'Which of your dice do you lend?',
        absent: 'A helper’s die comes from their own pool.',
        options: (seen, me) => labelled(kindsOf(poolOf(seen, me)), dieName),
      }),
    ),
    strength: when(modifiersCount, strengthClaim('Is it one of your strengths?')),
    how: text({ label: 'How do you help?', describe: 'It costs a die of your own, if you have one.', max: 300 }),
  },
  refuse(seen, me) {
    const barred = unlessPresent(seen, me);
    const step = at(seen, 'challenge');
    if (barred || !step) return barred ?? refusal('no-challenge');
    const { danger, challenge } = step;
    if (challenge.seat === me) return refusal('own-challenge');
    const dread = dreadOf(danger, me);
    if (dread) return refusal('afraid', need(legible(characterOf(seen, me).fears)[dread.fear], 'my own fear'));
    if (challenge.vetoed.includes(me)) return refusal('vetoed');
    if (challenge.helps.some(({ seat }) => seat === me)) return refusal('has-helped');
    const addsNothing = poolOf(seen, me).length === 0 || challenge.helps.length > 0;
    return !modifiersCount(seen) && addsNothing ? refusal('one-die-will-do') : undefined;
  },
  apply(campaign, me, { die, strength, how }, ctx) {
    const { challenge } = during(campaign, 'challenge');
    const helper = characterOf(campaign, me);
    const lent = die ? take(helper.pool, die) : null;
    challenge.helps.push({ seat: me, die: lent, strength: strength ? strength - 1 : null });
    const helped = who(characterOf(campaign, challenge.seat));
    ctx.emit({ type: 'helped', who: who(helper), helped, die: lent, strong: strength !== undefined, how }, everyone);
  },
});
