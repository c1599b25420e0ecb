import type { View } from '../../engine/index.ts';
import { controlsOf } from './controls.ts';
import { type PlayerView, seatsIn } from './village.ts';
import { boardOf } from './wording/board.ts';
import { dossierOf } from './wording/dossier.ts';
import { promptOf } from './wording/prompts.ts';
import { tipOf } from './wording/tips.ts';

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
