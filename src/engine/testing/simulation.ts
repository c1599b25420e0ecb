import type { Game, Outcome, Understudy } from '../game.ts';
import { randomChoice } from '../legal.ts';
import { need } from '../need.ts';
import type { Random } from '../random.ts';
import type { SeatId } from '../seat.ts';
import { SECOND } from '../time.ts';
import type { InMemoryTable } from './in-memory-table.ts';

const MOST_MOVES = 50_000;
const THINKING_TIME = 20 * SECOND;

/** A player who picks any legal move. */
export const randomPlayer = <PlayerView>(game: Game<unknown, PlayerView>): Understudy<PlayerView> => ({
  move: (seen, me, random) => need(randomChoice(game, seen, me, random), `a legal move for ${me}`),
});

export interface Cast<PlayerView> {
  /** The game's own understudy by default. */
  playerOf?(seat: SeatId): Understudy<PlayerView>;
  /** Called once for each new prompt, before anyone answers it. */
  onPrompt?(): void;
}

/** Plays a rehearsal to its end, in the order that the host gives understudies their turns. */
export function playOut<State, PlayerView, Event>(
  table: InMemoryTable<State, PlayerView, Event>,
  random: Random,
  { playerOf = () => table.game.understudy, onPrompt }: Cast<PlayerView> = {},
): Outcome {
  let promptKey: string | undefined;
  let unasked: SeatId[] = [];
  for (;;) {
    const { outcome } = table;
    if (outcome) return outcome;
    if (table.moves > MOST_MOVES) throw new Error(`${table.game.id} stalled at ${table.prompt.key}`);
    const key = table.prompts.map((prompt) => `${prompt.scene?.id} ${prompt.key}`).join();
    const waitingOn = table.prompts.flatMap((prompt) => prompt.waitingOn);
    if (key !== promptKey) {
      promptKey = key;
      unasked = [...table.seats];
      onPrompt?.();
    }

    const onlooker = unasked.shift();
    if (onlooker === undefined) {
      const seat = need(waitingOn[0], `someone to wait on at ${key}`);
      const { action, args } = playerOf(seat).move(table.seen(seat), seat, random);
      table.act(seat, action, args);
      table.wait(Math.ceil(THINKING_TIME / waitingOn.length));
    } else if (table.seats.includes(onlooker)) {
      const aside = playerOf(onlooker).aside?.(table.seen(onlooker), onlooker, random);
      if (aside && 'say' in aside) table.say(onlooker, aside.say);
      else if (aside) table.act(onlooker, aside.action, aside.args);
    }
  }
}
