import type { View } from '../../../engine/index.ts';
import type { ActionKey } from '../actions/keys.ts';
import type { PlayerView } from '../observe.ts';
import { isAwaited } from '../prompt.ts';
import { promptText } from '../text/prompts.ts';
import { tipText } from '../text/tips.ts';
import { boardOf } from './board.ts';
import { controlsOf } from './controls.ts';
import { handOf } from './hand.ts';

export const view = (seen: PlayerView): View<ActionKey> => ({
  prompt: promptText(seen),
  tip: seen.me && isAwaited(seen, seen.me) ? tipText(seen) : undefined,
  get board() {
    return boardOf(seen);
  },
  get hand() {
    return seen.me ? handOf(seen) : undefined;
  },
  controls: controlsOf(seen),
});
