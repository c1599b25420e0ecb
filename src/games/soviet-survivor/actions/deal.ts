import { player, t } from '../../../engine/index.ts';
import { rosterIn } from '../observe.ts';
import { assignClass } from '../rules/enrolment.ts';
import { charactersOf } from '../state.ts';
import { ARGS, TEXT } from '../text/actions.ts';
import { refuse } from '../text/refusals.ts';
import { CLASS_NAMES } from '../text/terms.ts';
import { ANYTIME, action, anyClass, list } from './builders.ts';
import { unlessTeacher } from './guards.ts';

export const deal = action({
  ...TEXT.deal,
  ...ANYTIME,
  command: 'teacher deal',
  oneForm: true,
  args: {
    class: anyClass,
    characters: list({
      ...ARGS.dealtTo,
      options: (seen) =>
        rosterIn(seen).flatMap((student) =>
          charactersOf(seen, student).map((character) => ({
            value: character.id,
            label: t`${character.name} (${player(student.seat)})`,
            hint: `Now: ${CLASS_NAMES[character.class]}`,
          })),
        ),
    }),
  },
  refuse: (seen) => unlessTeacher(seen) ?? (seen.undealt ? undefined : refuse('dealt')),
  apply: (room, me, { class: rank, characters }, ctx) => assignClass(room, me, characters, rank, ctx),
});
