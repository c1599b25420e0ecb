import { everyone } from '../engine/audience.ts';
import { speech } from '../engine/line.ts';
import { isRefusal, type Refusal } from '../engine/refusal.ts';
import { player } from '../engine/text.ts';
import { parseText } from '../engine/value.ts';
import type { Actor } from './actor.ts';
import { unlessOpen } from './guards.ts';
import { refused } from './refusals.ts';
import type { Sitting } from './sitting.ts';

export const MAX_SPEECH = 1500;

/** Speech is an entry in the log and no move: it has no snapshot, and cannot be undone or go stale. */
export function say(sitting: Sitting, actor: Actor, typed: string): Refusal | undefined {
  const seat = sitting.seatOf(actor.id)?.seat;
  if (!sitting.isOpen || !seat) return unlessOpen(sitting) ?? refused('not-seated');
  const voice = sitting.hasBegun ? sitting.game.voice(sitting.seen(seat), seat) : { name: player(seat), to: everyone };
  if (isRefusal(voice)) return voice;
  const words = parseText(typed, 'text', MAX_SPEECH);
  if (isRefusal(words)) return words;
  sitting.post.manner = 'speech';
  sitting.tell(speech(voice.name, sitting.keep(words.value, actor.id)), voice.to, { seat });
  return undefined;
}
