import type { Game } from '../../engine/index.ts';
import { actions } from './actions/index.ts';
import type { ActionKey } from './actions/keys.ts';
import type { Event } from './events.ts';
import { lifecycle } from './lifecycle.ts';
import { observe, type PlayerView } from './observe.ts';
import { pictures } from './pictures/index.ts';
import { prompts } from './prompt.ts';
import type { Court } from './state.ts';
import { about } from './text/about.ts';
import { help } from './text/help.ts';
import { narrate } from './text/narration.ts';
import { understudy } from './understudy/index.ts';
import { upgrade } from './upgrade.ts';
import { board } from './view/board.ts';
import { view } from './view/index.ts';
import { voices } from './voices.ts';

/** Stalin's Story, by Victor Gijsbers (2005), with the rulings that docs/stalins-story.md marks. */
export const stalinsStory: Game<Court, PlayerView, Event, ActionKey> = {
  id: 'stalins-story',
  format: 2,
  upgrade,
  seats: { min: 4, best: 6, max: 8 },
  ...about,
  ...lifecycle,
  ...voices,
  actions,
  prompts,
  observe,
  view,
  board,
  narrate,
  help,
  understudy,
  pictures,
};
