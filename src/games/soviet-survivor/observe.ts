import { atSeat, need, type Viewer } from '../../engine/index.ts';
import { owesFortune } from './rules/aftermath.ts';
import { owed } from './rules/attendance.ts';
import type { Episode } from './rules/episode.ts';
import { unrolled } from './rules/fate.ts';
import {
  type Character,
  type CharacterId,
  type Classroom,
  charactersOf,
  type Plot,
  type PublicState,
  type Question,
  type Recruit,
  type Student,
  sheetOf,
} from './state.ts';

/** What a student alone knows. */
export interface StudentView {
  readonly student: Student;
  readonly plots: readonly Plot[];
  readonly recruit?: Recruit;
  readonly question?: Question;
}

/** What teachers alone know. Enlistment is secret from them too. */
export interface TeacherView {
  readonly sheet: readonly Episode[];
  readonly draft: readonly Episode[] | null;
  readonly students: readonly Student[];
  readonly plots: readonly Plot[];
}

export interface PlayerView extends Readonly<PublicState> {
  /** The events that have been read out. */
  readonly episodes: readonly Episode[];
  readonly rounds: number;
  readonly students: number;
  /** Students who have yet to roll for fate, or their D20. */
  readonly toRoll: number;
  /** The character whose student the reckoning waits for. */
  readonly deciding?: CharacterId;
  readonly viewer: Viewer;
  readonly satchel?: StudentView;
  readonly desk?: TeacherView;
}

function satchelOf(room: Classroom, student: Student): StudentView {
  const isMine = (id: CharacterId): boolean => student.characters.includes(id);
  return {
    student,
    plots: room.phase === 'plotting' ? room.plots.filter(({ by }) => isMine(by)) : [],
    recruit: room.recruits.find(({ who }) => isMine(who)),
    question: room.question && isMine(room.question.who) ? room.question : undefined,
  };
}

function deskOf(room: Classroom): TeacherView {
  const { draft, students, plots } = room;
  return { sheet: sheetOf(room), draft, students, plots };
}

export function countToRoll(room: Classroom): number {
  if (room.phase === 'fate') return room.students.filter((student) => unrolled(room, student).length > 0).length;
  return room.students.filter((student) => owesFortune(room, student)).length;
}

export function observe(room: Classroom, viewer: Viewer): PlayerView {
  const { phase, round, powers, teachers, door, characters, switches, news, vacancies } = room;
  const student = atSeat(room.students, viewer);
  return {
    phase,
    round,
    powers,
    teachers,
    door,
    characters,
    switches,
    news,
    vacancies,
    episodes: sheetOf(room).slice(0, round),
    rounds: sheetOf(room).length,
    students: room.students.length,
    toRoll: countToRoll(room),
    deciding: room.question?.who,
    viewer,
    satchel: student && satchelOf(room, student),
    desk: viewer !== 'public' && teachers.includes(viewer) ? deskOf(room) : undefined,
  };
}

export const episodeIn = (seen: PlayerView, round = seen.round): Episode =>
  need(seen.episodes[round - 1], `event ${round}`);

export const owedBy = (seen: PlayerView, student: Student) => owed(seen, seen.episodes.at(-1), seen.deciding, student);

/** The viewer's own characters: none, unless they are a student. */
export const myCharacters = (seen: PlayerView): Character[] =>
  seen.satchel ? charactersOf(seen, seen.satchel.student) : [];

export const teacherIn = ({ desk }: PlayerView): TeacherView => need(desk, 'a teacher');

/** The students whom a teacher is waiting for. */
export const outstanding = (seen: PlayerView): Student[] =>
  seen.desk?.students.filter((student) => owedBy(seen, student)) ?? [];
