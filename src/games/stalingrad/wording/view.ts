import type { View } from '../../../engine/index.ts';
import type { PlayerView } from '../campaign.ts';
import { boardOf } from './board.ts';
import { controlsOf } from './controls.ts';
import { promptText } from './prompts.ts';
import { handOf } from './sheets.ts';

export const view = (seen: PlayerView): View => ({
  prompt: promptText(seen),
  board: boardOf(seen),
  hand: seen.me ? handOf(seen) : undefined,
  controls: controlsOf(seen),
});
