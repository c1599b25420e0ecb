import { isBeingMade, seatsIn } from '../state.ts';
import { ARGS, TEXT } from '../text/actions.ts';
import { controlsOf } from '../view/controls.ts';
import { dossierOf, publicSheetOf } from '../view/hand.ts';
import { choice, lookup, optional, villagerOptions, when } from './builders.ts';

export const sheet = lookup({
  ...TEXT.sheet,
  command: 'dragon dossier',
  args: {
    about: when(
      ({ step }) => step.kind !== 'making',
      optional(choice({ ...ARGS.about, options: (seen) => villagerOptions(seen, seatsIn(seen)) })),
    ),
  },
  show(seen, me, { about }) {
    if (about) return { sections: publicSheetOf(seen, about) };
    if (!isBeingMade(seen, me)) return { sections: dossierOf(seen, me) };
    return { sections: dossierOf(seen, me, 'short'), controls: controlsOf(seen) };
  },
});
