import { type Duration, everyone, MINUTE, need, type SeatId } from '../../../engine/index.ts';
import { type Court, type PlayerView, subjects } from '../court.ts';
import type { Ctx } from '../events.ts';
import { enter, entriesOf, findEntry, lift, setClock, strike, waiverOf } from '../ledger.ts';
import { forgetPasses, openWindow } from '../round.ts';
import { type Entry, RULES, type Rule } from '../terms.ts';
import { isLastInRoom } from '../troupe.ts';
import { RULE_NAMES, RULE_TEXTS } from '../wording/names.ts';
import { refusal } from '../wording/refusals.ts';
import { choice, duration, entryOptions, optional, override, seat, text, when } from './declaration.ts';

// Stalin's overrides that write in the ledger, or cross something out of it.

const MOST_DECREES = 20;
const USUAL_DISGRACE = 5 * MINUTE;

const howLong = (otherwise: string) =>
  optional(duration({ label: 'For how long?', describe: `Such as 30s, 10 min or 2 days. Left out: ${otherwise}` }));

const entryAmong = (label: string, entries: (seen: PlayerView) => Entry[]) =>
  choice({ label, options: (seen) => entryOptions(seen, entries(seen)), absent: 'It is not in force.' });

const decrees = (seen: PlayerView): Entry[] => entriesOf(seen, 'decree');
const timers = (seen: PlayerView): Entry[] => seen.ledger.filter(({ clock }) => clock);

const releaseEntry = ({ room }: Court, id: number, ctx: Ctx): void =>
  lift(room, need(findEntry(room, id), 'an entry'), 'released', ctx);

export const decree = override({
  command: 'stalin decree',
  label: 'Decree',
  describe: 'Give any order, to one player or to all',
  reply: 'public',
  anytime: true,
  oneForm: true,
  args: {
    text: text({ label: 'What is your order?', max: 300 }),
    player: optional(seat({ label: 'To whom?', describe: 'Left out: to everyone', among: subjects })),
    for: howLong('until repealed'),
  },
  refuse: (seen) => (decrees(seen).length < MOST_DECREES ? undefined : refusal('too-many-decrees', MOST_DECREES)),
  apply({ room }, me, { text: words, player, for: lasts }, ctx) {
    enter(room, { term: 'decree', by: me, targets: player ? [player] : [], words, lasts }, ctx);
  },
});

export const repeal = override({
  command: 'stalin repeal',
  label: 'Repeal a decree',
  describe: 'Take back one of your decrees',
  reply: 'public',
  anytime: true,
  args: { decree: { ...entryAmong('Which decree?', decrees), alwaysAsk: true } },
  refuse: (seen) => (decrees(seen).length > 0 ? undefined : refusal('no-decrees')),
  apply: (court, _me, { decree: id }, ctx) => releaseEntry(court, id, ctx),
});

const whichRule = choice<Rule>({
  label: 'Which rule?',
  options: () => RULES.map((rule) => ({ value: rule, label: RULE_NAMES[rule], hint: RULE_TEXTS[rule] })),
});

export const waive = override({
  command: 'stalin waive',
  label: 'Waive a rule',
  describe: 'Suspend a rule of offering for one card, for a time, or for good',
  reply: 'public',
  anytime: true,
  oneForm: true,
  args: {
    rule: whichRule,
    lasting: optional(
      choice<'card' | 'good'>({
        label: 'For one card, or for good?',
        options: () => [
          { value: 'card', label: 'For one card' },
          { value: 'good', label: 'For good' },
        ],
      }),
    ),
    for: howLong('for one card'),
  },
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

export const restore = override({
  command: 'stalin restore',
  label: 'Restore a rule',
  describe: 'Bring back a rule that you waived',
  reply: 'public',
  anytime: true,
  args: { rule: whichRule },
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

export const silence = override({
  command: 'stalin silence',
  label: 'Silence',
  describe: 'Bar a player from /say for a time',
  reply: 'public',
  anytime: true,
  oneForm: true,
  args: { player: seat({ label: 'Who has said enough?', among: subjects }), for: howLong('5 minutes of play') },
  refuse: () => undefined,
  apply: disgrace('silence'),
});

export const banish = override({
  command: 'stalin banish',
  label: 'Banish',
  describe: 'Send a player out of the room for a time: no offering, casting or /say',
  reply: 'public',
  anytime: true,
  oneForm: true,
  args: { player: seat({ label: 'Who must leave the room?', among: subjects }), for: howLong('5 minutes of play') },
  refuse: (seen, _me, { player }) => (player && isLastInRoom(seen, player) ? refusal('last-actor', player) : undefined),
  apply: disgrace('banishment'),
});

type Change = 'lengthen' | 'shorten' | 'end';

export const timer = override({
  command: 'stalin timer',
  label: 'Change a timer',
  describe: 'Lengthen, shorten or end any timer in the ledger',
  reply: 'public',
  anytime: true,
  args: {
    timer: entryAmong('Which timer?', timers),
    change: choice<Change>({
      label: 'What of it?',
      options: () => [
        { value: 'lengthen', label: 'Lengthen it' },
        { value: 'shorten', label: 'Shorten it' },
        { value: 'end', label: 'End it now' },
      ],
    }),
    by: when(
      (_seen, _me, { change }: { change?: Change }) => change !== 'end',
      duration({ label: 'By how much?', describe: 'Such as 30s, 10 min or 2 days' }),
    ),
  },
  refuse: (seen) => (timers(seen).length > 0 ? undefined : refusal('no-timers')),
  apply(court, _me, { timer: id, change, by = 0 }, ctx) {
    const entry = need(findEntry(court.room, id), 'a timer');
    const longer = change === 'lengthen';
    const ends = need(entry.clock, 'its clock').ends + (longer ? by : -by);
    if (change === 'end' || ends <= ctx.now) return releaseEntry(court, id, ctx);
    setClock(entry, ends, ctx);
    ctx.emit({ type: 'retimed', entry, longer }, everyone);
  },
});

export const release = override({
  command: 'stalin release',
  label: 'Lift a ledger entry',
  describe: 'Lift anything in the ledger: an obligation, a quarrel, a power, even a fact',
  reply: 'public',
  anytime: true,
  args: { entry: { ...entryAmong('Which entry?', (seen) => seen.ledger), alwaysAsk: true } },
  refuse: (seen) => (seen.ledger.length > 0 ? undefined : refusal('empty-ledger')),
  apply: (court, _me, { entry }, ctx) => releaseEntry(court, entry, ctx),
});
