import type { Game } from '../engine/game.ts';
import { commandsOfGame } from './commands/actions.ts';
import { moveControls } from './commands/moves.ts';
import { newGame } from './commands/new-game.ts';
import { tableOptions } from './commands/options.ts';
import { runningTables } from './commands/table.ts';
import { talk } from './commands/talk.ts';
import { viewing } from './commands/viewing.ts';
import type { Feature } from './feature.ts';
import { logFeatures, showLog } from './logs/index.ts';

/** Everything that people can use, for these games. */
export const surfaceOf = (games: readonly Game[], retentionDays?: number): Feature[] => [
  newGame(games),
  viewing,
  runningTables(showLog),
  tableOptions,
  talk,
  moveControls,
  ...logFeatures(games, retentionDays),
  ...games.map(commandsOfGame),
];
