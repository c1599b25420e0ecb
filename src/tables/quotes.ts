import type { ShownLine } from '../engine/line.ts';
import { isUserText, storedIdOf, type UserText, userTextsIn } from '../engine/user-text.ts';
import { withoutIdleTitle } from './recap.ts';
import type { TableRecord } from './table.ts';
import type { TableTransaction } from './transaction.ts';

// The bot's messages follow the words that they show, wherever those are repeated: in a recap, a sequel or a ruling.

/** The id of a line's words, if it is nothing else. */
export function wordsIdOf({ text: [words, more] }: ShownLine): number | undefined {
  return isUserText(words) && !more ? storedIdOf(words) : undefined;
}

const wordsIdsIn = (value: unknown): number[] => userTextsIn(value).map(storedIdOf);

/** A message's lines, if they have words that their author may change, or a subject that the host may remove. */
export function linesToKeep({ subjects }: TableRecord, lines: readonly ShownLine[]): readonly ShownLine[] | null {
  const listed = wordsIdsIn(subjects);
  const mayChange = (words: UserText): boolean => words.isProse || listed.includes(storedIdOf(words));
  return lines.some(({ speaker, text }) => speaker || userTextsIn(text).some(mayChange)) ? lines : null;
}

/** Gives the messages of a post other lines. */
export function rewritePost(
  tx: TableTransaction,
  messageIds: readonly string[],
  lines: readonly ShownLine[],
  at: TableRecord = tx.record,
): void {
  const { postedMessages, outbox } = tx.store;
  const kept = wordsIdsIn(lines);
  for (const message of messageIds.flatMap((id) => postedMessages.get(id) ?? [])) {
    const gone = wordsIdsIn(message.lines).filter((id) => !kept.includes(id));
    const wordsIds = message.wordsIds.filter((id) => !gone.includes(id));
    postedMessages.save({ ...message, lines: linesToKeep(tx.record, lines), wordsIds });
  }
  const live = outbox.liveMessageOf(at.id);
  if (live && messageIds.includes(live.messageId)) outbox.saveLiveMessage({ ...live, lines });
  if (messageIds.length > 0) tx.queue({ type: 'rewrite', messageIds, lines }, at);
}

/** Some words have changed. `own` is the messages that they were said in, which are left to the caller. */
export function followInQuotes(
  tx: TableTransaction,
  wordsId: number,
  change: 'edited' | 'deleted',
  own: readonly string[] = [],
): void {
  for (const { table, messageIds, lines } of tx.store.postedMessages.postsWith(tx.record.seriesId, wordsId)) {
    if (messageIds.some((id) => own.includes(id))) continue;
    const left = lines.filter((line) => change === 'edited' || wordsIdOf(line) !== wordsId);
    rewritePost(tx, messageIds, withoutIdleTitle(left), table);
  }
}

/** Takes withdrawn entries' prose out of the channel, where it was read out or quoted. */
export function takeOutOfChannel(tx: TableTransaction, entries: readonly { readonly event: unknown }[]): void {
  const prose = entries.flatMap(({ event }) => userTextsIn(event)).filter(({ isProse }) => isProse);
  for (const wordsId of new Set(wordsIdsIn(prose))) followInQuotes(tx, wordsId, 'deleted');
}
