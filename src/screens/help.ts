import { bold, type Game, join, type Topic, t } from '../engine/index.ts';
import type { Table } from '../tables/table.ts';
import { sectionsScreen } from './notice.ts';
import type { Screen } from './screen.ts';
import { helpText, TABLE_TOPIC } from './text/help.ts';

/** The key of the topic that every game shares. */
const ABOUT_TABLES = 'the-table';

export const topicsOf = (game: Game | undefined): [string, Topic][] => [
  ...Object.entries(game?.help ?? {}),
  [ABOUT_TABLES, TABLE_TOPIC],
];

/** The topic of the present step, or the game's overview. */
const topicAt = (table: Table): string =>
  (table.isUnderWay ? table.prompts[0]?.topic : Object.keys(table.game.help)[0]) ?? ABOUT_TABLES;

/** A topic of the table's game, by its key or title: by default, the one for the present step. */
export function helpScreen(games: Iterable<Game>, table?: Table, wanted?: string): { screen: Screen; key?: string } {
  const asked = wanted?.trim().toLowerCase() ?? (table ? topicAt(table) : ABOUT_TABLES);
  const isAsked = ([key, { title }]: [string, Topic]) => key.toLowerCase() === asked || title.toLowerCase() === asked;
  const [key, topic] = topicsOf(table?.game).find(isAsked) ?? [];
  const text = join(topic ? [topic.gist, topic.more] : [helpText.noSuchTopic], '\n\n');
  const sections = [{ title: topic?.title ?? helpText.title, lines: [text] }];
  const pitches = [...games].map(({ title, pitch }) => t`${bold(title)}: ${pitch}`);
  if (!table) sections.push({ title: helpText.games, lines: [...pitches, helpText.howToOpen] });
  return { screen: sectionsScreen(sections, table), key };
}
