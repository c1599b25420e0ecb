import { everyone, need } from '../../../engine/index.ts';
import { speak, who, whoAt } from '../events.ts';
import { answerPlea, isWithinReach, workMiracle } from '../rules/charms.ts';
import { endChallenge } from '../rules/danger.ts';
import { at, challengeOf, during } from '../rules/step.ts';
import { LAST_SCENARIO } from '../rules/themes.ts';
import { characterOf } from '../state.ts';
import { ASK, refillWarning, TEXT } from '../text/actions.ts';
import { notNow, refusal } from '../text/refusals.ts';
import { action, flag, prose, words } from './builders.ts';
import { unlessAt, unlessCharmed, unlessPresent, unlessReferee } from './guards.ts';

export const goal = action({
  command: 'charmed goal',
  ...TEXT.goal,
  reply: 'public',
  anytime: true,
  weight: 0.2,
  args: { words: words(ASK.goalWords) },
  refuse(seen, me) {
    const barred = unlessPresent(seen, me);
    if (barred) return barred;
    if (characterOf(seen, me).goal.known) return refusal('goal-reached');
    return seen.scenario > 1 && seen.scenario < LAST_SCENARIO ? undefined : refusal('goal-out-of-season');
  },
  apply(campaign, me, { words }, ctx) {
    const character = characterOf(campaign, me);
    character.goal.known = true;
    character.charms++;
    speak(ctx, words, who(character));
    ctx.emit({ type: 'goal-reached', who: who(character), goal: character.goal.words }, everyone);
    const challenge = challengeOf(campaign, me);
    if (challenge?.peril) challenge.peril = 'last-chance';
  },
});

export const refill = action({
  command: 'charmed refill',
  ...TEXT.refill,
  reply: 'public',
  anytime: true,
  weight: 0.3,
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

export const miracle = action({
  command: 'charmed miracle',
  ...TEXT.miracle,
  reply: 'public',
  args: { how: prose(ASK.miracleHow) },
  refuse: (seen, me) => unlessCharmed(seen, me) ?? (isWithinReach(seen, me) ? undefined : refusal('out-of-reach')),
  apply(campaign, me, { how }, ctx) {
    speak(ctx, how, whoAt(campaign, me));
    workMiracle(campaign, me, how, ctx);
    endChallenge(campaign, need(challengeOf(campaign, me), 'a challenge'), 'miracle');
  },
});

export const plead = action({
  command: 'charmed reach-back',
  ...TEXT.plead,
  reply: 'public',
  weight: 0.2,
  args: { how: prose(ASK.pleadHow) },
  refuse: (seen, me) => unlessCharmed(seen, me) ?? unlessAt(seen, 'story'),
  apply(campaign, me, { how }, ctx) {
    during(campaign, 'story').plea = { seat: me, how };
    speak(ctx, how, whoAt(campaign, me));
    ctx.emit({ type: 'pleaded', who: whoAt(campaign, me) }, everyone);
  },
});

export const answer = action({
  command: 'charmed referee allow',
  ...TEXT.answer,
  reply: 'public',
  args: { agree: flag(ASK.answerAgree) },
  refuse(seen, me, { agree }) {
    const barred = unlessReferee(seen, me);
    const plea = at(seen, 'plea');
    if (barred || !plea) return barred ?? notNow(seen);
    return agree && characterOf(seen, plea.seat).charms === 0 ? refusal('charm-gone') : undefined;
  },
  apply: (campaign, _me, { agree }, ctx) => answerPlea(campaign, agree, ctx),
});

export const accept = action({
  command: 'charmed accept',
  ...TEXT.accept,
  reply: 'public',
  args: { words: words(ASK.acceptWords) },
  refuse: (seen, me) => (at(seen, 'last-chance')?.challenge.seat === me ? undefined : refusal('not-in-peril')),
  apply(campaign, me, { words }, ctx) {
    speak(ctx, words, whoAt(campaign, me));
    during(campaign, 'last-chance').challenge.peril = 'verdict';
    ctx.emit({ type: 'accepted', who: whoAt(campaign, me) }, everyone);
  },
});
