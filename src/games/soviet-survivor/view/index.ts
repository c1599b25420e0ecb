import { canDo, type SeatId, type View } from '../../../engine/index.ts';
import { actions } from '../actions/index.ts';
import type { ActionKey } from '../actions/keys.ts';
import type { PlayerView } from '../observe.ts';
import { AT_THE_DOOR, type Can, channelPrompt, studentPrompt, teacherPrompt } from '../text/prompts.ts';
import { boardOf } from './board.ts';
import { channelControls, studentControls, teacherControls } from './controls.ts';
import { studentHand, teacherHand } from './hand.ts';

const canOf =
  (seen: PlayerView, seat: SeatId): Can =>
  (action) =>
    canDo(actions[action], seen, seat);

function stepOf(seen: PlayerView): Pick<View<ActionKey>, 'prompt' | 'cue' | 'controls'> {
  const { student, teacher } = seen;
  if (teacher) return { prompt: teacherPrompt(seen) ?? channelPrompt(seen).prompt, controls: teacherControls(seen) };
  if (student)
    return {
      prompt: studentPrompt(seen, student, canOf(seen, student.seat)),
      controls: studentControls(seen, student),
    };
  if (seen.viewer === 'public') return { controls: channelControls(seen), ...channelPrompt(seen) };
  return { prompt: AT_THE_DOOR, controls: [] };
}

export const view = (seen: PlayerView): View<ActionKey> => ({
  get board() {
    return boardOf(seen);
  },
  get hand() {
    const { student, teacher } = seen;
    return teacher ? teacherHand(seen) : student && studentHand(seen, student, canOf(seen, student.seat));
  },
  ...stepOf(seen),
});
