import { command, count, type Phrase, refusals, t } from '../../../engine/index.ts';

const seeOptions = t`${command('game me')} shows what you can do now.`;

export const refusal = refusals({
  made: () => t`Your villager is on stage, and can no longer be changed. ${seeOptions}`,
  'still-making': () => t`The villagers are still being made. Play begins when everyone has pressed Ready.`,
  'not-now': (doing: Phrase, waiting: Phrase) => t`You cannot ${doing} now. ${waiting} ${seeOptions}`,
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
