import type { View } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { boardOf } from '../text/board.ts';
import { deskControls, deskPrompt, deskSections } from '../text/desk.ts';
import { satchelControls, satchelPrompt, satchelSections } from '../text/hand.ts';
import { channelControls, channelPrompt } from '../text/prompts.ts';

export function view(seen: PlayerView): View {
  const { satchel, desk } = seen;
  const board = boardOf(seen);
  if (desk) {
    const prompt = deskPrompt(seen, desk) ?? channelPrompt(seen).prompt;
    return { board, prompt, hand: deskSections(seen, desk), controls: deskControls(seen, desk) };
  }
  if (satchel) {
    const prompt = satchelPrompt(seen, satchel);
    return { board, prompt, hand: satchelSections(seen, satchel), controls: satchelControls(seen, satchel) };
  }
  if (seen.viewer === 'public') return { board, ...channelPrompt(seen), controls: channelControls(seen) };
  return {
    board,
    prompt: 'You are at the door. The teacher will let you in, and your cards will come by DM.',
    controls: [],
  };
}
