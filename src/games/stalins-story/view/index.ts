import type { Phrase, View } from '../../../engine/index.ts';
import type { ActionKey } from '../actions/keys.ts';
import type { PlayerView } from '../observe.ts';
import { called, isAwaited } from '../prompt.ts';
import { questionOf } from '../state.ts';
import { OTHERS_OFFER, PROMPTS, TIPS, waitingFor } from '../text/prompts.ts';
import { board } from './board.ts';
import { channelControls } from './channel-controls.ts';
import { handSections } from './hand.ts';
import { seatControls } from './seat-controls.ts';

/** In private, a choice that is somebody else's is not spelt out. A scene is everybody's. */
function promptText(seen: PlayerView): Phrase {
  const question = questionOf(seen);
  if (!seen.own || isAwaited(seen) || question === 'scene' || question === 'over') return PROMPTS[question](seen);
  return question === 'offers' ? OTHERS_OFFER : waitingFor(called(seen));
}

export const view = (seen: PlayerView): View<ActionKey> => ({
  prompt: promptText(seen),
  tip: seen.own && isAwaited(seen) ? TIPS[questionOf(seen)]?.(seen, seen.own.seat) : undefined,
  get board() {
    return board(seen);
  },
  get hand() {
    return seen.own && handSections(seen, seen.own);
  },
  controls: seen.own ? seatControls(seen, seen.own) : channelControls(seen),
});
