import { MAX_WORDS, need, only, type Refusal, type SeatId, type UserText, without } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { deedsOwedTo, enter, entryAt, findEntry, lift, obligationsOn, strike } from '../rules/ledger.ts';
import { useSpecial } from '../rules/round.ts';
import {
  applySpecial,
  needsWords,
  PERSONAL,
  pendingSpecial,
  powerOf,
  powersHeldBy,
  type Special,
  type Use,
  type Writing,
} from '../rules/specials.ts';
import type { Entry } from '../rules/terms.ts';
import { isPresent, questionOf, subjects } from '../state.ts';
import { ARGS, TEXT } from '../text/actions.ts';
import { refusal } from '../text/refusals.ts';
import { action, cardOption, choice, entryAmong, seat, text, when, words } from './builders.ts';
import { unlessHeard, unlessMaySay } from './guards.ts';

interface Answers extends Partial<Record<Writing, UserText>> {
  readonly power?: number;
  readonly accuser?: SeatId;
  readonly player?: SeatId;
  readonly second?: SeatId;
  readonly obligation?: number;
  readonly words?: UserText;
}

type SpecialOf = (seen: PlayerView, me: SeatId, aim: Answers) => Special | undefined;

/** Every question that a Special can ask. Each is put only for the Specials that need it. */
export function questions(specialOf: SpecialOf) {
  const needing = (test: (special: Special) => unknown) => (seen: PlayerView, me: SeatId, aim: Answers) => {
    const special = specialOf(seen, me, aim);
    return Boolean(special && test(special));
  };
  const asking = (what: Special['asks']) => needing(({ asks }) => asks === what);
  const among = (seen: PlayerView, me: SeatId, aim: Answers) => specialOf(seen, me, aim)?.among?.(seen, me) ?? [];
  const naming = needing((special) => special.among);
  const pairing = needing((special) => special.pair);
  const prose = (what: Exclude<Writing, 'relative'>) => when(asking(what), text({ ...ARGS[what], max: MAX_WORDS }));
  return {
    obligation: when(asking('obligation'), entryAmong(ARGS.obligation, obligationsOn)),
    accuser: when(asking('accuser'), seat({ ...ARGS.accuser, among: accusers })),
    player: when(naming, seat({ ...ARGS.target, among })),
    second: when(pairing, seat({ ...ARGS.second, among })),
    relative: when(asking('relative'), text({ ...ARGS.relative, max: 60 })),
    accusation: prose('accusation'),
    request: prose('request'),
    order: prose('order'),
    ban: prose('ban'),
    words: words(ARGS.remark),
  };
}

function accusers(seen: PlayerView, me: SeatId): SeatId[] {
  return without([seen.stalin, ...subjects(seen)], me);
}

export const useOf = (aim: Answers): Omit<Use, 'card' | 'me'> => ({
  targets: [aim.player, aim.second].filter((target) => target !== undefined),
  words: aim.relative ?? aim.request ?? aim.order ?? aim.accusation ?? aim.ban,
  said: aim.words,
  picked: aim.obligation,
});

export const unlessSound = (seen: PlayerView, me: SeatId, { player, second, words }: Answers): Refusal | undefined =>
  second && second === player ? refusal('same-twice') : unlessMaySay(seen, me, words);

function unlessChoosing(seen: PlayerView, me: SeatId, isKeeping: boolean): Refusal | undefined {
  const { step } = seen;
  if (step.kind !== 'special' || questionOf(seen) !== 'special') return refusal('not-now', questionOf(seen));
  if (step.chooser !== me) return refusal('not-your-special', step.chooser);
  if (isKeeping === (step.stage === 'take')) return undefined;
  return refusal(isKeeping ? 'nothing-to-keep' : 'must-keep');
}

const { accuser: _accuser, ...now } = questions(pendingSpecial);

export const special = action({
  ...TEXT.special,
  command: 'story special',
  reply: 'public',
  weight: 3,
  args: now,
  refuse: (seen, me, aim) => unlessChoosing(seen, me, false) ?? unlessSound(seen, me, aim),
  apply: (court, me, aim, ctx) => useSpecial(court, { me, ...useOf(aim) }, ctx),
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

const heldPower: SpecialOf = (seen, _me, { power }) => {
  const entry = findEntry(seen, power);
  return entry && powerOf(entry);
};

const later = questions(heldPower);

function unlessWilling(seen: PlayerView, { power, player, second }: Answers): Refusal | undefined {
  const card = findEntry(seen, power)?.card;
  const spared = seen.own?.spared.find((each) => each.card === card && [player, second].includes(each.seat));
  return spared && refusal('spared', spared.seat);
}

export const power = action({
  ...TEXT.power,
  command: 'story power',
  reply: 'public',
  anytime: true,
  args: {
    power: entryAmong(ARGS.power, powersHeldBy),
    accuser: later.accuser,
    player: later.player,
    second: later.second,
    relative: later.relative,
    accusation: later.accusation,
    words: later.words,
  },
  refuse(seen, me, aim) {
    if (powersHeldBy(seen, me).length === 0) return refusal('no-power');
    if (aim.accuser && aim.accuser === aim.player) return refusal('is-accuser');
    const held = heldPower(seen, me, aim);
    const gag = held && needsWords(held) ? unlessHeard(seen, me) : undefined;
    return gag ?? unlessSound(seen, me, aim) ?? unlessWilling(seen, aim);
  },
  apply(court, me, aim, ctx) {
    const entry = entryAt(court.room, aim.power);
    strike(court.room, (other) => other === entry, ctx);
    const use = { me, card: need(entry.card, 'its card'), ...useOf(aim) };
    applySpecial(court, need(powerOf(entry), 'its effect'), use, ctx);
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
    if (!isPresent(room, entry.by)) return;
    court.spared.push({ card, owner: entry.by, seat: me });
    enter(room, { term: 'second-aim', card, by: entry.by }, ctx);
    ctx.emit({ type: 'asked-elsewhere', seat: me, card }, only([entry.by], 'never'));
  },
});
