import type { Phrase, View } from '../../../engine/index.ts';
import type { ActionKey } from '../actions/keys.ts';
import type { PlayerView } from '../observe.ts';
import { decider } from '../prompt.ts';
import { questionOf } from '../state.ts';
import { PROMPTS, waitingFor } from '../text/prompts.ts';
import { board } from './board.ts';
import { controls } from './controls.ts';
import { handSections } from './hand.ts';

/** In private, a choice that is somebody else's is not spelt out. A scene is everybody's. */
function promptText(seen: PlayerView): Phrase {
  const question = questionOf(seen);
  const seat = decider(seen);
  if (!seen.own || !seat || seat === seen.own.seat || question === 'scene') return PROMPTS[question](seen);
  return waitingFor(seat);
}

export const view = (seen: PlayerView): View<ActionKey> => ({
  prompt: promptText(seen),
  board: board(seen),
  hand: seen.own && handSections(seen, seen.own),
  controls: controls(seen),
});
