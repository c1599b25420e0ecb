import type { Game } from '../engine/game.ts';
import { commandsOfGame } from './commands/actions.ts';
import { moveControls } from './commands/moves.ts';
import { newGame } from './commands/new-game.ts';
import { tableOptions } from './commands/options.ts';
import { runningTables } from './commands/table.ts';
import { talk } from './commands/talk.ts';
import { showBoard, viewing } from './commands/viewing.ts';
import type { Feature } from './feature.ts';

/** Everything that people can use, for these games. */
export const surfaceOf = (games: readonly Game[]): Feature[] => [
  newGame(games),
  viewing,
  runningTables(showBoard),
  tableOptions,
  talk,
  moveControls,
  ...games.map(commandsOfGame),
];
