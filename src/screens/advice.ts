import { isAction } from '../engine/action.ts';
import { compact, italic, type Phrase, type SeatId } from '../engine/index.ts';
import type { CheckedMove } from '../tables/moves.ts';
import type { Table } from '../tables/table.ts';

/** For an awaited player's private step: how to answer well and, the first time that they ever meet it, the rule. */
export function adviceFor(table: Table, seat: SeatId): Phrase[] {
  const { game, record, store } = table;
  const prompt = record.status === 'playing' ? table.promptFor(seat) : undefined;
  const { userId } = table.seat(seat);
  if (!userId || !prompt?.waitingOn.includes(seat)) return [];
  const gist = game.help[prompt.topic]?.gist;
  return compact([table.view(seat).tip, gist && store.lessons.teach(userId, game.id, prompt.topic) && italic(gist)]);
}

/** The same, while a move that answers the prompt is being filled in. */
export const adviceOn = ({ table, seat, command }: CheckedMove): Phrase[] =>
  isAction(command) && !command.anytime ? adviceFor(table, seat) : [];
