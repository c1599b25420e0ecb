import { command, join, type Topic, t } from '../../engine/index.ts';

export const TABLE_TOPIC: Topic = {
  title: 'Running the table',
  gist: t`The latest message always has the buttons to act, and ${command('game me')} has everything else that you can do.`,
  more: join(
    [
      t`${command('say')} speaks in character, ${command('whisper')} speaks to one character, and ${command('roll')} rolls dice for house rules.`,
      t`${command('game pause')} stops everything, and ${command('avoid')} keeps a subject out of the story. Neither says who asked. ${command('game leave')} works at any moment.`,
      t`${command('game nudge')} reminds whoever is awaited. ${command('log recap')} tells you what you missed.`,
      t`The host can ${command('game undo')}, ${command('game skip')}, change the ${command('game options')}, and fill a seat with ${command('game understudy')} or ${command('game replace')}.`,
    ],
    '\n',
  ),
};

export const helpText = {
  noSuchTopic: 'There is no such topic. Pick one from the menu.',
  title: 'Help',
  games: 'The games',
  howToOpen: t`Open one with ${command('game new')}.`,
};
