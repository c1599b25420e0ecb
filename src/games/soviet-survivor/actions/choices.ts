import { need, type Refusal } from '../../../engine/index.ts';
import { type PlayerView, studentIn } from '../observe.ts';
import { decide } from '../rules/reckoning.ts';
import { characterOf, type Question } from '../state.ts';
import { ARGS, FINES, TEXT } from '../text/actions.ts';
import { questionText } from '../text/fates.ts';
import { PAGES } from '../text/pages.ts';
import { refuse } from '../text/refusals.ts';
import { questionControls } from '../view/controls.ts';
import { action, asOption, choice, list, lookup } from './builders.ts';
import { unlessStudent } from './guards.ts';

const unlessAsked = (seen: PlayerView, kind: Question['kind']): Refusal | undefined =>
  unlessStudent(seen) ?? (studentIn(seen).question?.kind === kind ? undefined : refuse('nothing-offered'));

export const pending = lookup({
  ...TEXT.choice,
  command: 'survivor choice',
  refuse: (seen) => unlessStudent(seen) ?? (studentIn(seen).question ? undefined : refuse('nothing-offered')),
  show(seen) {
    const question = need(studentIn(seen).question, 'a question');
    return {
      sections: [{ title: PAGES.choice, lines: [questionText(seen, question)] }],
      controls: questionControls(question),
    };
  },
});

export const spoils = action({
  ...TEXT.spoils,
  command: 'survivor spoils',
  reply: 'private',
  args: {
    losers: list({
      ...ARGS.losers,
      options(seen) {
        const { question } = studentIn(seen);
        return question?.kind === 'spoils' ? question.losers.map((id) => asOption(characterOf(seen, id))) : [];
      },
    }),
  },
  refuse: (seen) => unlessAsked(seen, 'spoils'),
  apply: (room, me, { losers }, ctx) => decide(room, me, { spoils: losers }, ctx),
});

export const fine = action({
  ...TEXT.fine,
  command: 'survivor fine',
  reply: 'private',
  args: { loses: choice({ ...ARGS.fine, options: () => FINES }) },
  refuse: (seen) => unlessAsked(seen, 'forfeit'),
  apply: (room, me, { loses }, ctx) => decide(room, me, { forfeit: loses }, ctx),
});
