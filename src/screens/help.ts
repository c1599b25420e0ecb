import type { Game, Topic } from '../engine/game.ts';
import { command, join, t } from '../engine/text.ts';
import type { Table } from '../tables/table.ts';

const TABLE_TOPIC: Topic = {
  title: 'Running the table',
  gist: t`The latest message always has the buttons to act, and ${command('game me')} has everything else that you can do.`,
  more: join(
    [
      t`${command('say')} speaks in character, and ${command('roll')} rolls dice for house rules.`,
      t`${command('game pause')} stops everything, and never says who asked. ${command('game leave')} works at any moment.`,
      t`${command('game nudge')} reminds whoever is awaited. ${command('log recap')} tells you what you missed.`,
      t`The host can ${command('game undo')}, ${command('game skip')}, change the ${command('game options')}, and fill a seat with ${command('game understudy')} or ${command('game replace')}.`,
    ],
    '\n',
  ),
};

/** The key of the topic that every game shares. */
export const ABOUT_TABLES = 'the-table';

export const topicsOf = (game: Game | undefined): [string, Topic][] => [
  ...Object.entries(game?.help ?? {}),
  [ABOUT_TABLES, TABLE_TOPIC],
];

/** The topic of the present step, or the game's overview. */
export const topicAt = (table: Table): string =>
  (table.isUnderWay ? table.prompts[0]?.topic : Object.keys(table.game.help)[0]) ?? ABOUT_TABLES;
