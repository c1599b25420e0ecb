import { need } from '../../../engine/index.ts';
import { type Blackboard, type CharacterId, type Classroom, type Student, sheetOf } from '../classroom.ts';
import type { Episode } from '../sheet/episode.ts';
import { owesFortune } from './aftermath.ts';
import { offers, unrolled } from './fate.ts';

/** What the present step still wants from a student: a roll, a decision, or nothing. */
export function owed(
  board: Blackboard,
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
