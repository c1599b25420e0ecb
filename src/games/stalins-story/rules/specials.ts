import { everyone, need, only, type SeatId, without } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import {
  type Aim,
  actors,
  type Choosing,
  type Court,
  courtiers,
  holders,
  others,
  type Room,
  subjectAt,
  subjects,
} from '../state.ts';
import { changeRole, isLastActor, isLastInRoom } from './actors.ts';
import type { CardNumber } from './cards.ts';
import { handOf, moveCard, setHand } from './hands.ts';
import { dutiesOf, enter, entriesOf, entryAt, exempt, exileOf, obligationsOn } from './ledger.ts';
import type { Entry, Term } from './terms.ts';

/** One use of a Special, with whatever its owner chose. */
export interface Use extends Aim {
  readonly me: SeatId;
}

const WRITINGS = ['relative', 'request', 'order', 'accusation', 'ban'] as const;

export type Writing = (typeof WRITINGS)[number];

export interface Special {
  /** Whom it may name. Without this, it names nobody. */
  among?(room: Room, me: SeatId): SeatId[];
  readonly pair?: true;
  readonly asks?: Writing | 'accuser' | 'obligation' | 'card';
  /** What else it needs, to have any effect. */
  needs?(room: Room, me: SeatId): boolean;
  /** What is left of it when there is nobody to name. */
  readonly otherwise?: Special;
  /** Returns the further choice that it must wait for, if any. */
  apply(court: Court, use: Use, ctx: Ctx): Choosing | undefined;
}

export const needsWords = ({ asks }: Special): boolean => WRITINGS.some((writing) => writing === asks);

/** Stalin is a player too, where a Special needs no hand, no role and no appeal to him. */
const players = (room: Room): SeatId[] => [...subjects(room), room.stalin];
const otherPlayers = (room: Room, me: SeatId): SeatId[] => without(players(room), me);
const otherHolders = (room: Room, me: SeatId): SeatId[] => without(holders(room), me);
const targetOf = ({ targets }: Use): SeatId => need(targets[0], 'a target');

/** Writes the use into the ledger. An obligation binds its targets, unless `binds` says whom. */
const enters =
  (term: Term, binds?: (use: Use, room: Room) => readonly SeatId[]): Special['apply'] =>
  ({ room }, use, ctx) => {
    const { card, me, targets, words } = use;
    enter(room, { term, card, by: me, targets, words, bound: binds?.(use, room) }, ctx);
  };

const theActors = (_use: Use, room: Room): SeatId[] => actors(room);

function free(court: Court, entry: Entry, seat: SeatId, ctx: Ctx): void {
  court.traces.push({ did: 'free', seat, entry: structuredClone(entry) });
  ctx.emit({ type: 'freed', entry, seat }, everyone);
  exempt(court.room, entry, seat, ctx);
}

function look(court: Court, use: Use, ctx: Ctx): undefined {
  const seat = targetOf(use);
  ctx.emit({ type: 'looked', by: use.me, at: seat }, everyone);
  ctx.emit({ type: 'hand-seen', seat, cards: handOf(court, seat) }, only([use.me], 'end'));
}

function swapHands(court: Court, use: Use, ctx: Ctx): undefined {
  const other = targetOf(use);
  const passes = [
    { from: use.me, to: other, cards: handOf(court, use.me) },
    { from: other, to: use.me, cards: handOf(court, other) },
  ];
  for (const { from, to, cards } of passes) {
    setHand(court, to, cards, ctx);
    for (const card of cards) court.traces.push({ did: 'move', card, from, to });
  }
  ctx.emit({ type: 'swapped', by: use.me, other }, everyone);
}

function transfigure(court: Court, use: Use, ctx: Ctx): undefined {
  const { seat, role: was } = subjectAt(court.room, targetOf(use));
  const role = was === 'actor' ? 'courtier' : 'actor';
  court.traces.push({ did: 'recast', seat, was });
  changeRole(court.room, seat, role, ctx);
  ctx.emit({ type: 'transfigured', by: use.me, seat, role }, everyone);
}

const namesake: Special = { apply: enters('namesake', theActors) };

