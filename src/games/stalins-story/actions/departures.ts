import { exit, vacateStalin } from '../rules/departures.ts';
import { TEXT } from '../text/actions.ts';
import { action } from './builders.ts';

/** The zeroth rule. Nothing refuses it, and nothing asks twice. */
export const stepOut = action({
  ...TEXT.stepOut,
  command: 'story step-out',
  reply: 'private',
  anytime: true,
  evenWhenPaused: true,
  weight: 0.02,
  apply(court, me, _args, ctx) {
    if (me === court.room.stalin) return vacateStalin(court, true, ctx);
    exit(court, me, 'stepped-out', ctx);
    ctx.dismiss(me);
  },
});
