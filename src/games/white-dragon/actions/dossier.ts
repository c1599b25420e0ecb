import { controlsOf } from '../controls.ts';
import { isBeingMade, seatsIn } from '../village.ts';
import { dossierOf, portraitOf } from '../wording/dossier.ts';
import { choice, lookup, optional, villagerOptions, when } from './kit.ts';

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
