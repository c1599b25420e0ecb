import { need } from '../../../engine/index.ts';
import { characterToPlay, handWithout, occasionIn } from '../rules/contest.ts';
import * as conversation from '../rules/conversation.ts';
import { speak } from '../rules/scenes.ts';
import { proceed } from '../rules/turns.ts';
import { type Conversation, type PlayerView, SIZES, sideOf, type Village } from '../state.ts';
import { HINT_GAINS } from '../text/names.ts';
import { refusal } from '../text/refusals.ts';
import { warning } from '../text/warnings.ts';
import { action, choice, spokenWords, when } from './builders.ts';
import { ABSENT, distinctFaces, oneDie, playable, someDice, unlessPlayable } from './dice.ts';
import { notNow } from './guards.ts';

const talkOf = ({ step }: Village): Conversation => need(step.kind === 'conversation' ? step : null, 'a conversation');

export const lead = action({
  command: 'dragon lead',
  label: 'Choose a die and speak',
  describe: 'In a conversation, lead one die and make your point',
  reply: 'public',
  weight: 4,
  args: { die: oneDie('Lead which die?'), words: spokenWords() },
  refuse: (seen, me) => unlessPlayable(seen, me, 'lead'),
  apply(evening, _me, { die, words }, ctx) {
    const talk = talkOf(evening);
    speak(evening, characterToPlay(talk), occasionIn(talk), words, ctx);
    conversation.lead(talk, die, ctx);
    proceed(evening, ctx);
  },
});

const leftAfter = (seen: PlayerView, { dice = [] }: { dice?: number[] }): number[] => handWithout(playable(seen), dice);

export const answer = action({
  command: 'dragon answer',
  label: 'Choose dice and speak',
  describe: 'In a conversation, answer the die that was led, then lead one of your own',
  reply: 'public',
  weight: 4,
  args: {
    dice: someDice('Answer with which dice?'),
    lead: when(
      (seen, _me, earlier: { dice?: number[] }) => leftAfter(seen, earlier).length > 0,
      choice({
        label: 'Then lead which die?',
        absent: ABSENT,
        options: (seen, _me, earlier: { dice?: number[] }) => distinctFaces(leftAfter(seen, earlier)),
      }),
    ),
    words: spokenWords(),
  },
  refuse: (seen, me, { dice }) => unlessPlayable(seen, me, 'answer', dice),
  apply(evening, _me, { dice, lead, words }, ctx) {
    const talk = talkOf(evening);
    speak(evening, characterToPlay(talk), occasionIn(talk), words, ctx);
    conversation.answer(talk, dice, lead, ctx);
    proceed(evening, ctx);
  },
});

export const hint = action({
  command: 'dragon hint',
  label: 'Hint at a secret',
  describe: 'In a conversation, hint at a secret of your opponent’s for extra dice',
  reply: 'public',
  args: {
    secret: choice({
      label: 'Hint at which of their secrets?',
      alwaysAsk: true,
      options: () =>
        SIZES.map((size) => ({
          value: size,
          label: `The ${size} one`,
          hint: HINT_GAINS[size],
        })),
    }),
    words: spokenWords(),
  },
  refuse(seen, me, { secret }) {
    const { step, interlude } = seen;
    if (interlude || step.kind !== 'conversation' || !sideOf(step, me)) return notNow(seen, me, 'hint');
    const open = conversation.hintsFor(seen, step, me);
    return (secret ? open.includes(secret) : open.length > 0) ? undefined : refusal('no-hint');
  },
  warn: (seen, me, { secret }) => warning(seen, { shifts: { [me]: conversation.HINTS[secret].righteous } }),
  apply(evening, me, { secret, words }, ctx) {
    speak(evening, me, 'urging', words, ctx);
    conversation.hint(evening, talkOf(evening), me, secret, ctx);
    proceed(evening, ctx);
  },
});
