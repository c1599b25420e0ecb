import { labelled, need, replyTo, type SeatId, withoutSeat } from '../../../engine/index.ts';
import { dropPlan, plansOf } from '../rules/plans.ts';
import { at, storyOf } from '../rules/step.ts';
import { present } from '../state.ts';
import { ANYONE, ASK, PLAN_LABELS, TEXT } from '../text/actions.ts';
import { notNow, refusal } from '../text/refusals.ts';
import { action, byName, choice, words } from './builders.ts';
import { unlessPresent } from './guards.ts';

const AHEAD = { reply: 'private', anytime: true, weight: 0.3 } as const;

export const pledge = action({
  command: 'charmed ahead help',
  ...TEXT.pledge,
  ...AHEAD,
  args: {
    to: choice<SeatId | 'anyone'>({
      ...ASK.pledgeTo,
      options: (seen, me) => [ANYONE, ...byName(withoutSeat(present(seen), me))],
    }),
    words: words(ASK.pledgeWords),
  },
  refuse(seen, me) {
    const barred = unlessPresent(seen, me) ?? (storyOf(seen) ? undefined : notNow(seen));
    return barred ?? (present(seen).length > 1 ? undefined : refusal('alone'));
  },
  apply(campaign, seat, promised, ctx) {
    const story = need(storyOf(campaign), 'a story');
    story.pledges = [...withoutSeat(story.pledges ?? [], seat), { seat, ...promised }];
    ctx.emit({ type: 'planned', plan: 'help' }, replyTo(seat, 'never'));
  },
});

export const voteAhead = action({
  command: 'charmed ahead vote',
  ...TEXT.voteAhead,
  ...AHEAD,
  args: { character: choice({ ...ASK.candidate, alwaysAsk: true, options: (seen) => byName(present(seen)) }) },
  refuse(seen, me, { character }) {
    if (!storyOf(seen) && !at(seen, 'epilogues') && !at(seen, 'closing')) return notNow(seen);
    if (present(seen).length < 2) return refusal('alone');
    return character === me ? refusal('own-character') : undefined;
  },
  apply(campaign, voter, { character: choice }, ctx) {
    dropPlan(campaign, voter, 'vote');
    campaign.earlyBallots = [...(campaign.earlyBallots ?? []), { voter, choice, secret: campaign.secretBallots }];
    ctx.emit({ type: 'planned', plan: 'vote' }, replyTo(voter, 'never'));
  },
});

export const takeBack = action({
  command: 'charmed ahead take-back',
  ...TEXT.takeBack,
  ...AHEAD,
  args: {
    what: choice({ ...ASK.takeBackWhat, options: (seen, me) => labelled(plansOf(seen, me), (it) => PLAN_LABELS[it]) }),
  },
  refuse: (seen, me) => (plansOf(seen, me).length > 0 ? undefined : refusal('nothing-ahead')),
  apply(campaign, me, { what }, ctx) {
    dropPlan(campaign, me, what);
    ctx.emit({ type: 'unplanned', plan: what }, replyTo(me, 'never'));
  },
});
