import { everyone, labelled, need, type Option, quietly, without } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { reply, tellOwner } from '../rules/notices.ts';
import type { Plot, PowersMode } from '../state.ts';
import { refuse } from '../text/refusals.ts';
import { MODE_NAMES, plotText } from '../text/terms.ts';
import { action, choice, unlessSettled, unlessTeacher } from './builders.ts';

const keyOf = ({ by, target, power }: Plot): string => `${by}-${power}-${target}`;

const pending = (seen: PlayerView): readonly Plot[] =>
  seen.phase === 'plotting' && seen.powers === 'approval'
    ? (seen.desk?.plots.filter(({ approved }) => !approved) ?? [])
    : [];

const plotOptions = (seen: PlayerView, plots: readonly Plot[]): Option<string>[] =>
  plots.map((plot) => ({ value: keyOf(plot), label: plotText(seen, plot) }));

export const approve = action({
  command: 'teacher approve',
  label: 'Approve a power',
  describe: 'Allow one declared power, or all of them',
  reply: 'private',
  weight: 3,
  args: {
    power: choice({
      label: 'Which?',
      options: (seen) => [{ value: 'all', label: 'All of them' }, ...plotOptions(seen, pending(seen))],
    }),
  },
  refuse: (seen) => unlessTeacher(seen) ?? (pending(seen).length > 0 ? undefined : refuse('nothing-to-approve')),
  apply(room, me, { power }, ctx) {
    for (const plot of room.plots.filter((plot) => !plot.approved && [keyOf(plot), 'all'].includes(power))) {
      plot.approved = true;
      reply(me, { type: 'approved', plot }, ctx);
    }
  },
});

export const veto = action({
  command: 'teacher veto',
  label: 'Veto a power',
  describe: 'Strike out a declared power. It is not spent',
  reply: 'private',
  weight: 0.2,
  args: {
    power: choice({ label: 'Which?', alwaysAsk: true, options: (seen) => plotOptions(seen, seen.desk?.plots ?? []) }),
  },
  refuse: (seen) =>
    unlessTeacher(seen) ??
    (seen.phase === 'plotting' && seen.desk?.plots.length ? undefined : refuse('nothing-to-approve')),
  apply(room, me, { power }, ctx) {
    const plot = need(
      room.plots.find((plot) => keyOf(plot) === power),
      'a declared power',
    );
    room.plots = without(room.plots, plot);
    reply(me, { type: 'vetoed', plot }, ctx);
    tellOwner(room, plot.by, { type: 'vetoed', plot }, ctx);
  },
});

export const MODES = labelled<PowersMode>(['on', 'approval', 'off'], (mode) => MODE_NAMES[mode]);

export const powers = action({
  command: 'teacher powers',
  label: 'Set powers',
  describe: 'Switch powers on or off, or have each wait for your approval',
  reply: 'private',
  anytime: true,
  evenWhenPaused: true,
  weight: 0.05,
  args: { mode: choice({ label: 'Powers are', options: () => MODES }) },
  refuse: (seen, _me, { mode }) => unlessSettled(seen) ?? (mode === seen.powers ? refuse('unchanged') : undefined),
  apply(room, _me, { mode }, ctx) {
    room.powers = mode;
    if (mode === 'off') {
      room.plots = [];
      room.recruits = [];
    }
    ctx.emit({ type: 'ruled', powers: mode }, quietly(everyone));
  },
});
