import { everyone, quietly } from '../engine/audience.ts';
import { speech } from '../engine/line.ts';
import { isRefusal, type Refusal, refusals } from '../engine/refusal.ts';
import { command, player, t } from '../engine/text.ts';
import { tidy } from '../engine/value.ts';
import { said, unseal } from '../engine/words.ts';
import type { Actor } from './actor.ts';
import { unlessUnderWay } from './guards.ts';
import type { Host } from './host.ts';
import { refused } from './refusals.ts';
import type { Sitting } from './sitting.ts';

export interface Remark {
  readonly messageId: string;
  readonly authorId: string;
  readonly text: string;
}

const declined = refusals({
  'not-a-player': () => 'Only the messages of people who are seated at this table go into its log.',
  'not-yours': () => 'The host has switched off recording chat, so players may add only their own messages.',
  'out-of-character': () =>
    t`That message has no words in character: lines that begin with (( or // are left out. Try ${command('say')}.`,
  'already-logged': () => 'That message is in the log already.',
});

/** What is left of a message without its lines that are out of character. */
export const inCharacter = (text: string): string =>
  tidy(tidy(text, 'many').replace(/^ *(?:\(\(|\/\/).*\n?/gm, ''), 'many');

function record(sitting: Sitting, { messageId, authorId, text }: Remark): Refusal | undefined {
  const seat = sitting.seatOf(authorId)?.seat;
  const kept = inCharacter(text);
  if (!seat) return declined('not-a-player');
  if (kept === '') return declined('out-of-character');
  if (sitting.store.chat.get(messageId)) return declined('already-logged');
  // The channel has seen it, even if its author's character has no voice, or only a private one.
  const voice = sitting.game.voice(sitting.seen(seat), seat);
  const speaker = isRefusal(voice) || voice.to.to !== 'all' ? player(seat) : voice.name;
  const words = sitting.keep(said(kept), authorId);
  sitting.tell({ ...speech(speaker, words), kind: 'chat' }, quietly(everyone), { seat });
  sitting.store.chat.add({
    messageId,
    tableId: sitting.id,
    seq: sitting.record.lastEntry,
    wordsId: Number(unseal(words)),
  });
  return undefined;
}

/** An ordinary message has been sent. A pause is the safety tool, so what is said during one is never taken down. */
export function overhear(host: Host, channelId: string, remark: Remark): void {
  const table = host.canReadChat ? host.latestIn(channelId) : undefined;
  if (table?.record.status !== 'playing' || !table.record.recordsChat || !table.seatOf(remark.authorId)) return;
  host.change(table.id, (sitting) => unlessUnderWay(sitting) ?? record(sitting, remark));
}

/** A player asks for a message to be kept. */
export function addToLog(sitting: Sitting, actor: Actor, remark: Remark): Refusal | undefined {
  const why = unlessUnderWay(sitting) ?? (sitting.seatOf(actor.id) ? undefined : refused('not-seated'));
  if (why) return why;
  return sitting.record.recordsChat || remark.authorId === actor.id ? record(sitting, remark) : declined('not-yours');
}

/** A message has been edited, or with no text deleted. Its entry follows, even after the game. */
export function follow({ store }: Host, messageId: string, text = ''): void {
  const recorded = store.chat.get(messageId);
  if (!recorded) return;
  const kept = inCharacter(text);
  store.transaction(() => {
    if (kept === '') store.chat.remove(recorded);
    else store.chat.reword(recorded, kept);
    store.search.spoil(recorded);
  });
}
