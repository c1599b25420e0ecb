import type { Ctx } from '../events.ts';
import { type Classroom, everEnrolled, ownerOf, rollOf, type Student } from '../state.ts';
import type { Character, CharacterId } from './character.ts';
import { type Class, isOfficer } from './episode.ts';
import { tellOwner } from './notices.ts';

const TERM = 2;

/** The re-rolls of a student who has left stay with their characters. */
const rerollHolder = (room: Classroom, who: CharacterId) => ownerOf({ students: everEnrolled(room) }, who);

export const hasReroll = (room: Classroom, who: CharacterId): boolean => (rerollHolder(room, who)?.rerolls ?? 0) > 0;

export function gainReroll(room: Classroom, who: CharacterId): void {
  const student = rerollHolder(room, who);
  if (student) student.rerolls++;
}

/** Whether there was one to lose. */
export function loseReroll(room: Classroom, who: CharacterId): boolean {
  const student = rerollHolder(room, who);
  if (!student?.rerolls) return false;
  student.rerolls--;
  return true;
}

export function changeClass(room: Classroom, character: Character, to: Class, ctx: Ctx): void {
  character.class = to;
  tellOwner(room, character.id, { type: 'carded', who: character.id, class: to }, ctx);
}

export function clearSentence(character: Character): void {
  delete character.term;
  delete character.newlySentenced;
}

export function kill(room: Classroom, character: Character): void {
  if (character.status === 'gone') return;
  clearSentence(character);
  character.status = 'dead';
  character.died = Math.max(room.round, character.joined);
}

export function imprison(room: Classroom, character: Character, ctx: Ctx): void {
  if (character.status === 'gone') return;
  character.status = 'gulag';
  character.term = TERM;
  character.newlySentenced = true;
  if (character.favours) tellOwner(room, character.id, { type: 'sentenced', who: character.id }, ctx);
}

export const rankAfterPrison = (rank: Class): Class => (isOfficer(rank) ? 'worker' : rank);

export function release(room: Classroom, character: Character, ctx: Ctx): void {
  clearSentence(character);
  character.status = 'free';
  const rank = rankAfterPrison(character.class);
  if (rank !== character.class) changeClass(room, character, rank, ctx);
}

export function gainFavour(character: Character): void {
  character.favours = (character.favours ?? 0) + 1;
}

export function spendFavour(character: Character): void {
  character.favours = (character.favours ?? 0) - 1;
}

export const isNewPrisonerWithFavour = ({ favours, newlySentenced }: Character): boolean =>
  Boolean(favours && newlySentenced);

/** Stalin's favour is played before the first roll of a term, or not at all. */
export const mayBePardoned = (student: Student, character: Character): boolean =>
  isNewPrisonerWithFavour(character) && !rollOf(student, character.id);
