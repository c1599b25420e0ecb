import { type Duration, everyone, MINUTE, need, type SeatId } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import type { PlayerView } from '../observe.ts';
import { isLastInRoom } from '../rules/actors.ts';
import { enter, entriesOf, entryAt, lift, setClock, strike, waiverOf } from '../rules/ledger.ts';
import { forgetPasses } from '../rules/offers.ts';
import { openWindow } from '../rules/round.ts';
import type { Entry } from '../rules/terms.ts';
import type { Court } from '../state.ts';
import { ARGS, TEXT } from '../text/actions.ts';
import { refusal } from '../text/refusals.ts';
import { anySubject, anytimeOverride, choice, duration, entryAmong, optional, text, when } from './builders.ts';

// Stalin's overrides that write in the ledger, or cross something out of it.

const MOST_DECREES = 20;
const USUAL_DISGRACE = 5 * MINUTE;

const decrees = (seen: PlayerView): Entry[] => entriesOf(seen, 'decree');
const timers = (seen: PlayerView): Entry[] => seen.ledger.filter(({ clock }) => clock);

const releaseEntry = ({ room }: Court, id: number, ctx: Ctx): void => lift(room, entryAt(room, id), 'released', ctx);

export const decree = anytimeOverride({
  ...TEXT.decree,
  command: 'stalin decree',
  reply: 'public',
  oneForm: true,
  args: {
    text: text({ ...ARGS.order, max: 300 }),
    player: optional(anySubject(ARGS.addressee)),
    for: optional(duration(ARGS.decreeTime)),
  },
  refuse: (seen) => (decrees(seen).length < MOST_DECREES ? undefined : refusal('too-many-decrees', MOST_DECREES)),
  apply({ room }, me, { text: words, player, for: lasts }, ctx) {
    enter(room, { term: 'decree', by: me, targets: player ? [player] : [], words, lasts }, ctx);
  },
});

export const repeal = anytimeOverride({
  ...TEXT.repeal,
  command: 'stalin repeal',
  reply: 'public',
  args: { decree: { ...entryAmong(ARGS.decree, decrees), alwaysAsk: true } },
  refuse: (seen) => (decrees(seen).length > 0 ? undefined : refusal('no-decrees')),
  apply: (court, _me, { decree: id }, ctx) => releaseEntry(court, id, ctx),
});

export const waive = anytimeOverride({
  ...TEXT.waive,
  command: 'stalin waive',
  reply: 'public',
  oneForm: true,
  args: { rule: choice(ARGS.rule), lasting: optional(choice(ARGS.lasting)), for: optional(duration(ARGS.waiverTime)) },
  refuse(seen, _me, { rule, lasting, for: lasts }) {
    if (rule && waiverOf(seen, rule)) return refusal('already-waived', rule);
    return lasting && lasts ? refusal('two-spans') : undefined;
  },
  apply(court, me, { rule, lasting, for: lasts }, ctx) {
    const { room } = court;
    enter(room, { term: 'waiver', by: me, waives: { rule, forOneCard: !lasts && lasting !== 'good' }, lasts }, ctx);
    if (rule === 'five-higher') return;
    forgetPasses(court);
    if (room.step.kind === 'offers' || room.step.kind === 'stalled') openWindow(court);
  },
});

export const restore = anytimeOverride({
  ...TEXT.restore,
  command: 'stalin restore',
  reply: 'public',
  args: { rule: choice(ARGS.rule) },
  refuse(seen, _me, { rule }) {
    if (entriesOf(seen, 'waiver').length === 0) return refusal('no-waivers');
    return rule && !waiverOf(seen, rule) ? refusal('not-waived', rule) : undefined;
  },
  apply: (court, _me, { rule }, ctx) => releaseEntry(court, need(waiverOf(court.room, rule), 'a waiver').id, ctx),
});

/** A second disgrace of the same sort replaces the first. */
const disgrace =
  (term: 'silence' | 'banishment') =>
  ({ room }: Court, me: SeatId, args: { player: SeatId; for: Duration | undefined }, ctx: Ctx): void => {
    const replaced = term === 'silence' ? entriesOf(room, term) : entriesOf(room, term, 'absence');
    strike(room, (entry) => replaced.includes(entry) && entry.targets.includes(args.player), ctx);
    enter(room, { term, by: me, targets: [args.player], lasts: args.for ?? ctx.stretch(USUAL_DISGRACE) }, ctx);
  };

export const silence = anytimeOverride({
  ...TEXT.silence,
  command: 'stalin silence',
  reply: 'public',
  oneForm: true,
  args: { player: anySubject(ARGS.silenced), for: optional(duration(ARGS.disgraceTime)) },
  apply: disgrace('silence'),
});

export const banish = anytimeOverride({
  ...TEXT.banish,
  command: 'stalin banish',
  reply: 'public',
  oneForm: true,
  args: { player: anySubject(ARGS.banished), for: optional(duration(ARGS.disgraceTime)) },
  refuse: (seen, _me, { player }) => (player && isLastInRoom(seen, player) ? refusal('last-actor', player) : undefined),
  apply: disgrace('banishment'),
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
  apply(court, _me, { timer: id, change, by = 0 }, ctx) {
    const entry = entryAt(court.room, id);
    const longer = change === 'lengthen';
    const ends = need(entry.clock, 'its clock').ends + (longer ? by : -by);
    if (change === 'end' || ends <= ctx.now) return releaseEntry(court, id, ctx);
    setClock(entry, ends, ctx);
    ctx.emit({ type: 'retimed', entry, longer }, everyone);
  },
});

export const release = anytimeOverride({
  ...TEXT.release,
  command: 'stalin release',
  reply: 'public',
  args: { entry: { ...entryAmong(ARGS.entry, (seen) => seen.ledger), alwaysAsk: true } },
  refuse: (seen) => (seen.ledger.length > 0 ? undefined : refusal('empty-ledger')),
  apply: (court, _me, { entry }, ctx) => releaseEntry(court, entry, ctx),
});
