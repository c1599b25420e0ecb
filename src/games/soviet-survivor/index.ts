import type { Game } from '../../engine/index.ts';
import { actions } from './actions/index.ts';
import type { ActionKey } from './actions/keys.ts';
import type { Event } from './events.ts';
import {
  characters,
  isReserved,
  onDeadline,
  onErasure,
  onJoin,
  onLeave,
  outcome,
  parts,
  refuseLatecomer,
  refuseLeave,
  setup,
  voice,
} from './lifecycle.ts';
import { observe, type PlayerView } from './observe.ts';
import { pictures } from './pictures/index.ts';
import { prompts } from './prompt.ts';
import { MOST_STUDENTS, SPARE_SEATS } from './rules/enrolment.ts';
import { keepersOf } from './rules/notices.ts';
import type { Classroom } from './state.ts';
import { ABOUT } from './text/about.ts';
import { help } from './text/help.ts';
import { narrate } from './text/narration.ts';
import { understudy } from './understudy/index.ts';
import { boardOf } from './view/board.ts';
import { view } from './view/index.ts';

export const sovietSurvivor: Game<Classroom, PlayerView, Event, ActionKey> = {
  id: 'soviet-survivor',
  ...ABOUT,
  seats: { min: 2, best: 7, max: 1 + MOST_STUDENTS + SPARE_SEATS },
  actions,
  help,
  understudy,
  pictures,
  format: 1,
  shieldsPlayers: true,
  lastWords: 'write',
  observe,
  view,
  board: boardOf,
  narrate,
  prompts,
  setup,
  outcome,
  voice,
  parts,
  characters,
  isReserved,
  refuseLatecomer,
  refuseLeave,
  onLeave,
  onJoin,
  onErasure,
  keepersOf,
  onDeadline,
};
