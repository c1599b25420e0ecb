import { command, count, type Phrase, refusals, type SeatId, t } from '../../../engine/index.ts';
import type { ActionKey } from '../actions/keys.ts';
import { isStuck } from '../rules/contest.ts';
import { awaited } from '../rules/turns.ts';
import { isContest, type Step, type Village } from '../state.ts';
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
};

const DEMANDS: Partial<Record<Step['kind'], string>> = {
  proposal: 'to resist or give in',
  reckoning: 'to spend their last Love',
  epilogue: 'to tell of the dragon’s end',
};

function demandOf({ step, interlude }: Village): string {
  if (interlude) return interlude.kind === 'gift' ? 'to accept a Love die' : 'to answer yes or no';
  if (!isContest(step)) return DEMANDS[step.kind] ?? 'to propose a scene';
  if (isStuck(step)) return 'to find more dice or give up';
  if (step.kind === 'match') return step.led === null ? 'to pour' : 'to match the pour';
  return step.led === null ? 'to lead a die' : 'to answer';
}

/** For someone who has tried something else. */
function waitingFor(village: Village, me: SeatId): Phrase {
  const seats = awaited(village);
  const who = seats.includes(me) ? 'you' : namesOf(village, seats);
  return seats.length === 0 ? 'The evening is over.' : t`The table is waiting for ${who} ${demandOf(village)}.`;
}

export const refusal = refusals({
  made: () => t`Your villager is on stage, and can no longer be changed. ${seeOptions}`,
  'still-making': () => t`The villagers are still being made. Play begins when everyone has pressed Ready.`,
  'not-now': (village: Village, me: SeatId, attempt: ActionKey) =>
    t`You cannot ${ATTEMPTS[attempt] ?? attempt} now. ${waitingFor(village, me)} ${seeOptions}`,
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
  'short-of-dice': () => 'Your dice are not enough. Find another, or give up.',
  'no-hint': () => 'You can hint at each of your opponent’s secrets once a scene, and only if your villager knows it.',
  'not-onlooker': () => 'Your own Love never helps you, and only onlookers give it. Plead with one of them.',
  'has-given': () => 'You have given Love in this scene. One die a scene is the limit.',
  'no-love-to-give': () => 'You have no Love left to give. Heckling is free.',
  'no-love-received': () => 'You hold no Love from others, and your own never helps you. Tell someone a secret.',
  'facade-limit': () => 'That score is already 7, the most it can be. Pick something else.',
  'powers-spent': () => 'Both of your powers are spent. End a match Sloppy or worse to get one back.',
  'power-spent': () => 'That power is spent until drink restores it. Pick your other one.',
  'not-in-match': () => 'Only Look, shiny! and Burn, babushka, burn work in a drinking match. Drink on.',
  'no-use-for-tongue': () => 'Silvery tongue adds a die to a sober conversation of your own. Keep it for one.',
  'too-few': (fewest: number) =>
    `The village needs ${count(fewest, 'player')}. The host can seat a substitute or an understudy, or end the game.`,
});
