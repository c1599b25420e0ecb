import type { View } from '../../../engine/index.ts';
import { type PlayerView, seatsIn } from '../state.ts';
import { boardOf } from '../text/board.ts';
import { dossierOf } from '../text/hand.ts';
import { promptOf } from '../text/prompts.ts';
import { tipOf } from '../text/tips.ts';
import { controlsOf } from './controls.ts';

export function view(seen: PlayerView): View {
  const me = seatsIn(seen).find((seat) => seat === seen.viewer);
  return {
    prompt: promptOf(seen),
    tip: tipOf(seen),
    board: boardOf(seen),
    hand: me && dossierOf(seen, me),
    controls: controlsOf(seen),
  };
}
