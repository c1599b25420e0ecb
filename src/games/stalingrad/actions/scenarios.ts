import { everyone, MAX_WORDS, need } from '../../../engine/index.ts';
import { speak, who } from '../events.ts';
import { finishCasting } from '../rules/characters.ts';
import { callEpilogues, closeScenario, endEpilogue, openScenario } from '../rules/scenario.ts';
import { at, during } from '../rules/step.ts';
import { LAST_SCENARIO, tellingsLeft } from '../rules/themes.ts';
import { characterOf } from '../state.ts';
import { BALLOT_OPTIONS } from '../text/about.ts';
import { ASK, TEXT } from '../text/actions.ts';
import { notNow, refusal } from '../text/refusals.ts';
import { strandOption } from '../text/scenarios.ts';
import { USUAL_MEETING } from '../text/understudy.ts';
import { action, choice, optional, prose, text, words } from './builders.ts';
import { unlessAt, unlessReferee } from './guards.ts';

export const gather = action({
  command: 'charmed referee gather',
  ...TEXT.gather,
  reply: 'public',
  args: { words: text({ ...ASK.gatherWords, max: MAX_WORDS, prefill: () => USUAL_MEETING }) },
  refuse: (seen, me) =>
    unlessReferee(seen, me) ?? (at(seen, 'casting')?.gathered === false ? undefined : refusal('met')),
  apply(campaign, _me, { words }, ctx) {
    during(campaign, 'casting').gathered = true;
    speak(ctx, words);
    finishCasting(campaign, ctx);
  },
});

export const open = action({
  command: 'charmed referee open',
  ...TEXT.open,
  reply: 'public',
  args: {
    strand: choice({ ...ASK.openStrand, options: (seen) => tellingsLeft(seen).map(strandOption) }),
    words: words(ASK.openWords),
  },
  refuse: (seen, me) => unlessReferee(seen, me) ?? unlessAt(seen, 'opening'),
  apply(campaign, _me, { strand, words }, ctx) {
    const telling = tellingsLeft(campaign).find(({ opening }) => opening === strand);
    openScenario(campaign, need(telling, 'an unused Theme'), ctx, words);
  },
});

export const close = action({
  command: 'charmed referee close',
  ...TEXT.close,
  reply: 'public',
  weight: 0.6,
  args: {
    ballot: optional(choice({ ...ASK.closeBallot, options: () => BALLOT_OPTIONS })),
    words: words(ASK.closeWords),
  },
  refuse(seen, me) {
    if (!at(seen, 'story')) return unlessReferee(seen, me) ?? unlessAt(seen, 'closing');
    return unlessReferee(seen, me) ?? (seen.scenario === LAST_SCENARIO ? refusal('epilogues-first') : undefined);
  },
  apply(campaign, _me, { ballot, words }, ctx) {
    if (ballot) campaign.secretBallots = ballot === 'secret';
    closeScenario(campaign, ctx, words);
  },
});

export const sumUp = action({
  command: 'charmed referee sum-up',
  ...TEXT.sumUp,
  reply: 'public',
  args: { words: words(ASK.sumUpWords) },
  refuse(seen, me) {
    const tooSoon = seen.scenario < LAST_SCENARIO ? refusal('battle-goes-on') : undefined;
    return unlessReferee(seen, me) ?? tooSoon ?? unlessAt(seen, 'story');
  },
  apply(campaign, _me, { words }, ctx) {
    speak(ctx, words);
    callEpilogues(campaign, ctx);
  },
});

export const epilogue = action({
  command: 'charmed epilogue',
  ...TEXT.epilogue,
  reply: 'public',
  args: { words: prose(ASK.epilogueWords) },
  refuse(seen, me) {
    const step = at(seen, 'epilogues');
    if (!step) return notNow(seen);
    return step.awaited.includes(me) ? undefined : refusal('no-epilogue');
  },
  apply(campaign, me, { words }, ctx) {
    const character = characterOf(campaign, me);
    ctx.emit({ type: 'epilogue-told', who: who(character), words }, everyone);
    endEpilogue(campaign, me);
  },
});
