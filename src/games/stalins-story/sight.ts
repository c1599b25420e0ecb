import type { Viewer } from '../../engine/index.ts';
import type { Court, PlayerView } from './court.ts';
import { handOf } from './hands.ts';

export function observe(court: Court, viewer: Viewer): PlayerView {
  const { room } = court;
  if (viewer === 'public') return room;
  const { step } = room;
  const isTaking = step.kind === 'special' && step.stage === 'take' && step.chooser === viewer;
  return {
    ...room,
    own: {
      seat: viewer,
      hand: handOf(court, viewer),
      answer: court.answers[viewer] ?? null,
      glimpse: isTaking ? handOf(court, step.from) : [],
      spared: court.spared.filter(({ owner }) => owner === viewer),
    },
  };
}
