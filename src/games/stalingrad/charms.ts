import { everyone, type Name, need, type Refusal, type SeatId } from '../../engine/index.ts';
import type { Campaign, Table } from './campaign.ts';
import { endChallenge } from './danger.ts';
import { who } from './events.ts';
import { action, type Ctx, flag, optional, speak, text, unlessPresent, unlessReferee } from './kit.ts';
import { characterOf } from './party.ts';
import { at, challengeOf, during, storyOf } from './step.ts';
import { LAST_SCENARIO } from './themes.ts';
import { goalWarning, refillWarning } from './wording/phrases.ts';
import { notNow, refusal } from './wording/refusals.ts';

export const goal = action({
  command: 'charmed goal',
  label: 'I have reached my Goal',
  describe: 'Tell the table that your character has reached their Goal, and gain a Charm',
  reply: 'public',
  anytime: true,
  weight: 0.2,
  args: { words: optional(text({ label: 'How did it come about?', max: 600 })) },
  refuse(seen, me) {
    const barred = unlessPresent(seen, me);
    if (barred) return barred;
    if (characterOf(seen, me).goal.known) return refusal('goal-reached');
    return seen.scenario > 1 && seen.scenario < LAST_SCENARIO ? undefined : refusal('goal-out-of-season');
  },
  warn: (seen, me) => goalWarning(characterOf(seen, me)),
  apply(campaign, me, { words }, ctx) {
    const character = characterOf(campaign, me);
    character.goal.known = true;
    character.charms++;
    ctx.emit({ type: 'goal-reached', who: who(character), goal: character.goal.words }, everyone);
    speak(ctx, words, who(character));
    const challenge = challengeOf(campaign, me);
    if (challenge?.peril) challenge.peril = 'last-chance';
  },
});

const unlessCharmed = (table: Table, me: SeatId): Refusal | undefined =>
  unlessPresent(table, me) ?? (characterOf(table, me).charms > 0 ? undefined : refusal('no-charm'));

export const refill = action({
  command: 'charmed refill',
  label: 'Charm: refill the bowl',
  describe: 'Spend a Charm to put every spent die into the bowl',
  reply: 'public',
  anytime: true,
  weight: 0.3,
  args: {},
  refuse: (seen, me) => unlessCharmed(seen, me) ?? (seen.spent.length > 0 ? undefined : refusal('nothing-spent')),
  warn: (seen) => refillWarning(seen.spent),
  apply(campaign, me, _args, ctx) {
    const character = characterOf(campaign, me);
    const dice = campaign.spent.splice(0);
    character.charms--;
    campaign.bowl.push(...dice);
    ctx.emit({ type: 'refilled', who: who(character), dice }, everyone);
  },
});

function workMiracle(campaign: Campaign, seat: SeatId, how: Name, ctx: Ctx): void {
  const character = characterOf(campaign, seat);
  character.charms--;
  ctx.emit({ type: 'miracle', who: who(character), how }, everyone);
}

/** The character's challenge is open, or went badly and no other has been posed since. */
export function isWithinReach(table: Table, seat: SeatId): boolean {
  const result = challengeOf(table, seat)?.result;
  return result === 'failed' || result === 'declined' || at(table, 'challenge')?.challenge.seat === seat;
}

export const miracle = action({
  command: 'charmed miracle',
  label: 'Charm: a Miracle',
  describe: 'Spend a Charm to succeed at your challenge, even one that you have just failed',
  reply: 'public',
  args: {
    how: text({ label: 'How does it happen?', describe: 'You spend a Charm, and succeed without a roll.', max: 600 }),
  },
  refuse: (seen, me) => unlessCharmed(seen, me) ?? (isWithinReach(seen, me) ? undefined : refusal('out-of-reach')),
  apply(campaign, me, { how }, ctx) {
    workMiracle(campaign, me, how, ctx);
    endChallenge(campaign, need(challengeOf(campaign, me), 'a challenge'), 'miracle');
  },
});

export const plead = action({
  command: 'charmed reach-back',
  label: 'Charm: mend something earlier',
  describe: 'Ask the Referee to let a Miracle reach further back. The Charm is spent only if they agree',
  reply: 'public',
  weight: 0.2,
  args: { how: text({ label: 'What went otherwise, and how?', max: 600 }) },
  refuse: (seen, me) => unlessCharmed(seen, me) ?? (at(seen, 'story') ? undefined : notNow(seen)),
  apply(campaign, me, { how }, ctx) {
    during(campaign, 'story').plea = { seat: me, how };
    ctx.emit({ type: 'pleaded', who: who(characterOf(campaign, me)), how }, everyone);
  },
});

export function answerPlea(campaign: Campaign, agreed: boolean, ctx: Ctx): void {
  const { seat, how } = during(campaign, 'plea');
  need(storyOf(campaign), 'a story').plea = null;
  if (agreed) workMiracle(campaign, seat, how, ctx);
  else ctx.emit({ type: 'plea-refused', who: who(characterOf(campaign, seat)) }, everyone);
}

export const answer = action({
  command: 'charmed referee allow',
  label: 'Answer the request',
  describe: 'Say whether a Miracle may reach that far back',
  reply: 'public',
  args: { agree: flag({ label: 'May the Miracle reach that far?' }) },
  refuse(seen, me, { agree }) {
    const barred = unlessReferee(seen, me);
    const plea = at(seen, 'plea');
    if (barred || !plea) return barred ?? notNow(seen);
    return agree && characterOf(seen, plea.seat).charms === 0 ? refusal('charm-gone') : undefined;
  },
  apply: (campaign, _me, { agree }, ctx) => answerPlea(campaign, agree, ctx),
});
