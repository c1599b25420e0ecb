import type { Line } from '../../../engine/index.ts';
import type { Seen } from '../court.ts';
import type { Event } from '../events.ts';
import { OVERRIDE_LINES } from './override-lines.ts';
import { SPECIAL_LINES } from './special-lines.ts';
import { TALE_LINES } from './tale-lines.ts';
import type { Tellers } from './teller.ts';

const TELLERS: Tellers<Event> = { ...TALE_LINES, ...SPECIAL_LINES, ...OVERRIDE_LINES };

export function narrate(event: Event, seen: Seen, turn: number): Line {
  const tell = TELLERS[event.type] as (event: Event, seen: Seen, turn: number) => Line;
  return tell(event, seen, turn);
}
