import { atSeat, everyone, need, type Option, only, quietly, type SeatId, withoutSeat } from '../../../engine/index.ts';
import { speak, whoAt } from '../events.ts';
import type { PlayerView } from '../observe.ts';
import { endChallenge, isFacing, kills, returnHelp } from '../rules/danger.ts';
import { kill, spare } from '../rules/death.ts';
import { announceRuling, type FearId, fearId, fearsTouched, parseFear, rulingOn } from '../rules/fears.ts';
import { holdWaiting } from '../rules/posing.ts';
import { unplayed } from '../rules/situations.ts';
import { challengeOf, dangerOf, during } from '../rules/step.ts';
import { type Claim, claims } from '../rules/veto.ts';
import { present, readable } from '../state.ts';
import { ASK, claimOption, FATE_LABELS, fearOption, NO_PENALTY, PENALTY_OPTIONS, TEXT } from '../text/actions.ts';
import { refusal } from '../text/refusals.ts';
import { action, choice, oneOf, words } from './builders.ts';
import { unlessAt, unlessMayRule, unlessReferee } from './guards.ts';

export function fearOptions(seen: PlayerView, _me: SeatId, { situation }: { situation?: string }): Option<FearId>[] {
  const chosen = unplayed(seen).find(({ id }) => id === situation);
  const touched = chosen ? fearsTouched(seen, chosen) : [];
  return present(seen).flatMap(({ seat, name, fears }) =>
    readable(fears).map((fear, place) => fearOption(fearId(seat, place), name, fear, touched)),
  );
}

export const fear = action({
  command: 'charmed referee fear',
  ...TEXT.fear,
  reply: 'private',
  weight: 0.4,
  args: {
    fear: choice({ ...ASK.fear, options: fearOptions }),
    penalty: choice({ ...ASK.fearPenalty, options: () => [...PENALTY_OPTIONS, NO_PENALTY] }),
  },
  refuse(seen, me, { fear, penalty }) {
    const barred = unlessMayRule(seen, me);
    if (barred || !fear || penalty !== 0) return barred;
    const named = parseFear(fear, penalty);
    const ruling = rulingOn(during(seen, 'challenge').danger, named.seat);
    return ruling?.fear === named.fear ? undefined : refusal('no-dread');
  },
  apply(campaign, me, { fear, penalty }, ctx) {
    const { danger, challenge } = during(campaign, 'challenge');
    const ruling = parseFear(fear, penalty);
    const subject = whoAt(campaign, ruling.seat);
    danger.dreads = withoutSeat(danger.dreads, ruling.seat);
    if (penalty === 0) {
      const facing = isFacing(danger, ruling.seat);
      ctx.emit({ type: 'dread-lifted', who: subject }, facing ? everyone : quietly(only([me, ruling.seat], 'end')));
      return;
    }
    danger.dreads.push(ruling);
    announceRuling(campaign, danger, ruling, ctx);
    const help = atSeat(challenge.helps, ruling.seat);
    if (!help) return;
    returnHelp(campaign, challenge, help);
    ctx.emit({ type: 'help-vetoed', who: subject, die: help.die }, everyone);
  },
});

export const veto = action({
  command: 'charmed referee veto',
  ...TEXT.veto,
  reply: 'public',
  weight: 0.5,
  args: { what: choice({ ...ASK.vetoWhat, alwaysAsk: true, options: (seen) => claims(seen).map(claimOption) }) },
  refuse: (seen, me) => unlessReferee(seen, me) ?? (claims(seen).length > 0 ? undefined : refusal('nothing-to-veto')),
  apply(campaign, _me, { what }, ctx) {
    const [kind, seat] = what.split(':') as [Claim['kind'], SeatId];
    const claimant = whoAt(campaign, seat);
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

export const withdraw = action({
  command: 'charmed referee withdraw',
  ...TEXT.withdraw,
  reply: 'public',
  weight: 0.1,
  refuse: unlessMayRule,
  apply(campaign, _me, _args, ctx) {
    const { danger, challenge } = during(campaign, 'challenge');
    for (const help of challenge.helps) returnHelp(campaign, challenge, help);
    danger.challenges = danger.challenges.filter(({ result }) => result);
    holdWaiting(campaign);
    ctx.emit({ type: 'withdrawn' }, everyone);
  },
});

export const verdict = action({
  command: 'charmed referee verdict',
  ...TEXT.verdict,
  reply: 'public',
  args: { fate: oneOf(ASK.verdictFate, FATE_LABELS), words: words(ASK.verdictWords) },
  refuse: (seen, me) => unlessReferee(seen, me) ?? unlessAt(seen, 'verdict'),
  apply(campaign, _me, { fate, words }, ctx) {
    const { challenge } = during(campaign, 'verdict');
    speak(ctx, words);
    if (fate === 'dies') kill(campaign, challenge, ctx);
    else spare(campaign, challenge, false, ctx);
  },
});
