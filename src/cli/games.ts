import type { Game } from '../engine/game.ts';
import { sovietSurvivor } from '../games/soviet-survivor/index.ts';
import { stalingrad } from '../games/stalingrad/index.ts';
import { stalinsStory } from '../games/stalins-story/index.ts';
import { whiteDragon } from '../games/white-dragon/index.ts';

/** The only place that lists the games. */
export const GAMES: readonly Game[] = [whiteDragon, stalinsStory, stalingrad, sovietSurvivor];
