import { command, italic, type Phrase, refusals, t } from '../../engine/index.ts';

export const BOT_NAME = 'Tamada';

/** What a player may type for their own character. */
export const ONESELF = ['me', 'myself'] as const;

export const EPILOGUE = 'Epilogue';

export const whisperedTo = (name: Phrase): Phrase => italic(t`(whispering to ${name})`);

/** Why something was not said, or whispered. */
export const unspoken = refusals({
  'name-taken': (name: Phrase) =>
    t`That could be taken for ${name}, who is not yours to speak as. Choose another name.`,
  'no-name': () => 'A bystander needs a name in plain words, such as “The ferryman”.',
  'own-last-words': (path: string) => t`The game is over. You can still write with ${command(path)}.`,
  'not-at-the-end': () => t`Last words are for those who played to the end. ${command('log show')} has the story.`,
  'whisper-in-a-pause': () => t`There are no whispers during a pause. ${command('say')} still reaches the table.`,
  'own-whispers-off': () =>
    t`You refuse whispers, so nobody could answer. Press Allow whispers under ${command('game me')} first.`,
  'teachers-only': () =>
    t`In a class, a student whispers only to a teacher. Pick one from the list, or use ${command('say')}.`,
  'no-such-character': () => 'Nobody here plays a character like that now. Pick one from the list.',
  'own-character': (name: Phrase) => t`${name} is your own character. Pick someone else's.`,
  'nobody-listens': (name: Phrase) => t`No person plays ${name} now, so nobody would read it. Try ${command('say')}.`,
  'changed-hands': (name: Phrase) =>
    t`Whoever sent that whisper has left. ${command('whisper')} reaches the new player of ${name}.`,
  'whispers-off': (name: Phrase) => t`The player of ${name} takes no whispers. Try ${command('say')}.`,
  unanswered: (name: Phrase, most: number) =>
    t`${name} has yet to answer your last ${most} whispers. Wait for an answer, or for an hour.`,
});
