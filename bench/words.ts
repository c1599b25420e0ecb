import type { Game } from '../src/engine/game.ts';
import { SECOND } from '../src/engine/time.ts';
import { type Script, type Step, scriptOf } from './script.ts';

/** At a live table. */
export const BETWEEN_MOVES = 20 * SECOND;

const WORDS = 'I pull my coat tighter, and say nothing of what I saw by the river.';

/** The names of the arguments in which a move takes a player's prose. */
const proseIn = (game: Game, action: string): string[] =>
  Object.entries(game.actions[action]?.args ?? {}).flatMap(([name, arg]) =>
    arg.kind === 'text' && arg.max > 100 ? name : [],
  );

export const hasWords = (game: Game, { action, input }: Step): boolean =>
  proseIn(game, action).some((name) => name in input);

/** A game in which every move that can have words has them. */
export function scriptWithWords(game: Game, seed: string): Script {
  const move: Game['understudy']['move'] = (seen, seat, random) => {
    const { action, args = {} } = game.understudy.move(seen, seat, random);
    const words = Object.fromEntries(proseIn(game, action).map((name) => [name, WORDS]));
    return { action, args: { ...words, ...args } };
  };
  return { ...scriptOf({ ...game, understudy: { ...game.understudy, move } }, game.seats.best, seed), game };
}
