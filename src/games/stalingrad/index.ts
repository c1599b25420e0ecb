// My Charmed Life at Stalingrad, 1942, whose text names no author. Our rulings are marked (R) in docs/stalingrad.md.

import type { Game } from '../../engine/index.ts';
import { actions } from './actions/index.ts';
import type { ActionKey } from './actions/keys.ts';
import type { Event } from './events.ts';
import { lifecycle } from './lifecycle.ts';
import { observe, type PlayerView } from './observe.ts';
import { pictures } from './pictures/index.ts';
import { prompts } from './prompt.ts';
import type { Campaign } from './state.ts';
import { ABOUT } from './text/about.ts';
import { TOPICS } from './text/help.ts';
import { narrate } from './text/narration.ts';
import { understudy } from './understudy/index.ts';
import { boardOf } from './view/board.ts';
import { view } from './view/index.ts';

export const stalingrad: Game<Campaign, PlayerView, Event, ActionKey> = {
  id: 'stalingrad',
  format: 1,
  ...ABOUT,
  ...lifecycle,
  actions,
  prompts,
  observe,
  view,
  board: boardOf,
  narrate,
  help: TOPICS,
  understudy,
  pictures,
};
