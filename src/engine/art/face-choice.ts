import { sexOf } from '../helpers/russian-names.ts';
import { foldName } from '../names.ts';
import { need } from '../need.ts';
import { FACES, type Face, STALIN_FACE } from './faces.ts';

/** The face that looks least like those that are taken. */
export function mostDistinct(faces: readonly Face[], taken: readonly Face[], cost = (_face: Face) => 0): Face {
  const likeness = (face: Face): number =>
    taken.reduce(
      (sum, { id, head, ground }) =>
        sum + (id === face.id ? 1000 : head === face.head ? 10 : Number(ground === face.ground)),
      cost(face),
    );
  return need(faces.toSorted((a, b) => likeness(a) - likeness(b))[0], 'a face');
}

/** A face for a character who has none yet. Where the name does not tell, it is one that anybody could have. */
export function faceFor(name: string, taken: readonly Face[]): Face {
  if (/^(comrade |joseph |josef )?stalin$/.test(foldName(name)) && !taken.includes(STALIN_FACE)) return STALIN_FACE;
  const sex = sexOf(name);
  const start = [...name].reduce((sum, letter) => sum + (letter.codePointAt(0) ?? 0), 0) % FACES.length;
  const inTurn = [...FACES.slice(start), ...FACES.slice(0, start)];
  return mostDistinct(inTurn, taken, ({ suits }) => (suits === sex ? 0 : suits ? 500 : 5));
}

export const faceById = (id: string): Face => FACES.find((face) => face.id === id) ?? STALIN_FACE;
