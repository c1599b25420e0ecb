import { type Phrase, t } from '../../engine/index.ts';

export const subjectListText = {
  title: 'Subjects to avoid',
  limited: {
    out: (subjects: Phrase) => t`Leave out: ${subjects}`,
    offstage: (subjects: Phrase) => t`Keep off stage: ${subjects}`,
  },
  none: 'Nobody has named a subject to avoid.',
  added: 'It is on the list. Who named it is neither shown nor stored.',
};
