import { need, only, type Refusal, type SeatId, type UserText } from '../../../engine/index.ts';
import { others, type PlayerView, questionOf, subjects } from '../court.ts';
import { deedsOwedTo, enter, findEntry, lift, obligationsOn, strike } from '../ledger.ts';
import { powerOf, powersHeldBy } from '../powers.ts';
import { useSpecial } from '../round.ts';
import { PERSONAL, pendingSpecial, type Special, type Use, type Writing } from '../specials.ts';
import type { Entry } from '../terms.ts';
import { entryText } from '../wording/entries.ts';
import { specialBeingAimed } from '../wording/prompts.ts';
import { refusal } from '../wording/refusals.ts';
import { action, cardOption, choice, entryOptions, seat, text, when } from './declaration.ts';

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
  const target = (label: string) =>
    seat({
      label,
      among: (seen, me, aim: Aim) => specialOf(seen, aim)?.among?.(seen, me) ?? [],
      absent: 'This Special cannot name them.',
    });
  const naming = needing(({ among }) => among);
  const pairing = needing(({ pair }) => pair);
  return {
    asking,
    aim: {
      player: when(naming, target('Whom do you name?')),
      second: when(pairing, target('And who is the second?')),
      relative: when(asking('relative'), text({ label: 'Which relative?', describe: 'Such as: aunt Olga', max: 60 })),
      accusation: when(asking('accusation'), text({ label: 'What is the accusation?', max: 200 })),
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
  command: 'story special',
  label: 'Use the Special',
  describe: 'Make the choice that the card’s Special is waiting for',
  reply: 'public',
  weight: 3,
  args: {
    obligation: when(
      now.asking('obligation'),
      choice({ label: 'Which obligation?', options: (seen, me) => entryOptions(seen, obligationsOn(seen, me)) }),
    ),
    ...now.aim,
    request: when(now.asking('request'), text({ label: 'What must they get from Stalin?', max: 200 })),
    order: when(now.asking('order'), text({ label: 'What is your order?', max: 200 })),
    ban: when(now.asking('ban'), text({ label: 'What do you forbid the actors?', max: 200 })),
  },
  refuse: (seen, me, aim) => unlessChoosing(seen, me, false) ?? unlessTwo(aim),
  preview: specialBeingAimed,
  apply(court, me, aim, ctx) {
    useSpecial(court, need(pendingSpecial(court.room), 'a pending Special'), useOf(me, aim), ctx);
  },
});

/** The one choice of a Special that is secret. */
export const keep = action({
  command: 'story keep',
  label: 'Keep a card',
  describe: 'Keep one card from the hand that Delivery (5) has shown you',
  reply: 'private',
  weight: 3,
  args: {
    card: choice({ label: 'Which card do you keep?', options: (seen) => seen.own?.glimpse.map(cardOption) ?? [] }),
  },
  refuse: (seen, me) => unlessChoosing(seen, me, true),
  apply(court, me, { card }, ctx) {
    useSpecial(court, need(pendingSpecial(court.room), 'a pending Special'), { me, targets: [], picked: card }, ctx);
  },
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

export const power = action({
  command: 'story power',
  label: 'Use a power',
  describe: 'Use a Special that you have been holding for later',
  reply: 'public',
  anytime: true,
  args: {
    power: choice({ label: 'Which power?', options: (seen, me) => entryOptions(seen, powersHeldBy(seen, me)) }),
    accuser: when(
      later.asking('accuser'),
      seat({
        label: 'Who accused or threatened you?',
        among: (seen, me) => [seen.stalin, ...others(seen, me)],
      }),
    ),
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
    const entry = need(findEntry(court.room, aim.power), 'a held power');
    strike(court.room, (other) => other === entry, ctx);
    need(powerOf(entry), 'its effect').apply(court, { ...useOf(me, aim), card: need(entry.card, 'its card') }, ctx);
  },
});

export const done = action({
  command: 'story done',
  label: 'Mark as done',
  describe: 'Close an obligation that was owed to you, now that it has been met',
  reply: 'public',
  anytime: true,
  args: {
    obligation: choice({
      label: 'Which has been done?',
      options: (seen, me) => entryOptions(seen, deedsOwedTo(seen, me)),
      absent: 'Only its beneficiary, or Stalin, can close an obligation.',
    }),
  },
  refuse: (seen, me) => (deedsOwedTo(seen, me).length > 0 ? undefined : refusal('nothing-owed')),
  apply: ({ room }, _me, { obligation }, ctx) => lift(room, need(findEntry(room, obligation), 'a deed'), 'done', ctx),
});

const aimedAt = (seen: PlayerView, me: SeatId): Entry[] =>
  seen.ledger.filter(({ card = 0, targets }) => PERSONAL.includes(card) && targets.includes(me));

export const elsewhere = action({
  command: 'story elsewhere',
  label: 'Ask for it to be aimed elsewhere',
  describe: 'Privately turn down card 8, 9, 30 or 31 when it names you. You need give no reason',
  reply: 'private',
  anytime: true,
  evenWhenPaused: true,
  args: { special: choice({ label: 'Which Special?', options: (seen, me) => entryOptions(seen, aimedAt(seen, me)) }) },
  refuse: (seen, me) => (aimedAt(seen, me).length > 0 ? undefined : refusal('nothing-aimed')),
  apply(court, me, { special: id }, ctx) {
    const { room } = court;
    const entry = need(findEntry(room, id), 'an entry');
    const card = need(entry.card, 'its card');
    lift(room, entry, 'mislaid', ctx);
    if (!subjects(room).includes(entry.by)) return;
    court.spared.push({ card, owner: entry.by, seat: me });
    enter(room, { term: 'second-aim', card, by: entry.by }, ctx);
    ctx.emit({ type: 'asked-elsewhere', seat: me, card }, only([entry.by], 'never'));
  },
});
