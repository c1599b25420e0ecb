import { command, type Phrase, refusals, t } from '../../engine/index.ts';

export const subjectText = {
  named: {
    out: (subject: Phrase) => t`Someone asks to leave this out: ${subject}`,
    offstage: (subject: Phrase) => t`Someone asks to keep this off stage: ${subject}`,
  },
  removed: (isByHost: boolean) =>
    t`${isByHost ? 'The host' : 'A server manager'} has removed a subject from ${command('avoid')}.`,
  erased: '[removed]',
};

export const unlisted = refusals({
  'already-listed': () => 'That is on the list already.',
  'list-full': (most: number) =>
    t`The list holds ${most} subjects, and is full. The host can remove one with ${command('avoid')}, and you can always ${command('game pause')}.`,
  'not-listed': () => 'That is no longer on the list.',
});
