import { everyone } from '../../../engine/index.ts';
import { exit, vacateStalin } from '../rules/departures.ts';
import { bringBack, isRecalled } from '../rules/judgement.ts';
import { ARGS, TEXT } from '../text/actions.ts';
import { refusal } from '../text/refusals.ts';
import { action, words } from './builders.ts';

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

export const comeBack = action({
  ...TEXT.comeBack,
  command: 'story return',
  reply: 'public',
  weight: 3,
  anytime: true,
  args: { words: words(ARGS.remark) },
  refuse: (seen, me) => (isRecalled(seen, me) ? undefined : refusal('not-recalled')),
  apply(court, me, args, ctx) {
    if (args.words) ctx.emit({ type: 'spoke', seat: me, words: args.words }, everyone);
    bringBack(court, me, ctx);
  },
});
