import type { Line } from '../../../engine/index.ts';
import type { Seen } from '../court.ts';
import type { Event } from '../events.ts';

/** How each of these events is told. */
export type Tellers<Some extends Event> = {
  readonly [One in Some as One['type']]: (event: One, seen: Seen, turn: number) => Line;
};
