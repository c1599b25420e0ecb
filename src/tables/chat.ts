import { everyone, player, quietly, speech } from '../engine/index.ts';
import { type LineKind, ONLY_A_PICTURE } from '../engine/line.ts';
import { isRefusal } from '../engine/refusal.ts';
import { prose, storedIdOf, userText } from '../engine/user-text.ts';
import { tidy } from '../engine/value.ts';
import { followPictures, type PostedPicture } from './chat-pictures.ts';
import { type Actor, type NameOf, type Result, unlessPlayer, unlessPlaying, unlessUnderWay } from './guards.ts';
import { countSpeech } from './moves.ts';
import { followInQuotes } from './quotes.ts';
import type { TableService } from './service.ts';
import { refused } from './text/refusals.ts';
import { notePlayed } from './time/absence.ts';
import type { TableTransaction } from './transaction.ts';

export interface ChatMessage {
  readonly messageId: string;
  readonly authorId: string;
  /** When it was sent, on the wall clock. */
  readonly at: number;
  readonly text: string;
  readonly mentioned: NameOf;
  readonly pictures: readonly PostedPicture[];
  /** The id of the message that it answers. */
  readonly repliesTo?: string;
  /** The name that a proxy bot posted it under. */
  readonly speaker?: string;
}

const ASIDES = [
  // A line that begins with an aside goes whole, through the line on which the aside closes.
  /^ *(?:\(\([\s\S]*?\)\)|\(\(|\/\/).*\n?/gm,
  // One that is never closed runs to the end of its line. ":((" is a face.
  / *(?<![:;=])\(\((?:[\s\S]*?\)\)+|(?<=\s\(\().*)/g,
];

/** What is left of a message without the parts that are out of character. */
export function inCharacter(text: string): string {
  const left = ASIDES.reduce((rest, aside) => rest.replace(aside, ''), tidy(text, 'many'));
  return tidy(left, 'many');
}

/** What the log holds of a message. A picture that comes with nothing but an aside is one too. */
export const loggedText = ({ text, pictures }: ChatMessage): string =>
  pictures.length > 0 && tidy(text, 'many') === '' ? ONLY_A_PICTURE : inCharacter(text);

/** The entry of a recorded message. For one of the bot's, that of its last speech or story, or else its last. */
function entryOf({ store, id }: TableTransaction, messageId: string): number | undefined {
  const [chat, posted] = [store.chat.get(messageId), store.postedMessages.get(messageId)];
  if ((chat ?? posted)?.tableId !== id) return undefined;
  const entries = posted?.entries.flatMap((seq) => store.archive.entries(id, seq - 1, seq)) ?? [];
  const lastOf = (wanted: LineKind) => entries.findLast(({ kind }) => kind === wanted);
  return (chat ?? lastOf('speech') ?? lastOf('story') ?? entries.at(-1))?.seq;
}

function record(tx: TableTransaction, message: ChatMessage): Result {
  const { messageId, authorId } = message;
  const seat = tx.seatOf(authorId)?.seat;
  const kept = loggedText(message);
  if (!seat || tx.refuseLatecomer(seat)) return refused('not-a-player');
  if (kept === '') return refused('out-of-character');
  if (tx.store.chat.get(messageId)) return refused('already-logged');
  // The channel has seen it, even if its author's character has no voice, or only a private one.
  const voice = tx.game.voice(tx.seen(seat), seat);
  // The message shows who wrote it, so a character's name in the log would tell a class who plays whom.
  const own = isRefusal(voice) || voice.to.to !== 'all' || tx.game.shieldsPlayers ? player(seat) : voice.name;
  const speaker = message.speaker ? tx.keep(userText(tidy(message.speaker, 'one')), authorId) : own;
  tx.mentioned = message.mentioned;
  const words = tx.keep(prose(kept), authorId);
  const wordsId = storedIdOf(words);
  tx.tell({ ...speech(speaker, words, isRefusal(voice) ? undefined : voice.scene), kind: 'chat' }, quietly(everyone), {
    seat,
  });
  notePlayed(tx, seat);
  const repliesTo = (message.repliesTo && entryOf(tx, message.repliesTo)) || null;
  const recorded = { messageId, tableId: tx.id, seq: tx.record.lastEntry, wordsId, repliesTo };
  tx.store.chat.add(recorded);
  if (message.pictures.length > 0) followPictures(tx.store, recorded, message.pictures);
  return undefined;
}

/** An ordinary message has been sent. A pause is the safety tool, so what is said during one is never recorded. */
export function recordChat(service: TableService, channelId: string, message: ChatMessage): void {
  const table = service.canReadChat ? service.latestIn(channelId) : undefined;
  if (table?.record.status !== 'playing' || !table.record.recordsChat || !table.seatOf(message.authorId)) return;
  service.change(table.id, (tx) => {
    const why = unlessPlaying(tx) ?? record(tx, message);
    if (!why && message.text !== '') countSpeech(tx, message.authorId);
    return why;
  });
}

/** A player asks for a message to be kept. */
export function addToLog(tx: TableTransaction, actor: Actor, message: ChatMessage): Result {
  const why = unlessUnderWay(tx) ?? unlessPlayer(tx, actor.id);
  if (why) return why;
  const pauses = tx.record.pauses ?? [];
  if (pauses.some(({ from, to = message.at }) => from <= message.at && message.at <= to))
    return refused('said-in-a-pause');
  if (message.authorId === actor.id) return record(tx, message);
  const seat = tx.seatOf(message.authorId)?.seat;
  if (seat && message.at < tx.store.history.playingSince(tx.id, seat)) return refused('said-before-playing');
  return tx.record.recordsChat ? record(tx, message) : refused('not-yours');
}

export const tablesWithWords = ({ store }: TableService, endedAfter: number) =>
  store.archive.tablesWithWords(endedAfter);

export const latestWords = ({ store }: TableService, tableId: number, most: number) =>
  store.archive.latestWords(tableId, most);

/**
 * A message has been edited, or with no `edited` deleted. Its entry follows, even after the game. Someone who has been
 * removed can put no new words in the log, so their edit takes the line out.
 */
export function followEdit(service: TableService, messageId: string, edited?: ChatMessage): void {
  const { store } = service;
  const recorded = store.chat.get(messageId);
  if (!recorded) return;
  service.change(recorded.tableId, (tx) => {
    const mayWrite = edited && store.admissions.exclusionOf(tx.record, edited.authorId) !== 'removed';
    const kept = mayWrite ? loggedText(edited) : '';
    followPictures(store, recorded, edited && kept !== '' ? edited.pictures : []);
    store.userText.rewrite(recorded.wordsId, kept, (id) => edited?.mentioned(id));
    if (kept === '') store.chat.remove(recorded);
    else store.lineEdits.markEdited(recorded);
    store.search.invalidate(recorded);
    followInQuotes(tx, recorded.wordsId, kept === '' ? 'deleted' : 'edited');
  });
}

/** A message's words are as they were, but it may have lost a picture. */
export function followPicturesOf({ store }: TableService, { messageId, pictures }: ChatMessage): void {
  const recorded = store.chat.get(messageId);
  if (recorded) store.transaction(() => followPictures(store, recorded, pictures));
}
