import { narrateWith } from '../../../engine/index.ts';
import type { PlayerView } from '../court.ts';
import type { Event } from '../events.ts';
import { OVERRIDE_LINES } from './override-lines.ts';
import { SPECIAL_LINES } from './special-lines.ts';
import { TALE_LINES } from './tale-lines.ts';

export const narrate = narrateWith<Event, PlayerView>({ ...TALE_LINES, ...SPECIAL_LINES, ...OVERRIDE_LINES });
