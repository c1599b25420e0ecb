import type { SeatId } from '../../engine/index.ts';
import { others, type Room } from './court.ts';
import { exileOf } from './ledger.ts';
import { enters, type Special, specialOf } from './specials.ts';
import type { Entry, Term } from './terms.ts';
import { isLastInRoom } from './troupe.ts';

const canBeSentOut = (room: Room, seat: SeatId): boolean => !exileOf(room, seat) && !isLastInRoom(room, seat);

const POWERS: Partial<Record<Term, Special>> = {
  dismissal: {
    among: (room, me) => others(room, me).filter((seat) => canBeSentOut(room, seat)),
    apply: enters('absence'),
  },
  advocate: { among: others, asks: 'accuser', apply: enters('defence') },
  accusation: { among: others, asks: 'accusation', apply: enters('admission') },
  provocation: { among: others, pair: true, apply: enters('quarrel') },
};

/** What using a held power does. Card 7's is not among them: it uses itself. */
export const powerOf = (entry: Entry): Special | undefined =>
  entry.term === 'second-aim' ? specialOf(entry.card) : POWERS[entry.term];

export const powersHeldBy = (room: Room, seat: SeatId): Entry[] =>
  room.ledger.filter((entry) => entry.by === seat && powerOf(entry));
