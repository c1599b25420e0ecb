import type { Game } from '../../engine/game.ts';
import type { Feature } from './feature.ts';
import { commandsOfGame } from './game-commands.ts';
import { logFeatures, showLog } from './logs/index.ts';
import { moveControls } from './move-controls.ts';
import { newGame } from './new-game.ts';
import { tableOptions } from './options.ts';
import { talk } from './speech.ts';
import { runningTables } from './table.ts';
import { viewing } from './viewing.ts';

/** Everything that people can use, for these games. */
export const allFeatures = (games: readonly Game[], retentionDays?: number): Feature[] => [
  newGame(games),
  viewing,
  runningTables(showLog),
  tableOptions,
  talk,
  moveControls,
  ...logFeatures(games, retentionDays),
  ...games.map(commandsOfGame),
];
