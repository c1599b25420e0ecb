import { need, replyTo, type SeatId } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { kills } from '../rules/danger.ts';
import { comingChallenge, followOrder } from '../rules/orders.ts';
import { during } from '../rules/step.ts';
import type { Aim, Table } from '../state.ts';
import { ASK, type Question, TEXT } from '../text/actions.ts';
import { aimOptions, FATAL_DECLINE } from '../text/odds.ts';
import { refusal } from '../text/refusals.ts';
import { action, choice, placeOf, words } from './builders.ts';
import { strengthClaim } from './challenges.ts';
import { unlessMyChallenge } from './guards.ts';

const myChallenge = (table: Table, me: SeatId) => need(comingChallenge(table, me), 'a challenge to face');

/** One form: what the character does, and how many dice it is worth. */
const ordering = (question: Question, time: 'now' | 'ahead') => ({
  oneForm: true,
  args: {
    words: words(ASK.rollWords),
    aim: choice({ ...question, alwaysAsk: true, options: (seen, me) => aimOptions(seen, myChallenge(seen, me), time) }),
    strength: strengthClaim(ASK.rollStrength),
  },
  warn: (seen: PlayerView, me: SeatId, { aim }: { aim: Aim }) =>
    aim === 'decline' && kills(myChallenge(seen, me).danger, 'declining') ? FATAL_DECLINE : undefined,
});

export const attempt = action({
  command: 'charmed attempt',
  ...TEXT.attempt,
  ...ordering(ASK.attemptAim, 'now'),
  reply: 'public',
  refuse: unlessMyChallenge,
  apply: (campaign, _me, { strength, ...order }, ctx) =>
    followOrder(campaign, during(campaign, 'challenge'), { ...order, strength: placeOf(strength) }, ctx),
});

export const plan = action({
  command: 'charmed ahead roll',
  ...TEXT.plan,
  ...ordering(ASK.planAim, 'ahead'),
  reply: 'private',
  anytime: true,
  refuse: (seen, me) => (comingChallenge(seen, me) ? undefined : refusal('not-facing')),
  apply(campaign, me, { strength, ...order }, ctx) {
    myChallenge(campaign, me).challenge.order = { ...order, strength: placeOf(strength) };
    ctx.emit({ type: 'planned', plan: 'roll' }, replyTo(me, 'never'));
  },
});
