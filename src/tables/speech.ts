import { everyone, MAX_WORDS, player, type SeatId, type Voice } from '../engine/index.ts';
import { resolveLine, speech } from '../engine/line.ts';
import { isRefusal, type Refusal } from '../engine/refusal.ts';
import { parseText } from '../engine/value.ts';
import { type Draft, discardDraft } from './drafts.ts';
import { type Actor, type Result, unlessOpen } from './guards.ts';
import { countSpeech } from './moves.ts';
import type { Table } from './table.ts';
import { refused } from './text/refusals.ts';
import { notePlayed } from './time/absence.ts';
import type { TableTransaction } from './transaction.ts';

/** Under what name and to whom a person would speak, or why they cannot. */
export function voiceOf(table: Table, userId: string): (Voice & { seat: SeatId }) | Refusal {
  const seat = table.seatOf(userId)?.seat;
  if (!table.isOpen || !seat) return unlessOpen(table) ?? refused('not-seated');
  const why = table.refuseLatecomer(seat);
  if (why) return why;
  const voice = table.hasBegun ? table.game.voice(table.seen(seat), seat) : { name: player(seat), to: everyone };
  return isRefusal(voice) ? voice : { ...voice, seat };
}

/** Speech is an entry in the log and no move: it has no snapshot, and cannot be undone or go stale. A pause is never logged. */
export function say(tx: TableTransaction, actor: Actor, typed: string, draft?: Draft): Result {
  const voice = voiceOf(tx, actor.id);
  if (isRefusal(voice)) return voice;
  const words = parseText(typed, 'text', MAX_WORDS);
  if (isRefusal(words)) return words;
  if (draft) discardDraft(tx, draft);
  const spoken = speech(voice.name, tx.keep(words.value, actor.id), voice.scene);
  if (tx.record.status === 'paused') tx.deliver(resolveLine(spoken, tx.textContext), voice.to);
  else tx.tell(spoken, voice.to, { seat: voice.seat });
  if (voice.to.to === 'all') notePlayed(tx, voice.seat);
  if (!countSpeech(tx, actor.id)) tx.post.manner = 'speech';
  return undefined;
}
