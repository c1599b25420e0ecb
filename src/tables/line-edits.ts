import { MAX_WORDS } from '../engine/index.ts';
import { isSpeech, type ShownLine } from '../engine/line.ts';
import { isRefusal, type Refusal } from '../engine/refusal.ts';
import { DELETED, seal, unseal, userText, userTextsIn } from '../engine/user-text.ts';
import { parseText } from '../engine/value.ts';
import type { PostedMessage } from '../store/posted-messages.ts';
import type { Actor, Result } from './guards.ts';
import { apply } from './moves.ts';
import { followInQuotes, rewritePost, wordsIdOf } from './quotes.ts';
import type { TableService } from './service.ts';
import type { Table } from './table.ts';
import { refused } from './text/refusals.ts';
import type { TableTransaction } from './transaction.ts';

// Speech can be changed after it has been posted. Other words are part of a move, which only an undo takes back.

export interface OwnLine {
  readonly message: PostedMessage;
  /** All the messages of its post, and all that they say. */
  readonly messageIds: readonly string[];
  readonly lines: readonly ShownLine[];
  readonly line: ShownLine;
  readonly wordsId: number;
  readonly text: string;
}

export function tableOfMessage(service: TableService, messageId: string): Table | undefined {
  const message = service.store.postedMessages.get(messageId);
  return message && service.table(message.tableId);
}

/** A person's last line of speech in a message. */
export function ownLineIn({ store }: Table, userId: string, messageId: string): OwnLine | Refusal {
  const message = store.postedMessages.get(messageId);
  const lines = message?.lines ?? [];
  const line = lines.findLast((each) => isSpeech(each) && store.lineEdits.authorOf(wordsIdOf(each) ?? 0) === userId);
  const wordsId = line && wordsIdOf(line);
  if (!message || !line || !wordsId) return refused('no-own-line');
  const messageIds = store.postedMessages.withSameLines(message);
  return { message, messageIds, lines, line, wordsId, text: store.userText.read(seal(wordsId)) };
}

function rewrite({ store, id, nameOf }: TableTransaction, wordsId: number, text: string): void {
  store.userText.rewrite(wordsId, text, nameOf);
  store.lineEdits.showing(id, wordsId).forEach(store.search.invalidate);
}

/** `fits` says whether lines can be shown in so many messages, since none can be put in among older ones. */
export function editLine(
  tx: TableTransaction,
  actor: Actor,
  { messageId, typed }: { readonly messageId: string; readonly typed: string },
  fits: (lines: readonly ShownLine[], messages: number) => boolean,
): Result {
  const own = ownLineIn(tx, actor.id, messageId);
  if (isRefusal(own)) return own;
  if (tx.store.admissions.exclusionOf(tx.record, actor.id) === 'removed') return refused('removed');
  const words = parseText(typed, 'line', MAX_WORDS);
  if (isRefusal(words)) return words;
  const { messageIds, lines, line, wordsId } = own;
  rewrite(tx, wordsId, String(unseal(words.value)));
  if (!fits(lines, messageIds.length)) return refused('edit-too-long');
  if (line.entry !== undefined) tx.store.lineEdits.markEdited({ tableId: tx.id, seq: line.entry });
  tx.queue({ type: 'rewrite', messageIds, lines });
  followInQuotes(tx, wordsId, 'edited', messageIds);
  return undefined;
}

export function deleteLine(tx: TableTransaction, actor: Actor, messageId: string): Result {
  const own = ownLineIn(tx, actor.id, messageId);
  if (isRefusal(own)) return own;
  erase(tx, own, [own.line]);
  return undefined;
}

export const forgetMessage = ({ store }: Table, messageId: string): void => store.postedMessages.remove(messageId);

/** Clearing a channel after a game is tidying, so then only messages that are deleted one by one leave the log. */
export function followDeletions(service: TableService, messageIds: readonly string[]): void {
  const { postedMessages } = service.store;
  for (const messageId of messageIds) {
    const message = postedMessages.get(messageId);
    const lines = message?.lines?.some(isSpeech) && message.lines;
    if (message && !lines) postedMessages.remove(messageId);
    if (!message || !lines) continue;
    service.change(message.tableId, (tx) => {
      const others = postedMessages.withSameLines(message).filter((id) => !messageIds.includes(id));
      forgetMessage(tx, messageId);
      if (tx.isOpen || messageIds.length === 1) erase(tx, { messageIds: others, lines }, lines.filter(isSpeech));
    });
  }
}

function erase(tx: TableTransaction, post: Pick<OwnLine, 'messageIds' | 'lines'>, erased: readonly ShownLine[]): void {
  const { store, id: tableId } = tx;
  for (const line of erased) {
    if (line.entry !== undefined) {
      store.lineEdits.removeEntry({ tableId, seq: line.entry });
      store.search.invalidate({ tableId, seq: line.entry });
    }
    const wordsId = wordsIdOf(line);
    const authorId = wordsId && store.lineEdits.authorOf(wordsId);
    if (!wordsId || !authorId) continue;
    // A line that a student has shared stays in their own record.
    const copy = (): number => Number(unseal(tx.keep(userText(store.userText.read(seal(wordsId))), authorId)));
    store.lineEdits.detachPrivate(tableId, wordsId, copy);
    rewrite(tx, wordsId, DELETED);
    followInQuotes(tx, wordsId, 'deleted', post.messageIds);
  }
  rewritePost(
    tx,
    post.messageIds,
    post.lines.filter((line) => !erased.includes(line)),
  );
  dropDeletedWords(tx);
}

/** Lets the game end whatever still rests on words that have been deleted. */
export function dropDeletedWords(tx: TableTransaction): void {
  if (!tx.isUnderWay || !tx.game.onErasure) return;
  if (userTextsIn(tx.match.state).some((words) => tx.plain(words) === DELETED)) apply(tx, { kind: 'erasure' });
}
