import { need } from '../../../engine/index.ts';
import { type CharacterId, type Classroom, type PublicState, type Student, sheetOf } from '../state.ts';
import { owesFortune } from './aftermath.ts';
import type { Episode } from './episode.ts';
import { offers, unrolled } from './fate.ts';

/** What the present step still wants from a student: a roll, a decision, or nothing. */
export function owed(
  board: PublicState,
  episode: Episode | undefined,
  deciding: CharacterId | undefined,
  student: Student,
): 'roll' | 'decision' | undefined {
  switch (board.phase) {
    case 'reckoning':
      return student.characters.some((id) => id === deciding) ? 'decision' : undefined;
    case 'fate':
      if (unrolled(board, student).length > 0) return 'roll';
      return offers(board, need(episode, 'an event in play'), student).length > 0 ? 'decision' : undefined;
    case 'aftermath':
      if (student.gamble) return 'decision';
      return owesFortune(board, student) ? 'roll' : undefined;
    default:
      return undefined;
  }
}

export const awaited = (room: Classroom): Student[] =>
  room.students.filter((student) => owed(room, sheetOf(room)[room.round - 1], room.question?.who, student));
