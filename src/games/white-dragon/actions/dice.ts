import { need, type Option, type Phrase, type Refusal, type SeatId, sum, without } from '../../../engine/index.ts';
import { answersTo, handToPlay, handWithout, isStuck, occasionIn, sideToPlay } from '../contest.ts';
import * as conversation from '../conversation.ts';
import * as drinking from '../drinking.ts';
import { DISGRACE, speak } from '../scenes.ts';
import { sizeOf } from '../secrets.ts';
import { BOXES } from '../tracks.ts';
import { giveUp, proceed } from '../turns.ts';
import type { Contest, Conversation, Match, Seen, Village } from '../village.ts';
import { characterOn, contestOf, isContest, SIZES, sideOf } from '../village.ts';
import { HINT_GAINS } from '../wording/names.ts';
import { refusal } from '../wording/refusals.ts';
import { forfeitWarning, warning } from '../wording/warnings.ts';
import { action, choice, isAskedIn, list, notNow, optional, spokenWords, text, when } from './guards.ts';

const talkOf = ({ step }: Village): Conversation => need(step.kind === 'conversation' ? step : null, 'a conversation');

const matchOf = ({ step }: Village): Match => need(step.kind === 'match' ? step : null, 'a match');

const handOf = ({ step }: Village): number[] => (isContest(step) ? handToPlay(step) : []);

const faces = (hand: readonly number[]): Option<number>[] => hand.map((face) => ({ value: face, label: face }));

const distinctFaces = (hand: readonly number[]): Option<number>[] => faces([...new Set(hand)].reverse());

const ABSENT = 'You hold no such die.';

const oneDie = (label: string) => choice({ label, absent: ABSENT, options: (seen) => distinctFaces(handOf(seen)) });

const someDice = (label: string) =>
  list({
    label,
    describe: 'Together they must make at least the die that is out',
    absent: ABSENT,
    options: (seen) => faces(handOf(seen)),
    examples: ({ step }) => (isContest(step) ? answersTo(step.led ?? 1, handToPlay(step)) : []),
  });

const PLAYS = {
  lead: { kind: 'conversation', answering: false },
  answer: { kind: 'conversation', answering: true },
  pour: { kind: 'match', answering: false },
  toast: { kind: 'match', answering: true },
} as const;

function unlessPlayable(seen: Seen, me: SeatId, play: keyof typeof PLAYS, dice?: number[]): Refusal | undefined {
  const { kind, answering } = PLAYS[play];
  if (!isAskedIn(seen, me, kind)) return notNow(seen, me, play);
  const contest = contestOf(seen);
  if (isStuck(contest)) return refusal('short-of-dice');
  if ((contest.led !== null) !== answering) return notNow(seen, me, play);
  return dice && contest.led && sum(dice) < contest.led ? refusal('too-low', sum(dice), contest.led) : undefined;
}

const speakerIn = (contest: Contest) => characterOn(contest, sideToPlay(contest));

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
    speak(evening, speakerIn(talk), occasionIn(talk), words, ctx);
    conversation.lead(talk, die, ctx);
    proceed(evening, ctx);
  },
});

const leftAfter = (seen: Seen, { dice = [] }: { dice?: number[] }): number[] => handWithout(handOf(seen), dice);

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
    speak(evening, speakerIn(talk), occasionIn(talk), words, ctx);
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

export const pour = action({
  command: 'dragon pour',
  label: 'Choose a die and speak',
  describe: 'In a drinking match, put out one die',
  reply: 'public',
  weight: 8,
  oneForm: true,
  args: {
    die: oneDie('Pour which die?'),
    vodka: when(
      ({ step }) => step.kind === 'match' && step.glasses === 0,
      optional(text({ label: 'Where did the vodka come from?', max: 150 })),
    ),
    words: spokenWords('Any grand gesture?'),
  },
  refuse: (seen, me) => unlessPlayable(seen, me, 'pour'),
  apply(evening, me, { die, vodka, words }, ctx) {
    drinking.pour(matchOf(evening), die, vodka, ctx);
    speak(evening, me, 'urging', words, ctx);
    proceed(evening, ctx);
  },
});

function glassWarning(seen: Seen): Phrase | undefined {
  const match = matchOf(seen);
  if (match.led === null) return undefined;
  return warning(seen, { nkvd: drinking.tottering(seen, match).length * BOXES.passingOut });
}

export const toast = action({
  command: 'dragon toast',
  label: 'Choose dice and toast',
  describe: 'In a drinking match, match the die that was poured and make a toast',
  reply: 'public',
  weight: 8,
  args: { dice: someDice('Match with which dice?'), words: spokenWords('Your toast') },
  refuse: (seen, me, { dice }) => unlessPlayable(seen, me, 'toast', dice),
  warn: glassWarning,
  apply(evening, me, { dice, words }, ctx) {
    const match = matchOf(evening);
    drinking.matchPour(match, dice, ctx);
    speak(evening, me, 'toast', words, ctx);
    drinking.drink(evening, match, ctx);
    proceed(evening, ctx);
  },
});

export const drinkOn = action({
  command: 'dragon drink-on',
  label: 'Drink on',
  describe: 'Pour your highest die and match as cheaply as you can, until you reach your next stage',
  reply: 'public',
  weight: 4,
  args: { words: spokenWords('Your toast') },
  refuse(seen, me) {
    if (!isAskedIn(seen, me, 'match')) return notNow(seen, me, 'drink on');
    return isStuck(matchOf(seen)) ? refusal('short-of-dice') : undefined;
  },
  warn: glassWarning,
  apply(evening, me, { words }, ctx) {
    const match = matchOf(evening);
    const side = sideToPlay(match);
    match.drinkingOn = [...without(match.drinkingOn, side), side];
    speak(evening, me, 'toast', words, ctx);
    drinking.drinkPlainly(evening, match, ctx);
    proceed(evening, ctx);
  },
});

export const concede = action({
  command: 'dragon concede',
  label: 'Give up',
  describe: 'Lose this conversation or match',
  reply: 'public',
  weight: 0.5,
  args: { words: spokenWords() },
  refuse: (seen, me) => (isAskedIn(seen, me, 'conversation', 'match') ? undefined : notNow(seen, me, 'give up')),
  warn(seen, me) {
    const contest = contestOf(seen);
    const { stakes, other } = contest;
    if (contest.kind === 'match' && !isStuck(contest)) {
      return forfeitWarning(drinking.stageOn(seen, contest, sideToPlay(contest)));
    }
    if (stakes.kind !== 'summons' || other !== me) return undefined;
    return warning(seen, { shifts: { [me]: -DISGRACE[sizeOf(stakes.secret)] } });
  },
  apply(evening, _me, { words }, ctx) {
    const contest = contestOf(evening);
    speak(evening, speakerIn(contest), occasionIn(contest), words, ctx);
    giveUp(evening, contest, ctx);
    proceed(evening, ctx);
  },
});
