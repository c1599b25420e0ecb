import type { Game } from '../../engine/index.ts';
import { GROUPS } from '../text/commands.ts';
import { authorshipCommand } from './authorship.ts';
import { dmCommands } from './dms.ts';
import { faceCommand } from './faces.ts';
import type { Feature } from './feature.ts';
import { commandsOfGame } from './game-commands.ts';
import { hoursCommands } from './hours.ts';
import { lineEditCommands } from './line-edits.ts';
import { exportCommand } from './logs/exporting.ts';
import { listCommand } from './logs/listing.ts';
import { type Policy, privacyCommands } from './logs/privacy.ts';
import { readCommands } from './logs/reading.ts';
import { recapCommands } from './logs/recaps.ts';
import { searchCommand } from './logs/searching.ts';
import { moveControls } from './move-controls.ts';
import { newGame } from './new-game.ts';
import { optionCommands } from './options.ts';
import { pauseCommands } from './pausing.ts';
import { settingsCommand } from './settings.ts';
import { speechCommands } from './speech.ts';
import { subjectCommand } from './subjects.ts';
import { tableCommands } from './table.ts';
import { viewCommands } from './viewing.ts';
import { whisperCommand } from './whispers.ts';

/** Everything that people can use, for these games. */
export const allFeatures = (games: readonly Game[], policy: Policy = {}): Feature[] => [
  { groups: GROUPS },
  newGame(games),
  viewCommands,
  tableCommands,
  pauseCommands,
  optionCommands,
  dmCommands,
  hoursCommands,
  speechCommands,
  whisperCommand,
  subjectCommand,
  authorshipCommand,
  lineEditCommands,
  faceCommand,
  moveControls,
  settingsCommand,
  listCommand(games),
  searchCommand,
  readCommands,
  recapCommands,
  exportCommand(),
  privacyCommands(policy),
  ...games.map(commandsOfGame),
];
