import type { View } from '../../../engine/index.ts';
import type { Seen } from '../seen.ts';
import { boardOf } from './board.ts';
import { channelControls, channelPrompt } from './channel.ts';
import { deskControls, deskPrompt, deskSections } from './desk.ts';
import { satchelControls, satchelPrompt, satchelSections } from './satchel.ts';

export function view(seen: Seen): View {
  const { satchel, desk } = seen;
  const { prompt: shared, cue } = channelPrompt(seen);
  const common = { prompt: shared, board: boardOf(seen) };
  if (desk) {
    const prompt = deskPrompt(seen, desk) ?? common.prompt;
    return { ...common, prompt, hand: deskSections(seen, desk), controls: deskControls(seen, desk) };
  }
  if (satchel) {
    const prompt = satchelPrompt(seen, satchel);
    return { ...common, prompt, hand: satchelSections(seen, satchel), controls: satchelControls(seen, satchel) };
  }
  if (seen.viewer === 'public') return { ...common, cue, controls: channelControls(seen) };
  return {
    ...common,
    prompt: 'You are at the door. The teacher will let you in, and your cards will come by DM.',
    controls: [],
  };
}
