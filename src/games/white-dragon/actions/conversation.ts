import { need } from '../../../engine/index.ts';
import { isStuck } from '../rules/contest.ts';
import { answerLead, dropHint, HINTS, hintsFor, leadDie } from '../rules/conversation.ts';
import { drinkOn } from '../rules/orders.ts';
import { loseContest } from '../rules/settling.ts';
import { speak, speakWithPlay } from '../rules/speech.ts';
import { type Conversation, sideOf, type Village } from '../state.ts';
import { ARGS, disgraceWarning, NO_QUITTING, TEXT, warning } from '../text/actions.ts';
import { refusal } from '../text/refusals.ts';
import {
  choice,
  contestIn,
  diceLeft,
  type InScene,
  oneDie,
  sceneIn,
  sceneMove,
  someDice,
  spokenWords,
  when,
  whichScene,
} from './builders.ts';
import { liveScenes, notNow, unlessAny, unlessAsked, unlessPlayable } from './guards.ts';

function talkIn(village: Village, args: InScene): Conversation {
  const scene = sceneIn(village, args);
  return need(scene.kind === 'conversation' ? scene : null, 'a conversation');
}

export const lead = sceneMove({
  ...TEXT.lead,
  command: 'dragon lead',
  reply: 'public',
  weight: 4,
  args: { scene: whichScene(), die: oneDie(ARGS.lead), words: spokenWords() },
  refuse: (seen, me, args) => unlessPlayable(seen, me, 'lead', args),
  apply(evening, _me, args, ctx) {
    const talk = talkIn(evening, args);
    speakWithPlay(evening, talk, args.words, ctx);
    leadDie(talk, args.die, ctx);
  },
});

export const answer = sceneMove({
  ...TEXT.answer,
  command: 'dragon answer',
  reply: 'public',
  weight: 4,
  args: {
    scene: whichScene(),
    dice: someDice(ARGS.answer),
    lead: when((seen, me, played) => diceLeft(seen, me, played).length > 0, oneDie(ARGS.nextLead)),
    words: spokenWords(),
  },
  refuse: (seen, me, args) => unlessPlayable(seen, me, 'answer', args),
  apply(evening, _me, args, ctx) {
    const talk = talkIn(evening, args);
    speakWithPlay(evening, talk, args.words, ctx);
    answerLead(talk, args.dice, args.lead, ctx);
  },
});

export const hint = sceneMove({
  ...TEXT.hint,
  command: 'dragon hint',
  reply: 'public',
  args: { scene: whichScene(), secret: choice({ ...ARGS.hint, alwaysAsk: true }), words: spokenWords() },
  refuse: (seen, me, { secret, scene }) =>
    unlessAny(
      liveScenes(seen, { scene }).filter((it): it is Conversation => it.kind === 'conversation' && !!sideOf(it, me)),
      (talk) => (hintsFor(seen, talk, me).some((size) => size === (secret ?? size)) ? undefined : refusal('no-hint')),
      () => notNow(seen, me, 'hint', { scene }),
    ),
  warn: (seen, me, args) =>
    warning(seen, { scene: sceneIn(seen, args).id, shifts: { [me]: HINTS[args.secret].righteous } }),
  apply(evening, me, args, ctx) {
    speak(evening, me, 'urging', args.words, ctx);
    dropHint(evening, talkIn(evening, args), me, args.secret, ctx);
  },
});

/** Nobody leaves a drinking match with dice to play: they drink on to its end. */
export const concede = sceneMove({
  ...TEXT.concede,
  command: 'dragon concede',
  reply: 'public',
  weight: 0.5,
  args: { scene: whichScene(), words: spokenWords() },
  refuse: (seen, me, args) => unlessAsked(seen, me, 'concede', args, 'conversation', 'match'),
  warn(seen, me, args) {
    const contest = contestIn(seen, args);
    return contest.kind === 'match' && !isStuck(contest) ? NO_QUITTING : disgraceWarning(seen, contest, me);
  },
  apply(evening, _me, args, ctx) {
    const contest = contestIn(evening, args);
    speakWithPlay(evening, contest, args.words, ctx);
    if (contest.kind === 'match' && !isStuck(contest)) drinkOn(contest, true);
    else loseContest(evening, contest, ctx);
  },
});
