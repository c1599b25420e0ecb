import { isAction } from '../engine/action.ts';
import { commandOf } from '../engine/game.ts';
import type { ShownLine } from '../engine/line.ts';
import { seal, unseal, userTextsIn } from '../engine/user-text.ts';
import { linesToKeep } from './quotes.ts';
import type { TableService } from './service.ts';
import type { Table } from './table.ts';

// Who wrote the words in the bot's messages.

/** Some words, with their author unless that is kept from whoever asks, or the author has been forgotten. */
export interface Credit {
  readonly text: string;
  readonly author:
    | { readonly userId: string; readonly name: string | undefined }
    | 'secret'
    | 'forgotten'
    | 'unrecorded';
}

/** `shown` is all that the message was drawn from. */
export function notePosted(
  { store, id, record }: Table,
  { holdsLines, ...message }: { readonly messageId: string; readonly part: number; readonly holdsLines: boolean },
  shown: { readonly lines?: readonly ShownLine[] },
): void {
  const contents = userTextsIn(shown).map(unseal);
  const wordsIds = new Set(contents.filter((content) => typeof content === 'number'));
  const entries = shown.lines?.flatMap(({ entry }) => entry ?? []) ?? [];
  const lines = holdsLines ? linesToKeep(record, shown.lines ?? []) : null;
  store.postedMessages.save({ tableId: id, entries, lines, wordsIds: [...wordsIds], ...message });
}

/** Undefined for a message of which there is no record. A moderator is told every author, and of players' names too. */
export function creditsFor(
  service: TableService,
  messageId: string,
  asker: { readonly userId: string; readonly isModerator: boolean },
): Credit[] | undefined {
  const { postedMessages } = service.store;
  const message = postedMessages.get(messageId);
  const table = message && service.table(message.tableId);
  if (!table) return undefined;
  const holders = [...table.departures, ...table.allSeats];

  const isSecret = (action: string | undefined): boolean => {
    if (action === undefined) return table.game.shieldsPlayers === true;
    const command = commandOf(table.game, action);
    return !command || !isAction(command) || command.reply === 'private';
  };
  return postedMessages.wordsIn(message).flatMap((words): Credit | [] => {
    const { id, authorId: userId } = words;
    const text = table.unmarked({ ...seal(id), isProse: true });
    if (userId === null) return { text, author: words.text === null ? 'forgotten' : 'unrecorded' };
    const held = holders.findLast((holder) => holder.userId === userId)?.name;
    const author = { userId, name: held && table.plain(held) };
    if (asker.isModerator) return { text, author };
    if (held?.some((part) => typeof part !== 'string' && unseal(part) === id)) return [];
    return {
      text,
      author: userId !== asker.userId && isSecret(postedMessages.actionThatWrote(words)) ? 'secret' : author,
    };
  });
}
