import type { View } from '../../../engine/index.ts';
import type { ActionKey } from '../actions/keys.ts';
import type { PlayerView } from '../observe.ts';
import { seatsIn } from '../state.ts';
import { promptOf } from '../text/prompts.ts';
import { tipOf } from '../text/tips.ts';
import { boardOf } from './board.ts';
import { controlsOf } from './controls.ts';
import { dossierOf } from './hand.ts';

export function view(seen: PlayerView): View<ActionKey> {
  const me = seatsIn(seen).find((seat) => seat === seen.viewer);
  return {
    prompt: promptOf(seen),
    tip: tipOf(seen),
    board: boardOf(seen),
    hand: me && dossierOf(seen, me),
    controls: controlsOf(seen),
  };
}
