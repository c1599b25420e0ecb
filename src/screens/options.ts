import { bold, t } from '../engine/index.ts';
import { chosenIn, optionsAt, type TableOption } from '../tables/options.ts';
import type { Table } from '../tables/table.ts';
import { blankScreen, type Screen } from './screen.ts';
import { optionsText } from './text/replies.ts';

/** Lists the options that its reader cannot change. Those that they can are each for a menu to show. */
export function optionsScreen(table: Table, isHost: boolean): { screen: Screen; open: TableOption[] } {
  const options = optionsAt(table);
  const open = options.filter(({ isFixed, choices }) => isHost && !isFixed && choices.length > 0);
  const settled = options
    .filter((option) => !open.includes(option))
    .map((option) => t`${option.label}: ${bold(chosenIn(option))}${option.isFixed ? '' : `. ${option.describe}.`}`);
  const { title, fixed, atOnce, howToChange } = optionsText;
  const forHost = [
    { title: fixed, lines: settled },
    { title, lines: [atOnce(table.hasBegun)] },
  ];
  const sections = open.length > 0 ? forHost : [{ title, lines: [...settled, howToChange] }];
  return { screen: { ...blankScreen(table), sections: sections.map(table.showSection) }, open };
}
