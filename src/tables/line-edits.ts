import { compact, MAX_WORDS } from '../engine/index.ts';
import { isSpeech, type ShownLine } from '../engine/line.ts';
import { isRefusal, type Refusal } from '../engine/refusal.ts';
import { DELETED, seal, storedIdOf, unseal, userText, userTextsIn } from '../engine/user-text.ts';
import { parseText } from '../engine/value.ts';
import type { PostedMessage } from '../store/posted-messages.ts';
import type { Actor, Result } from './guards.ts';
import { apply } from './moves.ts';
import { followInQuotes, rewritePost, wordsIdOf } from './quotes.ts';
import type { TableService } from './service.ts';
import type { Table } from './table.ts';
import { refused } from './text/refusals.ts';
import type { TableTransaction } from './transaction.ts';

// Speech can be edited or deleted after it has been posted. Prose inside the bot's own lines can only be deleted.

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

/** The ids of the words that a line published: its speech, or else prose that it was the first to show. */
function publishedIn({ store, id }: Table, line: ShownLine): number[] {
  if (isSpeech(line)) return compact([wordsIdOf(line)]);
  const shown = userTextsIn(line.text).flatMap((words) => (words.isProse ? storedIdOf(words) : []));
  return line.entry ? shown.filter((words) => store.lineEdits.showingPublicly(id, words)[0]?.seq === line.entry) : [];
}

/** A person's last speech in a message, or else their last words there. */
export function ownLineIn(table: Table, userId: string, messageId: string): OwnLine | Refusal {
  const { store } = table;
  const message = store.postedMessages.get(messageId);
  const lines = message?.lines ?? [];
  const own = lines
    .flatMap((line) => publishedIn(table, line).map((wordsId) => ({ line, wordsId })))
    .filter(({ wordsId }) => store.userText.authorOf(seal(wordsId)) === userId);
  const { line, wordsId } = own.findLast((each) => isSpeech(each.line)) ?? own.at(-1) ?? {};
  if (!message || !line || !wordsId) {
    const isQuoted = userTextsIn(lines).some((words) => words.isProse && store.userText.authorOf(words) === userId);
    return refused(isQuoted ? 'only-quoted' : 'no-own-line');
  }
  const messageIds = store.postedMessages.withSameLines(message);
  return { message, messageIds, lines, line, wordsId, text: store.userText.read(seal(wordsId)) };
}

function rewrite({ store, id, nameOf }: TableTransaction, wordsId: number, text: string): void {
  store.userText.rewrite(wordsId, text, nameOf);
  store.lineEdits.showing(id, wordsId).forEach(store.search.invalidate);
}

/** An edit is new words in the channel, so someone whose character may not speak now cannot make one. */
export function unlessMayEdit(table: Table, userId: string, { line }: OwnLine): Refusal | undefined {
  if (!isSpeech(line)) return refused('not-speech');
  const seat = table.isUnderWay ? table.seatOf(userId)?.seat : undefined;
  const voice = seat && table.game.voice(table.seen(seat), seat);
  return isRefusal(voice) ? voice : undefined;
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
  const why = unlessMayEdit(tx, actor.id, own);
  if (why) return why;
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
  erase(tx, own, isSpeech(own.line) ? [own.line] : [], [own.wordsId]);
  return undefined;
}

export const forgetMessage = ({ store }: Table, messageId: string): void => store.postedMessages.remove(messageId);

/** Clearing a channel after a game is tidying, so then only messages that are deleted one by one leave the log. */
export function followDeletions(service: TableService, messageIds: readonly string[]): void {
  const { postedMessages } = service.store;
  for (const messageId of messageIds) {
    const message = postedMessages.get(messageId);
    const lines = message?.lines;
    if (message && !lines) postedMessages.remove(messageId);
    if (!message || !lines) continue;
    service.change(message.tableId, (tx) => {
      const others = postedMessages.withSameLines(message).filter((id) => !messageIds.includes(id));
      forgetMessage(tx, messageId);
      const [speech, words] = [lines.filter(isSpeech), lines.flatMap((line) => publishedIn(tx, line))];
      if ((tx.isOpen || messageIds.length === 1) && speech.length + words.length > 0)
        erase(tx, { messageIds: others, lines }, speech, words);
    });
  }
}

/** Takes lines of speech out of a post and the log, and words out of wherever they are shown. */
function erase(
  tx: TableTransaction,
  post: Pick<OwnLine, 'messageIds' | 'lines'>,
  speech: readonly ShownLine[],
  wordsIds: readonly number[],
): void {
  for (const seq of speech.flatMap(({ entry }) => entry ?? [])) {
    tx.store.lineEdits.removeEntry({ tableId: tx.id, seq });
    tx.store.search.invalidate({ tableId: tx.id, seq });
  }
  for (const wordsId of wordsIds) {
    eraseWords(tx, wordsId);
    followInQuotes(tx, wordsId, 'deleted', post.messageIds);
  }
  const left = post.lines.filter((line) => !speech.includes(line));
  rewritePost(tx, post.messageIds, left);
  dropDeletedWords(tx);
}

/** A record that is private for good keeps its own copy. Words with no author have been forgotten already. */
function eraseWords(tx: TableTransaction, wordsId: number): void {
  const { store, game } = tx;
  const authorId = store.userText.authorOf(seal(wordsId));
  if (!authorId) return;
  for (const { id, event } of store.lineEdits.showingPublicly(tx.id, wordsId)) {
    const keepers = event !== null && tx.isReadable && game.keepersOf?.(tx.match.state, event);
    if (keepers) store.history.setAudience(id, keepers);
  }
  const copy = (): number => storedIdOf(tx.keep(userText(store.userText.read(seal(wordsId))), authorId));
  store.lineEdits.detachPrivate(tx.id, wordsId, copy);
  rewrite(tx, wordsId, DELETED);
}

/** Lets the game end whatever still rests on words that have been deleted. */
export function dropDeletedWords(tx: TableTransaction): void {
  if (!tx.isUnderWay || !tx.game.onErasure) return;
  if (userTextsIn(tx.match.state).some((words) => tx.plain(words) === DELETED)) apply(tx, { kind: 'erasure' });
}
