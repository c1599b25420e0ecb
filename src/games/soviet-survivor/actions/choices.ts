import { need, type Option, type Refusal } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { reply } from '../rules/notices.ts';
import { answer } from '../rules/reckoning.ts';
import { characterOf, type Question } from '../state.ts';
import { questionText } from '../text/fates.ts';
import { questionControls } from '../text/hand.ts';
import { refuse } from '../text/refusals.ts';
import { action, asOption, choice, list, lookup, studentIn, unlessStudent } from './builders.ts';

const unlessAsked = (seen: PlayerView, kind: Question['kind']): Refusal | undefined =>
  unlessStudent(seen) ?? (studentIn(seen).question?.kind === kind ? undefined : refuse('nothing-offered'));

export const pending = lookup({
  command: 'survivor choice',
  label: 'My choice',
  describe: 'See the choice that a power or a battle has left you',
  args: {},
  refuse: (seen) => unlessStudent(seen) ?? (studentIn(seen).question ? undefined : refuse('nothing-offered')),
  show(seen) {
    const question = need(studentIn(seen).question, 'a question');
    return {
      sections: [{ title: 'Your choice', lines: [questionText(seen, question)] }],
      controls: questionControls(question),
    };
  },
});

export const spoils = action({
  command: 'survivor spoils',
  label: 'Take re-rolls',
  describe: 'As the winning leader, pick the losers who forfeit a re-roll',
  reply: 'private',
  args: {
    losers: list({
      label: 'Who forfeits a re-roll?',
      options(seen) {
        const { question } = studentIn(seen);
        return question?.kind === 'spoils' ? question.losers.map((id) => asOption(characterOf(seen, id))) : [];
      },
    }),
  },
  refuse: (seen) => unlessAsked(seen, 'spoils'),
  apply(room, me, { losers }, ctx) {
    reply(me, { type: 'answered' }, ctx);
    answer(room, { spoils: losers }, ctx);
  },
});

export const fine = action({
  command: 'survivor fine',
  label: 'Fine the thief',
  describe: 'Choose what a thief whom you have caught loses',
  reply: 'private',
  args: {
    loses: choice({
      label: 'What does the thief lose?',
      options: (): Option<'reroll' | 'pips'>[] => [
        { value: 'reroll', label: 'A re-roll' },
        { value: 'pips', label: 'Two pips' },
      ],
    }),
  },
  refuse: (seen) => unlessAsked(seen, 'forfeit'),
  apply(room, me, { loses }, ctx) {
    reply(me, { type: 'answered' }, ctx);
    answer(room, { forfeit: loses }, ctx);
  },
});
