import { atSeat, need, type Viewer } from '../../engine/index.ts';
import { owesFortune } from './rules/aftermath.ts';
import type { Character, CharacterId } from './rules/character.ts';
import type { Episode } from './rules/episode.ts';
import { unrolled } from './rules/fate.ts';
import { owed } from './rules/lesson.ts';
import {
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
export interface StudentView extends Student {
  readonly plots: readonly Plot[];
  readonly recruits: readonly Recruit[];
  readonly question?: Question;
}

/** What teachers alone know. Enlistment is secret from them too. */
interface TeacherView {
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
  readonly student?: StudentView;
  readonly teacher?: TeacherView;
}

function studentView(room: Classroom, student: Student): StudentView {
  const isMine = (id: CharacterId): boolean => student.characters.includes(id);
  return {
    plots: room.phase === 'plotting' ? room.plots.filter(({ by }) => isMine(by)) : [],
    recruits: room.recruits.filter(({ who }) => isMine(who)),
    question: room.question && isMine(room.question.who) ? room.question : undefined,
    ...student,
  };
}

export function countToRoll(room: Classroom): number {
  if (room.phase === 'fate') return room.students.filter((student) => unrolled(room, student).length > 0).length;
  return room.students.filter((student) => owesFortune(room, student)).length;
}

/** Until the cards go out, every class reads the same, and no view shows it. */
const classless = (character: Character): Character => ({ ...character, class: 'peasant', born: 'peasant' });

export function observe(room: Classroom, viewer: Viewer): PlayerView {
  const { phase, round, powers, teachers, door, switches, news, vacancies, undealt } = room;
  const isTeacher = viewer !== 'public' && teachers.includes(viewer);
  const characters = undealt && !isTeacher ? room.characters.map(classless) : room.characters;
  const publicState = { phase, round, powers, teachers, door, characters, switches, news, vacancies, undealt };
  const { draft, students, plots } = room;
  const student = atSeat(students, viewer);
  return {
    episodes: sheetOf(room).slice(0, round),
    rounds: sheetOf(room).length,
    students: students.length,
    toRoll: countToRoll(room),
    deciding: room.question?.who,
    viewer,
    student: student && studentView(room, student),
    teacher: isTeacher ? { sheet: sheetOf(room), draft, students, plots } : undefined,
    ...publicState,
  };
}

export const episodeIn = (seen: PlayerView, round = seen.round): Episode =>
  need(seen.episodes[round - 1], `event ${round}`);

/** Moving on reads out an event. */
export const isEventNext = ({ phase, round, rounds }: PlayerView): boolean =>
  (phase === 'enrolment' || phase === 'aftermath') && round < rounds;

export const owedBy = (seen: PlayerView, student: Student) => owed(seen, seen.episodes.at(-1), seen.deciding, student);

/** The viewer's own characters: none, unless they are a student. */
export const myCharacters = (seen: PlayerView): Character[] => (seen.student ? charactersOf(seen, seen.student) : []);

/** The viewer's living characters, and those whose death is this event's. */
export const inPlay = (seen: PlayerView): Character[] =>
  myCharacters(seen).filter(({ died = seen.round }) => died >= seen.round);

export const studentIn = ({ student }: PlayerView): StudentView => need(student, 'a student');

export const teacherIn = ({ teacher }: PlayerView): TeacherView => need(teacher, 'a teacher');

/** The whole class for a teacher, and nobody for anyone else. */
export const rosterIn = ({ teacher }: PlayerView): readonly Student[] => teacher?.students ?? [];

/** The students whom a teacher is waiting for. */
export const outstanding = (seen: PlayerView): Student[] => rosterIn(seen).filter((student) => owedBy(seen, student));

/** The declared powers that wait for a teacher's approval. */
export const unapproved = (seen: PlayerView): readonly Plot[] =>
  seen.phase === 'plotting' && seen.powers === 'approval'
    ? (seen.teacher?.plots.filter(({ approved }) => !approved) ?? [])
    : [];
