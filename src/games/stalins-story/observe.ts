import type { SeatId, Viewer } from '../../engine/index.ts';
import type { CardNumber } from './rules/cards.ts';
import { handOf } from './rules/hands.ts';
import type { Aim, Answer, Court, Preference, Room } from './state.ts';

export interface Own {
  readonly seat: SeatId;
  readonly hand: readonly CardNumber[];
  readonly answer: Answer | null;
  readonly aim: Aim | null;
  readonly hasLastPlea: boolean;
  /** Stalin's alone. */
  readonly preference: Preference | null;
  /** The hand from which card 5 lets this seat take. */
  readonly glimpse: readonly CardNumber[];
  readonly spared: Court['spared'];
}

export interface PlayerView extends Room {
  /** Absent from the public view. */
  readonly own?: Own;
}

export function observe(court: Court, viewer: Viewer): PlayerView {
  const { room } = court;
  if (viewer === 'public') return room;
  const { step } = room;
  const isTaking = step.kind === 'special' && step.stage === 'take' && step.chooser === viewer;
  return {
    own: {
      seat: viewer,
      hand: handOf(court, viewer),
      answer: court.answers[viewer] ?? null,
      aim: court.aims[viewer] ?? null,
      hasLastPlea: court.lastPleas[viewer] !== undefined,
      preference: viewer === room.stalin ? court.preference : null,
      glimpse: isTaking ? handOf(court, step.from) : [],
      spared: court.spared.filter(({ owner }) => owner === viewer),
    },
    ...room,
  };
}
