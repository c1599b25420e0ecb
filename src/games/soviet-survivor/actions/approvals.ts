import { everyone, need, type Option, only, quietly, without } from '../../../engine/index.ts';
import { type PlayerView, unapproved } from '../observe.ts';
import { reply, tellOwner } from '../rules/notices.ts';
import type { Plot } from '../state.ts';
import { ALL_PLOTS, ARGS, TEXT } from '../text/actions.ts';
import { refuse } from '../text/refusals.ts';
import { MODES, plotText } from '../text/terms.ts';
import { ANYTIME, action, choice } from './builders.ts';
import { unlessSettled, unlessTeacher } from './guards.ts';

const keyOf = ({ by, target, power }: Plot): string => `${by}-${power}-${target}`;

const plotOptions = (seen: PlayerView, plots: readonly Plot[]): Option<string>[] =>
  plots.map((plot) => ({ value: keyOf(plot), label: plotText(seen, plot) }));

export const approve = action({
  ...TEXT.approve,
  command: 'teacher approve',
  reply: 'private',
  weight: 3,
  args: { power: choice({ ...ARGS.plot, options: (seen) => [ALL_PLOTS, ...plotOptions(seen, unapproved(seen))] }) },
  refuse: (seen) => unlessTeacher(seen) ?? (unapproved(seen).length > 0 ? undefined : refuse('nothing-to-approve')),
  apply(room, me, { power }, ctx) {
    for (const plot of room.plots.filter((plot) => !plot.approved && [keyOf(plot), 'all'].includes(power))) {
      plot.approved = true;
      reply(me, { type: 'approved', plot }, ctx);
    }
  },
});

export const veto = action({
  ...TEXT.veto,
  command: 'teacher veto',
  reply: 'private',
  weight: 0.2,
  args: {
    power: choice({ ...ARGS.plot, alwaysAsk: true, options: (seen) => plotOptions(seen, seen.teacher?.plots ?? []) }),
  },
  refuse: (seen) =>
    unlessTeacher(seen) ??
    (seen.phase === 'plotting' && seen.teacher?.plots.length ? undefined : refuse('nothing-to-approve')),
  apply(room, me, { power }, ctx) {
    const declared = room.plots.find((plot) => keyOf(plot) === power);
    const plot = need(declared, 'a declared power');
    room.plots = without(room.plots, plot);
    reply(me, { type: 'vetoed', plot }, ctx);
    tellOwner(room, plot.by, { type: 'vetoed', plot }, ctx);
  },
});

export const powers = action({
  ...TEXT.powers,
  ...ANYTIME,
  command: 'teacher powers',
  weight: 0.05,
  args: { mode: choice({ ...ARGS.mode, options: () => MODES }) },
  refuse: (seen, _me, { mode }) => unlessSettled(seen) ?? (mode === seen.powers ? refuse('unchanged') : undefined),
  apply(room, _me, { mode }, ctx) {
    room.powers = mode;
    if (mode === 'off') {
      const declared = [...room.plots.map(({ by }) => by), ...room.recruits.map(({ who }) => who)];
      for (const { seat, characters } of room.students)
        if (characters.some((who) => declared.includes(who))) ctx.emit({ type: 'withdrew' }, only([seat], 'never'));
      room.plots = [];
      room.recruits = [];
    }
    ctx.emit({ type: 'ruled', powers: mode }, quietly(everyone));
  },
});
