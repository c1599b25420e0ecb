import type { Class } from '../rules/episode.ts';
import type { Status } from '../state.ts';

const NO_POWERS = 'You have no special powers.';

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
    powers: 'In some events you may start a battle, or try to overthrow an officer.',
  },
  soldier: {
    life: 'You were called up, and you go where you are sent.',
    powers: 'In some events you may fight the Cossacks, or try to overthrow an officer.',
  },
  officer: {
    life: 'You give orders, and every government will wonder whose side you are on.',
    powers: 'In some events you may steal luck, swap fates, denounce someone, or join a battle.',
  },
  nkvd: {
    life: 'You serve in the secret police. It protects you, until it does not.',
    powers: 'In some events you may steal luck, swap fates, denounce, or once a game condemn someone outright.',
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
    'Someone will have to feed the hens.',
    'I never did see the sea.',
    'The children will not remember my voice.',
    'I had promised to be home by Sunday.',
  ],
  gone: ['Nobody knows where I went.'],
};
