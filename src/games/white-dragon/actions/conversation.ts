import { need } from '../../../engine/index.ts';
import { isStuck } from '../rules/contest.ts';
import { answerLead, dropHint, HINTS, hintsFor, leadDie } from '../rules/conversation.ts';
import { disgraceFor } from '../rules/scenes.ts';
import { speak, speakWithPlay } from '../rules/speech.ts';
import { giveUp } from '../rules/turns.ts';
import { type Conversation, contestOf, sideOf, type Village } from '../state.ts';
import { ARGS, forfeitWarning, TEXT, warning } from '../text/actions.ts';
import { refusal } from '../text/refusals.ts';
import { choice, diceLeft, move, oneDie, someDice, spokenWords, when } from './builders.ts';
import { notNow, unlessAsked, unlessPlayable } from './guards.ts';

const talkOf = ({ step }: Village): Conversation => need(step.kind === 'conversation' ? step : null, 'a conversation');

export const lead = move({
  ...TEXT.lead,
  command: 'dragon lead',
  reply: 'public',
  weight: 4,
  args: { die: oneDie(ARGS.lead), words: spokenWords() },
  refuse: (seen, me) => unlessPlayable(seen, me, 'lead'),
  apply(evening, _me, { die, words }, ctx) {
    speakWithPlay(evening, words, ctx);
    leadDie(talkOf(evening), die, ctx);
  },
});

export const answer = move({
  ...TEXT.answer,
  command: 'dragon answer',
  reply: 'public',
  weight: 4,
  args: {
    dice: someDice(ARGS.answer),
    lead: when((seen, _me, played) => diceLeft(seen, played).length > 0, oneDie(ARGS.nextLead)),
    words: spokenWords(),
  },
  refuse: (seen, me, { dice }) => unlessPlayable(seen, me, 'answer', dice),
  apply(evening, _me, { dice, lead, words }, ctx) {
    speakWithPlay(evening, words, ctx);
    answerLead(talkOf(evening), dice, lead, ctx);
  },
});

export const hint = move({
  ...TEXT.hint,
  command: 'dragon hint',
  reply: 'public',
  args: { secret: choice({ ...ARGS.hint, alwaysAsk: true }), words: spokenWords() },
  refuse(seen, me, { secret }) {
    const { step, interlude } = seen;
    if (interlude || step.kind !== 'conversation' || !sideOf(step, me)) return notNow(seen, me, 'hint');
    const open = hintsFor(seen, step, me);
    return (secret ? open.includes(secret) : open.length > 0) ? undefined : refusal('no-hint');
  },
  warn: (seen, me, { secret }) => warning(seen, { shifts: { [me]: HINTS[secret].righteous } }),
  apply(evening, me, { secret, words }, ctx) {
    speak(evening, me, 'urging', words, ctx);
    dropHint(evening, talkOf(evening), me, secret, ctx);
  },
});

export const concede = move({
  ...TEXT.concede,
  command: 'dragon concede',
  reply: 'public',
  weight: 0.5,
  args: { words: spokenWords() },
  refuse: (seen, me) => unlessAsked(seen, me, 'concede', 'conversation', 'match'),
  warn(seen, me) {
    const contest = contestOf(seen);
    const { stakes, other } = contest;
    if (contest.kind === 'match' && !isStuck(contest)) return forfeitWarning(seen, contest);
    if (stakes.kind !== 'summons' || other !== me) return undefined;
    return warning(seen, { shifts: { [me]: -disgraceFor(stakes.secret) } });
  },
  apply(evening, _me, { words }, ctx) {
    speakWithPlay(evening, words, ctx);
    giveUp(evening, contestOf(evening), ctx);
  },
});
