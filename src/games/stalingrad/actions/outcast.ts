import { everyone, need, withoutSeat } from '../../../engine/index.ts';
import { speak, whoAt } from '../events.ts';
import { callOf, callsAgainst, FEWEST_VOICES, voicesNeeded } from '../rules/outcast.ts';
import { storyOf } from '../rules/step.ts';
import { present } from '../state.ts';
import { ASK, TEXT } from '../text/actions.ts';
import { notNow, refusal } from '../text/refusals.ts';
import { action, byName, choice, words } from './builders.ts';
import { unlessPresent } from './guards.ts';

export const castOut = action({
  command: 'charmed cast-out',
  ...TEXT.castOut,
  reply: 'public',
  anytime: true,
  weight: 0.3,
  args: {
    character: choice({ ...ASK.outcast, options: (seen, me) => byName(withoutSeat(present(seen), me)) }),
    words: words(ASK.castOutWords),
  },
  refuse(seen, me) {
    const barred = unlessPresent(seen, me) ?? (storyOf(seen) ? undefined : notNow(seen));
    if (barred || callOf(seen, me)) return barred ?? refusal('has-called');
    return present(seen).length > FEWEST_VOICES ? undefined : refusal('too-few-voices');
  },
  apply(campaign, seat, { character, words }, ctx) {
    const story = need(storyOf(campaign), 'a story');
    story.calls = [...(story.calls ?? []), { seat, against: character }];
    const [who, against] = [whoAt(campaign, seat), whoAt(campaign, character)];
    const voices = callsAgainst(campaign, character).length;
    speak(ctx, words, who);
    ctx.emit({ type: 'called', who, against, voices, needed: voicesNeeded(campaign) }, everyone);
  },
});

export const relent = action({
  command: 'charmed relent',
  ...TEXT.relent,
  reply: 'public',
  anytime: true,
  weight: 0.1,
  refuse: (seen, me) => (callOf(seen, me) ? undefined : refusal('no-call')),
  apply(campaign, me, _args, ctx) {
    const story = need(storyOf(campaign), 'a story');
    const { against } = need(callOf(campaign, me), 'a call');
    story.calls = withoutSeat(story.calls ?? [], me);
    ctx.emit({ type: 'relented', who: whoAt(campaign, me), against: whoAt(campaign, against) }, everyone);
  },
});
