import { atSeat, everyone, need, type Option, type SeatId, t } from '../../engine/index.ts';
import type { Challenge, PlayerView } from './campaign.ts';
import { endChallenge, kills, returnHelp } from './danger.ts';
import { who } from './events.ts';
import { action, choice, unlessReferee } from './kit.ts';
import { characterOf, nameOf } from './party.ts';
import { at, challengeOf, dangerOf, during } from './step.ts';
import { refusal } from './wording/refusals.ts';

/** A strength is claimed with the roll, so refusing it matters only where the roll would have failed without it. */
const hangsOnStrength = ({ result, margin, strong }: Challenge): boolean =>
  result === 'succeeded' && strong && margin === 0;

type Claim = `${'help' | 'helping-strength' | 'strength'}:${SeatId}`;

export function claims(seen: PlayerView): Option<Claim>[] {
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
    const offer = need(atSeat(challenge.helps, seat), 'a help');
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
