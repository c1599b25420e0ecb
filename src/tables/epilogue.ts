import { DAY, type Duration, everyone, line, player, quietly, type SeatId, type Voice } from '../engine/index.ts';
import { isRefusal, type Refusal } from '../engine/refusal.ts';
import { charactersAt } from './characters.ts';
import type { Table } from './table.ts';
import { refused } from './text/refusals.ts';
import { EPILOGUE, unspoken } from './text/speech.ts';
import type { TableTransaction } from './transaction.ts';

const TIME_FOR_LAST_WORDS: Duration = 7 * DAY;

export const takesLastWords = ({ record, store, now }: Table): boolean =>
  record.status === 'finished' &&
  now < (record.endedAt ?? 0) + TIME_FOR_LAST_WORDS &&
  store.tables.latestIn(record.channelId)?.id === record.id;

/** The seat that the rules took out of the game while a person held it. One who left, or was removed, has none. */
const seatPutOut = (table: Table, userId: string): SeatId | undefined =>
  table.departures.find((left) => left.userId === userId && left.isFinal && table.seat(left.seat).occupancy === 'gone')
    ?.seat;

/** A person's voice once the table has closed. No order of the game's keeps them silent any longer. */
export function lastVoiceOf(table: Table, userId: string): (Voice & { seat: SeatId }) | Refusal {
  const { game } = table;
  if (!takesLastWords(table)) return refused('over');
  const ownWay = game.lastWords && game.actions[game.lastWords];
  if (ownWay) return unspoken('own-last-words', ownWay.command);
  const seat = table.seatOf(userId)?.seat ?? seatPutOut(table, userId);
  if (!seat) return unspoken('not-at-the-end');
  const voice = game.voice(table.seen(seat), seat);
  if (!isRefusal(voice)) return { seat, name: voice.name, to: voice.to };
  return { seat, name: charactersAt(table).find((each) => each.seat === seat)?.name ?? player(seat), to: everyone };
}

/** Heads the first last words in the log. The channel needs no heading. */
export function openEpilogue(tx: TableTransaction): void {
  if (tx.store.history.outsideMoves(tx.id, 'chapter', 0).length === 0)
    tx.tell(line('chapter', EPILOGUE), quietly(everyone));
}
