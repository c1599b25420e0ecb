import { command, count, type Phrase, refusals, type SeatId, t } from '../../../engine/index.ts';
import type { ActionKey } from '../actions/keys.ts';
import { isStuck } from '../rules/contest.ts';
import { awaitedAt, headingAt, type Question, questionsFor, questionsIn } from '../rules/questions.ts';
import type { Village } from '../state.ts';
import { namesOf } from './names.ts';

const seeOptions = t`${command('game me')} shows what you can do now.`;

/** Each completes "You cannot … now". Any other action's key is its own verb. */
const ATTEMPTS: Partial<Record<ActionKey, string>> = {
  tell: 'tell a secret',
  ask: 'ask for a secret',
  deal: 'offer a deal',
  invite: 'invite anyone to drink',
  giveIn: 'give in',
  epilogue: 'tell the dragon’s end',
  drinkOn: 'drink on',
  concede: 'give up',
  love: 'give Love',
  praise: 'accept Love',
  spend: 'spend Love',
  power: 'use a power',
  orders: 'give orders',
  pledge: 'pledge help',
  correct: 'correct a score',
};

function demandOf(question: Question): string {
  if (question.kind === 'poll') return 'to answer yes or no';
  if (question.kind === 'proposal') return 'to resist or give in';
  if (question.kind === 'reckoning') return 'to spend their last Love';
  if (!('hands' in question)) return question.kind === 'day' ? 'to propose a scene' : 'to tell of the dragon’s end';
  if (question.gift) return 'to accept a Love die';
  if (isStuck(question)) return 'to find more dice or give up';
  if (question.kind === 'match') return question.led === null ? 'to pour' : 'to match the pour';
  return question.led === null ? 'to lead a die' : 'to answer';
}

/** For someone who has tried something else, perhaps in one of several scenes. */
function waitingFor(village: Village, me: SeatId, scene: string | undefined): Phrase {
  const meant = scene && questionsIn(village).find((each) => headingAt(village, each)?.id === scene);
  if (meant) return t`That scene is waiting for ${namesOf(village, awaitedAt(village, meant))} ${demandOf(meant)}.`;
  const [own] = questionsFor(village, me);
  const [first, another] = questionsIn(village);
  if (own) return `The table is waiting for you ${demandOf(own)}.`;
  if (!first) return 'The evening is over.';
  if (another) return 'Nothing is waiting for you.';
  return t`The table is waiting for ${namesOf(village, awaitedAt(village, first))} ${demandOf(first)}.`;
}

export const refusal = refusals({
  made: () => t`Your villager is on stage, and can no longer be changed. ${seeOptions}`,
  'still-making': () => t`The villagers are still being made. Play begins when everyone has pressed Ready.`,
  'not-now': (village: Village, me: SeatId, attempt: ActionKey, scene?: string) =>
    t`You cannot ${ATTEMPTS[attempt] ?? attempt} now. ${waitingFor(village, me, scene)} ${seeOptions}`,
  'nothing-invented': () => 'Nobody else has an invented power to veto.',
  'unknown-secret': () => 'You may know that secret, but your villager does not. Ask around, or get its owner drunk.',
  'old-news': (name: Phrase) => t`${name} knows that already. Pick another secret, or another listener.`,
  'nothing-to-tell': () => 'Everyone knows all that you know. Learn something new, or propose another kind of scene.',
  'nothing-to-ask': () =>
    'Nobody knows a third party’s secret that you do not. To get at someone’s own secrets, invite them to drink.',
  'own-secret': () => 'Only a drinking match can force out a villager’s own secret. Invite them to drink.',
  'cannot-tell': (name: Phrase) => t`${name} knows no such secret that is new to you. Ask someone else.`,
  'already-reported': () => 'The Chairman has that on file, and each secret counts once. Bring him another.',
  'office-shut': () => 'The NKVD is on its way, and the Chairman sees nobody. Your last scene must be with a villager.',
  'too-low': (total: number, led: number) => `That makes ${total}, and you need at least ${led}. Add another die.`,
  'spare-die': (led: number) => `A toast may hold no spare die, and fewer would make ${led}. Take one out.`,
  'short-of-dice': () => 'Your dice are not enough. Find another, or give up.',
  'no-hint': () => 'You can hint at each of your opponent’s secrets once a scene, and only if your villager knows it.',
  'not-onlooker': () => 'Only an onlooker can help in a scene, and your own Love never helps you. Plead with one.',
  'has-given': () => 'You have given Love in this scene. One die a scene is the limit.',
  'no-love-to-give': () => 'You have no Love left to give. Heckling is free.',
  'no-love-received': () => 'You hold no Love from others, and your own never helps you. Tell someone a secret.',
  'facade-limit': () => 'That score is already 7, the most it can be. Pick something else.',
  'powers-spent': () => 'Both of your powers are spent. End a match Sloppy or worse to get one back.',
  'power-spent': () => 'That power is spent until drink restores it. Pick your other one.',
  'not-in-match': () => 'Only Look, shiny! and Burn, babushka, burn work in a drinking match. Drink on.',
  'no-use-for-tongue': () => 'Silvery tongue adds a die to a sober conversation of your own. Keep it for one.',
  'after-the-roll': () => 'A bad feeling avoids a scene only before its dice are rolled. Keep it for the next.',
  'in-a-scene': () => 'Dice and Soil cannot be bought during a scene of your own. Wait until it ends.',
  'not-pledgeable': () =>
    'That power is spent, or could not end that scene once its dice are rolled. Pledge something else.',
  'no-pledge': () => 'You have pledged nothing in that scene. Pick Love or a power.',
  'not-summoned': () => t`Only the accused can try that, during a summons. ${seeOptions}`,
  'lever-used': () => 'You have tried that on the Chairman, or had your die from him. Argue with what you have.',
  'nothing-unwritten': () => t`No scene has gone on without you. ${command('say')} speaks at any time.`,
  'feud-pending': () => 'You have asked for a feud already. Wait for the answer.',
  'same-feud': () => 'You blame that family already. Name the relative under Past.',
  'mutual-feud': () => 'They blame your family, and no feud is mutual. Pick someone else.',
  'out-of-range': (least: number, most: number) => `That goes from ${least} to ${most}. Give a number between them.`,
  'too-few': (fewest: number) =>
    `The village needs ${count(fewest, 'player')}. The host can seat a substitute or an understudy, or end the game.`,
});
