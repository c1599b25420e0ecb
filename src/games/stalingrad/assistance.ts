import { everyone, need, type Option, type SeatId, t } from '../../engine/index.ts';
import { type Challenge, COMPLICATION, type Seen, type Table } from './campaign.ts';
import { dreadOf, endChallenge, kills, returnHelp } from './danger.ts';
import { kindsOf, take } from './dice.ts';
import { who } from './events.ts';
import { action, choice, legible, strengthClaim, text, unlessPresent, unlessReferee, when } from './kit.ts';
import { characterOf, findCharacter, nameOf } from './party.ts';
import { at, challengeOf, dangerOf, during } from './step.ts';
import { dieName } from './wording/phrases.ts';
import { refusal } from './wording/refusals.ts';

const poolOf = (seen: Seen, me: SeatId) => findCharacter(seen, me)?.pool ?? [];

export const modifiersCount = (table: Table): boolean => dangerOf(table)?.difficulty !== COMPLICATION;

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
        options: (seen, me) => kindsOf(poolOf(seen, me)).map((die) => ({ value: die, label: dieName(die) })),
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

/** A strength is claimed with the roll, so refusing it matters only where the roll would have failed without it. */
const hangsOnStrength = ({ result, margin, strong }: Challenge): boolean =>
  result === 'succeeded' && strong && margin === 0;

type Claim = `${'help' | 'helping-strength' | 'strength'}:${SeatId}`;

export function claims(seen: Seen): Option<Claim>[] {
  const offered = (at(seen, 'challenge')?.challenge.helps ?? []).flatMap(({ seat, strength }): Option<Claim>[] => {
    const { name, strengths } = characterOf(seen, seat);
    const whole: Option<Claim> = { value: `help:${seat}`, label: t`The help of ${name}` };
    if (strength === null) return [whole];
    const hint = strengths[strength]?.words ?? undefined;
    return [whole, { value: `helping-strength:${seat}`, label: t`Only the strength of ${name}`, hint }];
  });
  const rolled = (dangerOf(seen)?.challenges ?? []).filter(hangsOnStrength).map(
    ({ seat }): Option<Claim> => ({
      value: `strength:${seat}`,
      label: t`The strength of ${nameOf(seen, seat)}`,
      hint: 'Without it, the roll fails',
    }),
  );
  return [...offered, ...rolled];
}

export const veto = action({
  command: 'charmed referee veto',
  label: 'Referee’s veto',
  describe: 'Refuse a help or a strength that does not fit. Do it rarely',
  reply: 'public',
  weight: 0.5,
  args: { what: choice({ label: 'What does not fit?', alwaysAsk: true, options: claims }) },
  refuse: (seen, me) => unlessReferee(seen, me) ?? (claims(seen).length > 0 ? undefined : refusal('nothing-to-veto')),
  apply(campaign, _me, { what }, ctx) {
    const [kind, seat] = what.split(':') as [string, SeatId];
    const claimant = who(characterOf(campaign, seat));
    if (kind === 'strength') {
      const rolled = Object.assign(need(challengeOf(campaign, seat), 'a roll'), { strong: false, margin: -1 });
      ctx.emit({ type: 'strength-refused', who: claimant, fails: true }, everyone);
      endChallenge(campaign, rolled, 'failed', kills(need(dangerOf(campaign), 'a danger'), 'failing'));
      return;
    }
    const { challenge } = during(campaign, 'challenge');
    const offer = need(
      challenge.helps.find((each) => each.seat === seat),
      'a help',
    );
    if (kind === 'help') {
      returnHelp(campaign, challenge, offer);
      challenge.vetoed.push(seat);
      ctx.emit({ type: 'help-vetoed', who: claimant, die: offer.die }, everyone);
    } else {
      offer.strength = null;
      ctx.emit({ type: 'strength-refused', who: claimant, fails: false }, everyone);
    }
  },
});
