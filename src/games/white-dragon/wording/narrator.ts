import type { Line } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import type { Village } from '../village.ts';

/** The wording of each of these events. `turn` counts up, for `vary`. */
export type Narrator<Some extends Event> = {
  readonly [Type in Some['type']]: (event: Some & { type: Type }, village: Village, turn: number) => Line;
};
