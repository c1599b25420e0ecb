import type { Game } from '../../engine/index.ts';
import { actions } from './actions/index.ts';
import type { ActionKey } from './actions/keys.ts';
import type { Event } from './events.ts';
import * as lifecycle from './lifecycle.ts';
import { observe, type PlayerView } from './observe.ts';
import { pictures } from './pictures/index.ts';
import { prompts } from './prompt.ts';
import { type Evening, SEATS } from './state.ts';
import { ABOUT } from './text/about.ts';
import { help } from './text/help.ts';
import { THE_CHAIRMAN } from './text/names.ts';
import { narrate } from './text/narration/index.ts';
import { understudy } from './understudy/index.ts';
import { upgrade } from './upgrade.ts';
import { boardOf } from './view/board.ts';
import { view } from './view/index.ts';

export const whiteDragon: Game<Evening, PlayerView, Event, ActionKey> = {
  id: 'white-dragon',
  format: 2,
  upgrade,
  seats: SEATS,
  ...ABOUT,
  ...lifecycle,
  roles: [THE_CHAIRMAN],
  actions,
  prompts,
  observe,
  view,
  board: boardOf,
  narrate,
  help,
  understudy,
  pictures,
};
