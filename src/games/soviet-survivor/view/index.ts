import { canDo, type View } from '../../../engine/index.ts';
import { actions } from '../actions/index.ts';
import type { ActionKey } from '../actions/keys.ts';
import type { PlayerView } from '../observe.ts';
import { AT_THE_DOOR, type Can, channelPrompt, studentPrompt, teacherPrompt } from '../text/prompts.ts';
import { boardOf } from './board.ts';
import { channelControls, studentControls, teacherControls } from './controls.ts';
import { studentHand, teacherHand } from './hand.ts';

export function view(seen: PlayerView): View<ActionKey> {
  const { student, teacher } = seen;
  const board = boardOf(seen);
  if (teacher) {
    const prompt = teacherPrompt(seen) ?? channelPrompt(seen).prompt;
    return { board, prompt, hand: teacherHand(seen), controls: teacherControls(seen) };
  }
  if (student) {
    const can: Can = (action) => canDo(actions[action], seen, student.seat);
    const prompt = studentPrompt(seen, student, can);
    return { board, prompt, hand: studentHand(seen, student, can), controls: studentControls(seen, student) };
  }
  if (seen.viewer === 'public') return { board, ...channelPrompt(seen), controls: channelControls(seen) };
  return { board, prompt: AT_THE_DOOR, controls: [] };
}
