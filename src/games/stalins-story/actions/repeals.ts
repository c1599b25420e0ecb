import { isUserText, need, type SeatId, seatOptions, type UserText } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { performers } from '../rules/cast.ts';
import { enter, entriesOf, entryAt, findEntry, setClock, waiverOf } from '../rules/ledger.ts';
import { leaveToTable, overrule, releaseEntry } from '../rules/orders.ts';
import { closeScene } from '../rules/round.ts';
import { sceneOf } from '../rules/scene.ts';
import { type Entry, RULES, type Rule } from '../rules/terms.ts';
import { ALL_DECREES, ARGS, TEXT, THIS_SCENE } from '../text/actions.ts';
import { RULE_TEXT } from '../text/names.ts';
import { refusal } from '../text/refusals.ts';
import {
  anytimeOverride,
  choice,
  choiceOrWords,
  duration,
  entryOptions,
  list,
  optional,
  warnOfUnknown,
  when,
} from './builders.ts';

// Stalin's overrides that cross something out of the ledger.

const decrees = (seen: PlayerView): Entry[] => entriesOf(seen, 'decree');
const timers = (seen: PlayerView): Entry[] => seen.ledger.filter(({ clock, term }) => clock && term !== 'limit');

export const repeal = anytimeOverride({
  ...TEXT.repeal,
  command: 'stalin repeal',
  reply: 'public',
  args: {
    decree: choiceOrWords<number | 'all'>({
      ...ARGS.decree,
      alwaysAsk: true,
      options: (seen) => [...entryOptions(seen, decrees(seen)), { ...ALL_DECREES, unlisted: decrees(seen).length < 2 }],
    }),
  },
  refuse: (seen, _me, { decree }) =>
    decree === 'all' && decrees(seen).length === 0 ? refusal('no-decrees') : undefined,
  warn: (_seen, _me, { decree }) => warnOfUnknown(decree),
  apply({ room }, _me, { decree: id }, ctx) {
    if (isUserText(id)) return leaveToTable(room, { term: 'abolition', words: id }, ctx);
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
    rule: choiceOrWords<Rule | number>({
      ...ARGS.rule,
      options: (seen) => [
        ...RULES.map((rule) => ({ value: rule, ...RULE_TEXT[rule] })),
        ...entriesOf(seen, 'waiver').flatMap(({ id, words }) => (words ? { value: id, label: words } : [])),
      ],
    }),
  },
  refuse(seen, _me, { rule }) {
    if (typeof rule !== 'string' || waiverOf(seen, rule)) return undefined;
    return entriesOf(seen, 'waiver').length === 0 ? refusal('no-waivers') : refusal('not-waived', rule);
  },
  warn: (_seen, _me, { rule }) => warnOfUnknown(rule),
  apply({ room }, _me, { rule }, ctx) {
    if (isUserText(rule)) leaveToTable(room, { term: 'restoration', words: rule }, ctx);
    else releaseEntry(room, need(waiverNamed(room, rule), 'a waiver'), ctx);
  },
});

export const timer = anytimeOverride({
  ...TEXT.timer,
  command: 'stalin timer',
  reply: 'public',
  args: {
    timer: choiceOrWords<number | 'scene'>({
      ...ARGS.timer,
      options: (seen) => [...entryOptions(seen, timers(seen)), ...(sceneOf(seen) ? [THIS_SCENE] : [])],
    }),
    change: choice(ARGS.change),
    by: when((_seen, _me, { change }) => change !== 'end', duration(ARGS.timeChange)),
  },
  warn: (_seen, _me, { timer: named }) => warnOfUnknown(named),
  apply(court, me, { timer: named, change, by = 0 }, ctx) {
    const { room } = court;
    if (isUserText(named))
      return leaveToTable(room, { term: change === 'end' ? 'abolition' : 'timing', words: named, lasts: by }, ctx);
    const entry = named === 'scene' ? entriesOf(room, 'limit')[0] : entryAt(room, named);
    const was = entry?.clock?.ends;
    const ends = !was || change === 'set' ? ctx.now + by : was + (change === 'lengthen' ? by : -by);
    if (named === 'scene' && (change === 'end' || ends <= ctx.now)) {
      overrule(room, { type: 'moved-on', from: 'scene' }, [], ctx);
      return closeScene(court, ctx);
    }
    if (!entry || !was) return enter(room, { term: 'limit', by: me, targets: performers(room), lasts: by }, ctx);
    if (change === 'end' || ends <= ctx.now) return releaseEntry(room, entry, ctx);
    setClock(entry, ends, ctx);
    overrule(
      room,
      { type: 'retimed', entry, longer: ends > was, left: ends - ctx.now },
      [entry.by, ...entry.bound],
      ctx,
    );
  },
});

type Chosen = { readonly entry?: number | UserText };

const boundBy = (seen: PlayerView, _me: SeatId, { entry }: Chosen): SeatId[] =>
  isUserText(entry) ? [] : (findEntry(seen, entry)?.bound ?? []);

export const release = anytimeOverride({
  ...TEXT.release,
  command: 'stalin release',
  reply: 'public',
  args: {
    entry: choiceOrWords({ ...ARGS.entry, alwaysAsk: true, options: (seen) => entryOptions(seen, seen.ledger) }),
    player: when(
      (seen, me, earlier: Chosen) => boundBy(seen, me, earlier).length > 1,
      optional(
        list({
          ...ARGS.released,
          options: (seen, me, earlier: Chosen) => seatOptions(boundBy(seen, me, earlier)),
        }),
      ),
    ),
  },
  warn: (_seen, _me, { entry }) => warnOfUnknown(entry),
  apply({ room }, _me, { entry, player }, ctx) {
    if (isUserText(entry)) leaveToTable(room, { term: 'abolition', words: entry }, ctx);
    else releaseEntry(room, entryAt(room, entry), ctx, player);
  },
});
