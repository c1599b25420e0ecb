import { faceFor, mostDistinct } from '../engine/art/face-choice.ts';
import { FACES, type Face } from '../engine/art/faces.ts';
import { foldName } from '../engine/names.ts';
import { isRefusal, type Refusal } from '../engine/refusal.ts';
import { plain, type Shown } from '../engine/text.ts';
import type { Actor, Result } from './guards.ts';
import { voiceOf } from './speech.ts';
import type { Table } from './table.ts';
import { refused } from './text/refusals.ts';
import type { TableTransaction } from './transaction.ts';

/** A speaker's face, which it is given the first time that it is wanted. */
export function faceOf({ store, id, record }: Table, speaker: Shown): Face {
  const name = plain(speaker, store.userText.read);
  const faces = store.faces.inSeries(record.seriesId);
  const known = faces.get(foldName(name));
  if (known) return known;
  const face = faceFor(name, [...faces.values()]);
  store.faces.set(id, speaker, face);
  return face;
}

/** Whom a person speaks as, and each head on a ground that nobody at the table has it on. */
export function faceChoices(table: Table, userId: string): { speaker: Shown; faces: Face[] } | Refusal {
  const voice = voiceOf(table, userId);
  if (isRefusal(voice)) return voice;
  if (voice.to.to !== 'all') return refused('no-face');
  const taken = [...table.store.faces.inSeries(table.record.seriesId).values()];
  const free = FACES.filter((face) => !taken.includes(face));
  const heads = [...new Set(free.map(({ head }) => head))];
  const faces = heads.map((head) =>
    mostDistinct(
      free.filter((face) => face.head === head),
      taken,
    ),
  );
  return faces.length > 0 ? { speaker: table.show(voice.name), faces } : refused('face-taken');
}

export function chooseFace(tx: TableTransaction, actor: Actor, faceId: string): Result {
  const choices = faceChoices(tx, actor.id);
  if (isRefusal(choices)) return choices;
  const face = FACES.find(({ id }) => id === faceId);
  if (!face || [...tx.store.faces.inSeries(tx.record.seriesId).values()].includes(face)) return refused('face-taken');
  tx.store.faces.set(tx.id, choices.speaker, face);
  return undefined;
}
