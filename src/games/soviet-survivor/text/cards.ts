import type { Class } from '../rules/episode.ts';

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
    powers:
      'In some events you may steal luck, swap fates, denounce, join a battle, or once a game condemn someone outright.',
  },
};
