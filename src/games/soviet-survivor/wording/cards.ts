import type { Status } from '../classroom.ts';
import type { Class } from '../sheet/episode.ts';

const NO_POWERS = 'No powers: only the dice, and your re-roll.';

/** Who each class were, and what they can do. */
export const CARDS: Readonly<Record<Class, { readonly life: string; readonly powers: string }>> = {
  peasant: { life: 'You work the village’s land, as most people in the empire do.', powers: NO_POWERS },
  kulak: {
    life: 'You are a peasant with a little more than the neighbours. The state will come to call that a crime.',
    powers: NO_POWERS,
  },
  worker: { life: 'You work long shifts in a city, and eat only when the grain arrives.', powers: NO_POWERS },
  cossack: {
    life: 'Your people hold their land in return for riding in the Tsar’s wars.',
    powers: 'You may stir up a battle, or try to overthrow a military officer (a roll-off at −2).',
  },
  soldier: {
    life: 'You were called up, and you go where you are sent.',
    powers: 'You may fight the Cossacks in a battle, or try to overthrow a military officer (a roll-off at −1).',
  },
  officer: {
    life: 'You give orders, and every government will wonder whose side you are on.',
    powers: 'You may steal pips, switch fates with someone below you, or denounce; and join either side in a battle.',
  },
  nkvd: {
    life: 'You serve in the secret police. It protects you, until it does not.',
    powers: 'You may steal pips or re-rolls, switch fates with someone below you, denounce, and once a game backstab.',
  },
};

/** What an understudy writes. */
export const STOCK_LINES: Readonly<Record<Status, readonly string[]>> = {
  free: [
    'I kept my head down, and it passed over us.',
    'We sold the samovar for flour. We are all still here.',
    'The neighbours’ door is sealed. We do not ask.',
    'I have learnt which things not to say in front of the children.',
    'I was ill the week it happened, and that saved me.',
    'Someone vouched for me. I never found out who.',
    'We burnt the fence for warmth, and then the gate.',
    'They came to the next street, and stopped there.',
    'I said what everyone said, a little louder.',
    'My brother has stopped writing. I still set his place.',
  ],
  gulag: ['I count the days in bread.', 'I signed what they put in front of me.'],
  exile: ['I read the news from home a month late, and twice.', 'I still keep the key to our door.'],
  dead: [
    'Tell my mother that I meant to write.',
    'I had been saving for a pair of boots.',
    'I thought that it would be over by spring.',
  ],
  gone: ['Nobody knows where I went.'],
};
