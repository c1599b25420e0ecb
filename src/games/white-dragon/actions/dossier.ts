import { isBeingMade, seatsIn } from '../state.ts';
import { dossierOf, portraitOf } from '../text/hand.ts';
import { controlsOf } from '../view/controls.ts';
import { choice, lookup, optional, villagerOptions, when } from './builders.ts';

export const sheet = lookup({
  command: 'dragon dossier',
  label: 'See a villager',
  describe: 'Read your villager’s sheet, and the secrets that you know',
  args: {
    about: when(
      ({ step }) => step.kind !== 'making',
      optional(choice({ label: 'Whose powers and past?', options: (seen) => villagerOptions(seen, seatsIn(seen)) })),
    ),
  },
  refuse: () => undefined,
  show(seen, me, { about }) {
    if (about) return { sections: portraitOf(seen, about) };
    if (!isBeingMade(seen, me)) return { sections: dossierOf(seen, me) };
    return { sections: dossierOf(seen, me, 'short'), controls: controlsOf(seen) };
  },
});
