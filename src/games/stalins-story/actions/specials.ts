import { need, only, type Refusal, type SeatId, type UserText } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { deedsOwedTo, enter, entryAt, findEntry, lift, obligationsOn, strike } from '../rules/ledger.ts';
import { useSpecial } from '../rules/round.ts';
import {
  PERSONAL,
  pendingSpecial,
  powerOf,
  powersHeldBy,
  type Special,
  type Use,
  type Writing,
} from '../rules/specials.ts';
import type { Entry } from '../rules/terms.ts';
import { isInPlay, others, questionOf } from '../state.ts';
import { ARGS, specialBeingAimed, TEXT } from '../text/actions.ts';
import { entryText } from '../text/ledger.ts';
import { refusal } from '../text/refusals.ts';
import { action, cardOption, choice, entryAmong, seat, text, when } from './builders.ts';

interface Aim extends Partial<Record<Writing, UserText>> {
  readonly power?: number;
  readonly accuser?: SeatId;
  readonly player?: SeatId;
  readonly second?: SeatId;
  readonly obligation?: number;
}

/** Every question that a Special can ask. Each is put only for the Specials that need it. */
function questions(specialOf: (seen: PlayerView, aim: Aim) => Special | undefined) {
  const needing = (test: (special: Special) => unknown) => (seen: PlayerView, _me: SeatId, aim: Aim) => {
    const special = specialOf(seen, aim);
    return Boolean(special && test(special));
  };
  const asking = (what: Special['asks']) => needing(({ asks }) => asks === what);
  const among = (seen: PlayerView, me: SeatId, aim: Aim) => specialOf(seen, aim)?.among?.(seen, me) ?? [];
  const naming = needing((special) => special.among);
  const pairing = needing((special) => special.pair);
  return {
    asking,
    aim: {
      player: when(naming, seat({ ...ARGS.target, among })),
      second: when(pairing, seat({ ...ARGS.second, among })),
      relative: when(asking('relative'), text({ ...ARGS.relative, max: 60 })),
      accusation: when(asking('accusation'), text({ ...ARGS.accusation, max: 200 })),
    },
  };
}

const useOf = (me: SeatId, aim: Aim): Omit<Use, 'card'> => ({
  me,
  targets: [aim.player, aim.second].filter((target) => target !== undefined),
  words: aim.relative ?? aim.request ?? aim.order ?? aim.accusation ?? aim.ban,
  picked: aim.obligation,
});

const unlessTwo = ({ player, second }: Aim): Refusal | undefined =>
  second && second === player ? refusal('same-twice') : undefined;

function unlessChoosing(seen: PlayerView, me: SeatId, isKeeping: boolean): Refusal | undefined {
  const { step } = seen;
  if (step.kind !== 'special' || questionOf(seen) !== 'special') return refusal('not-now', questionOf(seen));
  if (step.chooser !== me) return refusal('not-your-special', step.chooser);
  if (isKeeping === (step.stage === 'take')) return undefined;
  return refusal(isKeeping ? 'nothing-to-keep' : 'must-keep');
}

const now = questions(pendingSpecial);

export const special = action({
  ...TEXT.special,
  command: 'story special',
  reply: 'public',
  weight: 3,
  args: {
    obligation: when(now.asking('obligation'), entryAmong(ARGS.obligation, obligationsOn)),
    ...now.aim,
    request: when(now.asking('request'), text({ ...ARGS.request, max: 200 })),
    order: when(now.asking('order'), text({ ...ARGS.order, max: 200 })),
    ban: when(now.asking('ban'), text({ ...ARGS.ban, max: 200 })),
  },
  refuse: (seen, me, aim) => unlessChoosing(seen, me, false) ?? unlessTwo(aim),
  preview: specialBeingAimed,
  apply: (court, me, aim, ctx) => useSpecial(court, useOf(me, aim), ctx),
});

/** The one choice of a Special that is secret. */
export const keep = action({
  ...TEXT.keep,
  command: 'story keep',
  reply: 'private',
  weight: 3,
  args: { card: choice({ ...ARGS.kept, options: (seen) => seen.own?.glimpse.map(cardOption) ?? [] }) },
  refuse: (seen, me) => unlessChoosing(seen, me, true),
  apply: (court, me, { card }, ctx) => useSpecial(court, { me, targets: [], picked: card }, ctx),
});

const later = questions((seen, { power }) => {
  const entry = findEntry(seen, power);
  return entry && powerOf(entry);
});

function unlessWilling(seen: PlayerView, { power, player, second }: Aim): Refusal | undefined {
  const card = findEntry(seen, power)?.card;
  const spared = seen.own?.spared.find((each) => each.card === card && [player, second].includes(each.seat));
  return spared && refusal('spared', spared.seat);
}

const accusers = (seen: PlayerView, me: SeatId): SeatId[] => [seen.stalin, ...others(seen, me)];

export const power = action({
  ...TEXT.power,
  command: 'story power',
  reply: 'public',
  anytime: true,
  args: {
    power: entryAmong(ARGS.power, powersHeldBy),
    accuser: when(later.asking('accuser'), seat({ ...ARGS.accuser, among: accusers })),
    ...later.aim,
  },
  refuse(seen, me, aim) {
    if (powersHeldBy(seen, me).length === 0) return refusal('no-power');
    if (aim.accuser && aim.accuser === aim.player) return refusal('is-accuser');
    return unlessTwo(aim) ?? unlessWilling(seen, aim);
  },
  preview(seen, _me, { power: id }) {
    const entry = findEntry(seen, id);
    return entry && entryText(entry, seen);
  },
  apply(court, me, aim, ctx) {
    const entry = entryAt(court.room, aim.power);
    strike(court.room, (other) => other === entry, ctx);
    need(powerOf(entry), 'its effect').apply(court, { ...useOf(me, aim), card: need(entry.card, 'its card') }, ctx);
  },
});

export const done = action({
  ...TEXT.done,
  command: 'story done',
  reply: 'public',
  anytime: true,
  args: { obligation: entryAmong(ARGS.deed, deedsOwedTo) },
  refuse: (seen, me) => (deedsOwedTo(seen, me).length > 0 ? undefined : refusal('nothing-owed')),
  apply: ({ room }, _me, { obligation }, ctx) => lift(room, entryAt(room, obligation), 'done', ctx),
});

const aimedAt = (seen: PlayerView, me: SeatId): Entry[] =>
  seen.ledger.filter(({ card = 0, targets }) => PERSONAL.includes(card) && targets.includes(me));

export const elsewhere = action({
  ...TEXT.elsewhere,
  command: 'story elsewhere',
  reply: 'private',
  anytime: true,
  evenWhenPaused: true,
  args: { special: entryAmong(ARGS.special, aimedAt) },
  refuse: (seen, me) => (aimedAt(seen, me).length > 0 ? undefined : refusal('nothing-aimed')),
  apply(court, me, { special: id }, ctx) {
    const { room } = court;
    const entry = entryAt(room, id);
    const card = need(entry.card, 'its card');
    lift(room, entry, 'mislaid', ctx);
    if (!isInPlay(room, entry.by)) return;
    court.spared.push({ card, owner: entry.by, seat: me });
    enter(room, { term: 'second-aim', card, by: entry.by }, ctx);
    ctx.emit({ type: 'asked-elsewhere', seat: me, card }, only([entry.by], 'never'));
  },
});
