import type { Ctx } from '../events.ts';
import { type Classroom, charactersOf, episodeOf, type PublicState, type Student } from '../state.ts';
import { type Character, isFree } from './character.ts';
import { studentDice } from './dice.ts';
import { has } from './episode.ts';
import { rollFortuneFor, settleForAbsent } from './gambles.ts';
import { changeClass } from './standing.ts';

const NKVD_PICKED = 2;

export const owesFortune = (board: PublicState, student: Student): boolean =>
  student.owesFortune === true && charactersOf(board, student).some(isFree);

export const nkvdCandidates = ({ characters }: PublicState): Character[] =>
  characters.filter((character) => isFree(character) && character.class !== 'nkvd');

export function openAftermath(room: Classroom): void {
  const episode = episodeOf(room);
  room.phase = 'aftermath';
  room.vacancies = has(episode, 'pick-nkvd') ? NKVD_PICKED : 0;
  for (const student of room.students) {
    student.tried = [];
    if (has(episode, 'd20')) student.owesFortune = true;
  }
}

/** Decides on a student's re-roll, and rolls their D20 for a character chosen by lot. */
export function finishFor(room: Classroom, student: Student, ctx: Ctx): void {
  if (student.gamble) settleForAbsent(room, student, student.gamble, ctx);
  if (owesFortune(room, student)) {
    const { id } = studentDice(student, 'lot', ctx).pick(charactersOf(room, student).filter(isFree));
    rollFortuneFor(room, student, id, ctx);
  }
  delete student.owesFortune;
}

export function recruitToNkvd(room: Classroom, character: Character, ctx: Ctx): void {
  room.vacancies--;
  changeClass(room, character, 'nkvd', ctx);
  room.news.push({ type: 'recruited', who: character.id });
}

/** Places in the NKVD that the teacher has left empty are filled by lot. */
export function closeAftermath(room: Classroom, ctx: Ctx): void {
  for (const student of room.students) finishFor(room, student, ctx);
  for (const student of room.departed ?? []) if (student.gamble) settleForAbsent(room, student, student.gamble, ctx);
  while (room.vacancies > 0 && nkvdCandidates(room).length > 0) {
    recruitToNkvd(room, ctx.dice.pick(nkvdCandidates(room)), ctx);
  }
  room.vacancies = 0;
}
