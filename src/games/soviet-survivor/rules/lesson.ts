import { everyone } from '../../../engine/index.ts';
import { type Classroom, episodeOf, has, ownerOf, type Student, sheetOf } from '../classroom.ts';
import type { Ctx } from '../event.ts';
import { closeAftermath, openAftermath, owesFortune } from './aftermath.ts';
import { sendRelatives } from './enrolment.ts';
import { closeFate, offers, unrolled } from './fate.ts';
import { hurry, reckon, report } from './reckoning.ts';

/** The students whom the present step still waits for. */
export function outstanding(room: Classroom): Student[] {
  switch (room.phase) {
    case 'reckoning': {
      const asked = room.question && ownerOf(room, room.question.who);
      return asked ? [asked] : [];
    }
    case 'fate':
      return room.students.filter(
        (student) => unrolled(room, student).length > 0 || offers(room, episodeOf(room), student).length > 0,
      );
    case 'aftermath':
      return room.students.filter((student) => student.gamble || owesFortune(room, student));
    default:
      return [];
  }
}

function readTestimonies(room: Classroom, ctx: Ctx): void {
  for (const testimony of room.testimonies) ctx.emit({ type: 'testified', ...testimony }, everyone);
  room.testimonies = [];
}

function reveal(room: Classroom, ctx: Ctx): void {
  sendRelatives(room, ctx);
  const round = ++room.round;
  const episode = episodeOf(room);
  ctx.emit({ type: 'revealed', round }, everyone);
  ctx.emit({ type: 'briefed', round, episode }, everyone);
  room.phase = room.powers !== 'off' && (has(episode, 'powers') || has(episode, 'battle')) ? 'plotting' : 'fate';
}

function debrief(room: Classroom, ctx: Ctx): void {
  room.phase = 'over';
  ctx.emit({ type: 'ended' }, everyone);
  ctx.emit({ type: 'debriefed' }, everyone);
}

/** The teacher's one button. Nobody who is outstanding holds it up. */
export function moveOn(room: Classroom, ctx: Ctx): void {
  switch (room.phase) {
    case 'plotting':
      reckon(room, ctx);
      break;
    case 'reckoning':
      hurry(room, ctx);
      break;
    case 'fate':
      report(room, ctx);
      closeFate(room, ctx);
      readTestimonies(room, ctx);
      if (episodeOf(room).question) ctx.emit({ type: 'discussed', round: room.round }, everyone);
      openAftermath(room);
      break;
    default:
      closeAftermath(room, ctx);
      readTestimonies(room, ctx);
      report(room, ctx);
      (room.round < sheetOf(room).length ? reveal : debrief)(room, ctx);
  }
}
