import { everyone, HOUR, MINUTE, need } from '../../../engine/index.ts';
import type { Ctx, Teaching } from '../events.ts';
import { type Classroom, episodeOf, type PublicState, type Student, sheetOf } from '../state.ts';
import { closeAftermath, openAftermath, owesFortune } from './aftermath.ts';
import type { CharacterId } from './character.ts';
import { handOutCards, sendRelatives } from './enrolment.ts';
import { type Episode, has } from './episode.ts';
import { closeFate, offers, unrolled } from './fate.ts';
import { declineAll, reckon, report } from './reckoning.ts';

/** So that a large class can still follow the event, the channel hears only the first few. The chronicle has all. */
const MOST_TESTIMONIES = 3;

/** In the order of their places, since one student's lines are written in a run. */
function readTestimonies(room: Classroom, ctx: Ctx): void {
  for (const testimony of room.testimonies.splice(0, MOST_TESTIMONIES).sort((a, b) => a.who - b.who))
    ctx.emit({ type: 'testified', ...testimony }, everyone);
  if (room.testimonies.length > 0) ctx.emit({ type: 'unheard', lines: room.testimonies.length }, everyone);
  room.testimonies = [];
}

function teach(teaching: Teaching | undefined, ctx: Ctx): void {
  if (teaching) ctx.emit({ type: 'taught', ...teaching }, everyone);
}

function reveal(room: Classroom, ctx: Ctx, teaching?: Teaching): void {
  handOutCards(room, ctx);
  sendRelatives(room, ctx);
  for (const student of room.students) delete student.written;
  const round = ++room.round;
  const episode = episodeOf(room);
  ctx.emit({ type: 'revealed', round }, everyone);
  teach(teaching, ctx);
  ctx.emit({ type: 'briefed', round, episode, retold: teaching !== undefined }, everyone);
  room.phase = room.powers !== 'off' && (has(episode, 'powers') || has(episode, 'battle')) ? 'plotting' : 'fate';
}

function debrief(room: Classroom, ctx: Ctx, teaching?: Teaching): void {
  teach(teaching, ctx);
  room.phase = 'over';
  ctx.emit({ type: 'ended' }, everyone);
  ctx.emit({ type: 'debriefed' }, everyone);
}

/** The teacher's one button. Nobody who is outstanding holds it up. */
export function moveOn(room: Classroom, ctx: Ctx, teaching?: Teaching): void {
  room.daily = ctx.stretch(MINUTE) > HOUR;
  switch (room.phase) {
    case 'plotting':
      teach(teaching, ctx);
      reckon(room, ctx);
      break;
    case 'reckoning':
      teach(teaching, ctx);
      declineAll(room, ctx);
      break;
    case 'fate':
      report(room, ctx);
      readTestimonies(room, ctx);
      closeFate(room, ctx);
      teach(teaching, ctx);
      if (!teaching && episodeOf(room).question) ctx.emit({ type: 'discussed', round: room.round }, everyone);
      openAftermath(room);
      break;
    default:
      closeAftermath(room, ctx);
      readTestimonies(room, ctx);
      report(room, ctx);
      (room.round < sheetOf(room).length ? reveal : debrief)(room, ctx, teaching);
  }
}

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
