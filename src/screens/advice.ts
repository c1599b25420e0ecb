import { isAction } from '../engine/action.ts';
import { compact, italic, type Phrase, type SeatId } from '../engine/index.ts';
import type { CheckedMove } from '../tables/moves.ts';
import type { Table } from '../tables/table.ts';

/** For an awaited player's private step: how to answer well and, the first time that they ever meet it, the rule. */
export function adviceFor(table: Table, seat: SeatId, number?: number | null): Phrase[] {
  const { game, record, store } = table;
  if (record.status !== 'playing') return [];
  const prompt = table.prompts.find((open) => open.number === number) ?? table.promptFor(seat);
  const { userId } = table.seat(seat);
  if (!userId || !prompt.waitingOn.includes(seat)) return [];
  const gist = game.help[prompt.topic]?.gist;
  const { tip, tips } = table.view(seat);
  const advice = prompt.scene ? tips?.[prompt.scene.id] : tip;
  return compact([advice, gist && store.lessons.teach(userId, game.id, prompt.topic) && italic(gist)]);
}

/** The same, while a move that answers the prompt is being filled in. */
export const adviceOn = ({ table, seat, command, prompt }: CheckedMove): Phrase[] =>
  isAction(command) && !command.anytime ? adviceFor(table, seat, prompt) : [];
