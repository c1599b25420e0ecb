import { exit } from '../exit.ts';
import { vacateChair } from '../proceedings.ts';
import { action } from './declaration.ts';

/** The zeroth rule. Nothing refuses it, and nothing asks twice. */
export const stepOut = action({
  command: 'story step-out',
  label: 'Step out of the game for good',
  describe: 'Leave the game at once and for good. Nobody can refuse or undo this, not even Stalin',
  reply: 'private',
  anytime: true,
  evenWhenPaused: true,
  weight: 0.02,
  args: {},
  refuse: () => undefined,
  apply(court, me, _args, ctx) {
    if (me === court.room.stalin) return vacateChair(court, true, ctx);
    exit(court, me, 'stepped-out', ctx);
    ctx.dismiss(me);
  },
});
