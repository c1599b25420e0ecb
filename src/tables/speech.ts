import { everyone, MAX_WORDS, player, type SeatId, type Voice } from '../engine/index.ts';
import { type Line, resolveLine, speech } from '../engine/line.ts';
import { isRefusal, type Refusal } from '../engine/refusal.ts';
import { parseText } from '../engine/value.ts';
import { outdateBook } from './book.ts';
import { type Draft, discardDraft } from './drafts.ts';
import { lastVoiceOf, openEpilogue } from './epilogue.ts';
import type { Actor, Result } from './guards.ts';
import { countSpeech } from './moves.ts';
import { nameOf, personaOf, type Request, readPersona } from './personas.ts';
import type { Table } from './table.ts';
import { refused } from './text/refusals.ts';
import { notePlayed } from './time/absence.ts';
import type { TableTransaction } from './transaction.ts';

export type Speaker = Voice & { readonly seat: SeatId };

interface SayOptions {
  /** Without it, they speak as they last did. */
  readonly as?: Request;
  readonly draft?: Draft;
}

/** The voice that the game gives a person, or why they cannot speak. */
export function usualVoiceOf(table: Table, userId: string): Speaker | Refusal {
  if (!table.isOpen) return lastVoiceOf(table, userId);
  const seat = table.seatOf(userId)?.seat;
  if (!seat) return refused('not-seated');
  const why = table.refuseLatecomer(seat);
  if (why) return why;
  const voice = table.hasBegun ? table.game.voice(table.seen(seat), seat) : { name: player(seat), to: everyone };
  return isRefusal(voice) ? voice : { ...voice, seat };
}

/** The same, under whichever name they have chosen. That changes nothing of who hears them. */
export function voiceOf(table: Table, userId: string): Speaker | Refusal {
  const voice = usualVoiceOf(table, userId);
  if (isRefusal(voice)) return voice;
  const persona = personaOf(table, voice.seat);
  return persona ? { ...voice, name: nameOf(persona) } : voice;
}

/** Speech is an entry in the log and no move: it has no snapshot, and cannot be undone or go stale. A pause is never logged. */
export function say(tx: TableTransaction, actor: Actor, text: string, { as, draft }: SayOptions = {}): Result {
  const voice = usualVoiceOf(tx, actor.id);
  if (isRefusal(voice)) return voice;
  const { seat, to, scene } = voice;
  const words = parseText(text, 'text', MAX_WORDS);
  if (isRefusal(words)) return words;
  const chosen = as ? readPersona(tx, seat, voice.name, as) : (personaOf(tx, seat) ?? null);
  if (isRefusal(chosen)) return chosen;
  if (draft) discardDraft(tx, draft);

  const persona = tx.keep(chosen, actor.id);
  if (as) tx.saveSeat({ ...tx.seat(seat), persona });
  const spoken: Line = {
    ...speech(persona ? nameOf(persona) : voice.name, tx.keep(words.value, actor.id), scene),
    ...(persona && 'bystander' in persona && { isBystander: true }),
  };
  if (!tx.isOpen) openEpilogue(tx);
  outdateBook(tx);
  if (tx.record.status === 'paused') tx.deliver(resolveLine(spoken, tx.textContext), to);
  else tx.tell(spoken, to, { seat });
  if (to.to === 'all') notePlayed(tx, seat);
  if (!countSpeech(tx, actor.id)) tx.post.manner = 'speech';
  return undefined;
}