const SPECIALS: Readonly<Record<CardNumber, Special>> = {
  1: { apply: enters('dismissal') },
  2: {
    among: courtiers,
    apply(_court, use, ctx) {
      ctx.emit({ type: 'censor-named', by: use.me, courtier: targetOf(use) }, everyone);
      return { stage: 'ban', chooser: targetOf(use) };
    },
  },
  3: {
    among: (room) => entriesOf(room, 'ban').flatMap(({ bound }) => bound),
    apply(court, use, ctx) {
      for (const ban of entriesOf(court.room, 'ban')) free(court, ban, targetOf(use), ctx);
    },
  },
  4: { among: otherHolders, apply: look },
  5: {
    among: otherHolders,
    apply(court, use, ctx) {
      look(court, use, ctx);
      return { stage: 'take', chooser: use.me, from: targetOf(use) };
    },
  },
  6: { apply: enters('advocate') },
  7: { among: others, apply: enters('theft') },
  8: { among: otherPlayers, asks: 'relative', apply: enters('arrest') },
  9: { among: others, asks: 'relative', apply: enters('illness') },
  10: { among: others, asks: 'request', apply: enters('petition') },
  11: { among: others, apply: enters('suspension') },
  12: { apply: enters('accusation') },
  13: { apply: enters('immunity') },
  14: { among: otherPlayers, apply: enters('anarchist') },
  15: { among: otherPlayers, apply: enters('truce', ({ me, targets }) => [me, ...targets]) },
  16: { apply: enters('provocation') },
  17: { among: otherPlayers, apply: enters('banker') },
  18: { among: otherPlayers, apply: enters('argument') },
  19: {
    asks: 'obligation',
    needs: (room, me) => obligationsOn(room, me).length > 0,
    apply(court, { me, picked }, ctx) {
      free(court, entryAt(court.room, need(picked, 'an obligation')), me, ctx);
    },
  },
  20: { among: others, apply: swapHands },
  21: {
    among: (room, me) => (actors(room).includes(me) ? courtiers(room) : []),
    otherwise: namesake,
    apply(court, use, ctx) {
      namesake.apply(court, { ...use, targets: [] }, ctx);
      enters('scapegoat')(court, use, ctx);
    },
  },
  22: { among: otherPlayers, apply: enters('bodyguard') },
  23: { among: players, apply: enters('agent') },
  24: {
    among: otherPlayers,
    pair: true,
    apply(court, use, ctx) {
      enters('denunciation', () => [targetOf(use)])(court, use, ctx);
      enters('innocence')(court, use, ctx);
    },
  },
  25: { among: (room, me) => without(actors(room), me), asks: 'order', apply: enters('order') },
  26: {
    needs: (room, me) => dutiesOf(room, me).length > 0,
    apply(court, { me }, ctx) {
      for (const entry of dutiesOf(court.room, me)) free(court, entry, me, ctx);
    },
  },
  27: { among: otherPlayers, apply: enters('praise') },
  28: { among: otherPlayers, asks: 'accusation', apply: enters('guilt') },
  29: { among: (room, me) => others(room, me).filter((seat) => !isLastActor(room, seat)), apply: transfigure },
  30: { among: others, apply: enters('kneeling') },
  31: { among: players, pair: true, apply: enters('love') },
};

/** The cards whose targets may ask for them to be aimed elsewhere. */
export const PERSONAL: readonly CardNumber[] = [8, 9, 30, 31];

const writeBan: Special = { asks: 'ban', apply: enters('ban', theActors) };

const takeFrom = (from: SeatId): Special => ({
  asks: 'card',
  needs: (room) => holders(room).includes(from),
  apply(court, { me, picked }, ctx) {
    const card = need(picked, 'a card to keep');
    moveCard(court, card, me, ctx);
    court.traces.push({ did: 'move', card, from, to: me });
    ctx.emit({ type: 'took', by: me, from }, everyone);
    ctx.emit({ type: 'card-moved', card, from, to: me }, only([me, from], 'end'));
  },
});

export const specialOf = (card: CardNumber | undefined): Special =>
  need(SPECIALS[card ?? 0], `a Special for card ${card}`);

/** The choice that the table is waiting for. */
export function pendingSpecial({ step, current }: Room): Special | undefined {
  if (step.kind !== 'special') return undefined;
  if (step.stage === 'take') return takeFrom(step.from);
  return step.stage === 'ban' ? writeBan : specialOf(current?.card);
}

export const isPossible = (room: Room, me: SeatId, { among, pair, needs }: Special): boolean =>
  (needs?.(room, me) ?? true) && (!among || among(room, me).length >= (pair ? 2 : 1));

export const hasChoice = (room: Room, me: SeatId, special: Special): boolean =>
  isPossible(room, me, special) && Boolean(special.asks || (special.among?.(room, me).length ?? 0) > 1);

/** Whether choices that were made ahead can still be carried out. */
export function isStillLegal(room: Room, me: SeatId, { card, targets, picked }: Aim): boolean {
  const among = specialOf(card).among?.(room, me) ?? [];
  const isOwed = picked === undefined || obligationsOn(room, me).some(({ id }) => id === picked);
  return isOwed && targets.every((seat) => among.includes(seat));
}

export function applySpecial(court: Court, special: Special, use: Use, ctx: Ctx): Choosing | undefined {
  if (use.said) ctx.emit({ type: 'spoke', seat: use.me, words: use.said }, everyone);
  return special.apply(court, use, ctx);
}

const canBeSentOut = (room: Room, seat: SeatId): boolean => !exileOf(room, seat) && !isLastInRoom(room, seat);

const POWERS: Partial<Record<Term, Special>> = {
  dismissal: {
    among: (room, me) => otherPlayers(room, me).filter((seat) => canBeSentOut(room, seat)),
    apply: enters('absence'),
  },
  advocate: { among: otherPlayers, asks: 'accuser', apply: enters('defence') },
  accusation: { among: otherPlayers, asks: 'accusation', apply: enters('admission') },
  provocation: { among: otherPlayers, pair: true, apply: enters('quarrel') },
};

/** What using a held power does. Card 7's is not among them: it uses itself. */
export const powerOf = (entry: Entry): Special | undefined =>
  entry.term === 'second-aim' ? specialOf(entry.card) : POWERS[entry.term];

export const powersHeldBy = (room: Room, seat: SeatId): Entry[] =>
  room.ledger.filter((entry) => entry.by === seat && powerOf(entry));
