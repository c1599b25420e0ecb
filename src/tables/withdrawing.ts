import { type Command, isAction } from '../engine/action.ts';
import { type Args, isMenu } from '../engine/args.ts';
import { commandOf } from '../engine/game.ts';
import { only, quietly, type SeatId } from '../engine/index.ts';
import { unseal, userTextsIn } from '../engine/user-text.ts';
import { publicRepeatsOf } from '../engine/withdrawal.ts';
import type { Entry } from '../store/history.ts';
import type { Intent } from './drafts.ts';
import type { Result } from './guards.ts';
import { takeOutOfChannel } from './quotes.ts';
import type { Table } from './table.ts';
import { refused } from './text/refusals.ts';
import type { TableTransaction } from './transaction.ts';

// Words are their author's to withdraw, whatever has become of their seat or of the game. Rules know only seats.

const withdrawalOf = (command: Command | undefined) => (command && isAction(command) ? command.withdraws : undefined);

/** The public entries that hold the words which a person has chosen to withdraw. */
function entriesChosen({ store, id }: Table, userId: string, command: Command | undefined, args: Args): Entry[] {
  const withdrawal = withdrawalOf(command);
  if (!withdrawal) return [];
  const isOwn = (event: unknown) => userTextsIn(event).some((words) => store.userText.authorOf(words) === userId);
  return publicRepeatsOf(store.history.entries(id), (event) => withdrawal.isChosen(event, args) && isOwn(event));
}

export const hasWordsToWithdraw = (table: Table, userId: string, command: Command | undefined): boolean =>
  entriesChosen(table, userId, command, {}).length > 0;

/** The seats that read other people's private words. With no state to say which, the host's stands for them. */
const reservedSeats = (table: Table): SeatId[] =>
  table.seats
    .filter(({ seat, userId }) => (table.isReadable ? table.isReserved(seat) : userId === table.record.hostId))
    .map(({ seat }) => seat);

/** Leaves the chosen words to their author and the reserved seats. It says whether any were still public. */
export function withdrawWords(tx: TableTransaction, userId: string, command: Command | undefined, args: Args): boolean {
  const entries = entriesChosen(tx, userId, command, args);
  if (entries.length === 0) return false;
  const tenures = tx.store.archive.tenuresOf(userId).filter(({ tableId }) => tableId === tx.id);
  const reserved = reservedSeats(tx);
  for (const { id, seq } of entries) {
    const held = tenures.filter(({ after, lastEntry }) => after < seq && seq <= (lastEntry ?? seq));
    tx.store.history.setAudience(id, quietly(only([...held.map(({ seat }) => seat), ...reserved], 'never')));
  }
  takeOutOfChannel(tx, entries);
  if (tx.isReadable) {
    const withdrawn = new Set(entries.flatMap(({ event }) => userTextsIn(event).map(unseal)));
    withdrawalOf(command)?.drop(tx.match.state, (words) => withdrawn.has(unseal(words)));
    tx.saveMatch();
    // An earlier state may have the words waiting to be posted.
    tx.forbidUndo();
  }
  return true;
}

/** Whether the rules can take no move from a person: they have no seat, or the game has no state. */
export const isOutsideRules = (table: Table, userId: string): boolean => !table.seatOf(userId) || !table.isReadable;

/** Whether this is a withdrawal that the rules would refuse, and that the table must answer for itself. */
export function withdrawsOutsideRules(table: Table, userId: string, { action }: Intent): boolean {
  const command = commandOf(table.game, action);
  if (!command || !withdrawalOf(command) || !table.hasBegun) return false;
  const seat = table.seatOf(userId)?.seat;
  if (!seat) return table.hasLeft(userId);
  if (!table.isReadable) return true;
  // A student may have become a teacher, or be back at the door.
  return command.refuse(table.seen(seat), seat, {}) !== undefined && hasWordsToWithdraw(table, userId, command);
}

export function withdrawOutsideRules(tx: TableTransaction, userId: string, { action, input }: Intent): Result {
  const command = commandOf(tx.game, action);
  const [menu] =
    Object.entries(command?.args ?? {}).find(([name, arg]) => isMenu(arg) && input[name] !== undefined) ?? [];
  if (menu) return refused('option-lapsed', menu);
  return withdrawWords(tx, userId, command, input as Args) ? undefined : refused('nothing-to-withdraw');
}
