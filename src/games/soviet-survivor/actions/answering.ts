import { need, type Option, type Refusal } from '../../../engine/index.ts';
import { characterOf, type Question } from '../classroom.ts';
import { reply } from '../rules/notices.ts';
import { answer } from '../rules/reckoning.ts';
import type { PlayerView } from '../seen.ts';
import { questionText } from '../wording/fates.ts';
import { refuse } from '../wording/refusals.ts';
import { questionControls } from '../wording/satchel.ts';
import { action, asOption, choice, list, lookup, satchelIn, unlessStudent } from './kit.ts';

const unlessAsked = (seen: PlayerView, kind: Question['kind']): Refusal | undefined =>
  unlessStudent(seen) ?? (satchelIn(seen).question?.kind === kind ? undefined : refuse('nothing-offered'));

export const pending = lookup({
  command: 'survivor choice',
  label: 'My choice',
  describe: 'See the choice that a power or a battle has left you',
  args: {},
  refuse: (seen) => unlessStudent(seen) ?? (satchelIn(seen).question ? undefined : refuse('nothing-offered')),
  show(seen) {
    const question = need(satchelIn(seen).question, 'a question');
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
        const { question } = satchelIn(seen);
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
