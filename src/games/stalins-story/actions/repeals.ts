import { need, type SeatId, seatOptions } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { entriesOf, entryAt, findEntry, setClock, waiverOf } from '../rules/ledger.ts';
import { overrule, releaseEntry } from '../rules/orders.ts';
import { type Entry, RULES, type Rule } from '../rules/terms.ts';
import { ALL_DECREES, ARGS, TEXT } from '../text/actions.ts';
import { RULE_TEXT } from '../text/names.ts';
import { refusal } from '../text/refusals.ts';
import { anytimeOverride, choice, duration, entryAmong, entryOptions, list, optional, when } from './builders.ts';

// Stalin's overrides that cross something out of the ledger.

const decrees = (seen: PlayerView): Entry[] => entriesOf(seen, 'decree');
const timers = (seen: PlayerView): Entry[] => seen.ledger.filter(({ clock }) => clock);

export const repeal = anytimeOverride({
  ...TEXT.repeal,
  command: 'stalin repeal',
  reply: 'public',
  args: {
    decree: choice<number | 'all'>({
      ...ARGS.decree,
      alwaysAsk: true,
      options: (seen) => [...entryOptions(seen, decrees(seen)), { ...ALL_DECREES, unlisted: decrees(seen).length < 2 }],
    }),
  },
  refuse: (seen) => (decrees(seen).length > 0 ? undefined : refusal('no-decrees')),
  apply({ room }, _me, { decree: id }, ctx) {
    for (const entry of id === 'all' ? decrees(room) : [entryAt(room, id)]) releaseEntry(room, entry, ctx);
  },
});

/** A rule that he waived in his own words goes by its entry's id. */
const waiverNamed = (seen: PlayerView, rule: Rule | number): Entry | undefined =>
  typeof rule === 'number' ? findEntry(seen, rule) : waiverOf(seen, rule);

export const restore = anytimeOverride({
  ...TEXT.restore,
  command: 'stalin restore',
  reply: 'public',
  args: {
    rule: choice<Rule | number>({
      ...ARGS.rule,
      options: (seen) => [
        ...RULES.map((rule) => ({ value: rule, ...RULE_TEXT[rule] })),
        ...entriesOf(seen, 'waiver').flatMap(({ id, words }) => (words ? { value: id, label: words } : [])),
      ],
    }),
  },
  refuse(seen, _me, { rule }) {
    if (entriesOf(seen, 'waiver').length === 0) return refusal('no-waivers');
    return typeof rule === 'string' && !waiverOf(seen, rule) ? refusal('not-waived', rule) : undefined;
  },
  apply: ({ room }, _me, { rule }, ctx) => releaseEntry(room, need(waiverNamed(room, rule), 'a waiver'), ctx),
});

export const timer = anytimeOverride({
  ...TEXT.timer,
  command: 'stalin timer',
  reply: 'public',
  args: {
    timer: entryAmong(ARGS.timer, timers),
    change: choice(ARGS.change),
    by: when((_seen, _me, { change }) => change !== 'end', duration(ARGS.timeChange)),
  },
  refuse: (seen) => (timers(seen).length > 0 ? undefined : refusal('no-timers')),
  apply({ room }, _me, { timer: id, change, by = 0 }, ctx) {
    const entry = entryAt(room, id);
    const longer = change === 'lengthen';
    const ends = need(entry.clock, 'its clock').ends + (longer ? by : -by);
    if (change === 'end' || ends <= ctx.now) return releaseEntry(room, entry, ctx);
    setClock(entry, ends, ctx);
    overrule(room, { type: 'retimed', entry, longer, left: ends - ctx.now }, [entry.by, ...entry.bound], ctx);
  },
});

const boundBy = (seen: PlayerView, _me: SeatId, { entry }: { entry?: number }): SeatId[] =>
  findEntry(seen, entry)?.bound ?? [];

export const release = anytimeOverride({
  ...TEXT.release,
  command: 'stalin release',
  reply: 'public',
  args: {
    entry: { ...entryAmong(ARGS.entry, (seen) => seen.ledger), alwaysAsk: true },
    player: when(
      (seen, me, earlier: { entry?: number }) => boundBy(seen, me, earlier).length > 1,
      optional(
        list({
          ...ARGS.released,
          options: (seen, me, earlier: { entry?: number }) => seatOptions(boundBy(seen, me, earlier)),
        }),
      ),
    ),
  },
  refuse: (seen) => (seen.ledger.length > 0 ? undefined : refusal('empty-ledger')),
  apply: ({ room }, _me, { entry, player }, ctx) => releaseEntry(room, entryAt(room, entry), ctx, player),
});
