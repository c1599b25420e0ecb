import { everyone, need, quietly, type SeatId } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { type Classroom, type Contest, characterOf, ownerOf } from '../state.ts';
import { endBattle, joinBattle, shareSpoils } from './battle.ts';
import type { CharacterId } from './character.ts';
import { loserOf, rerollLoser } from './contest.ts';
import { reply, tellOwner } from './notices.ts';
import { commute, endRollOff, fineThief, usePower } from './powers.ts';
import { hasReroll, kill, loseReroll } from './standing.ts';

/** What a student makes of a question. Whatever is left out takes its default. */
interface Answer {
  readonly reroll?: boolean;
  readonly spoils?: readonly CharacterId[];
  readonly forfeit?: 'reroll' | 'pips';
  readonly favour?: boolean;
}

/** Tells the channel the news, and says whether there was any. */
export function report(room: Classroom, ctx: Ctx): boolean {
  const { round, news: deeds } = room;
  room.news = [];
  if (deeds.length > 0) ctx.emit({ type: 'reported', round, deeds }, everyone);
  return deeds.length > 0;
}

function judge(room: Classroom, contest: Contest | undefined, ctx: Ctx): void {
  if (!contest) return;
  const loser = loserOf(contest);
  if (!loser.offered && hasReroll(room, loser.who)) {
    loser.offered = true;
    room.question = { kind: 'reroll', who: loser.who, contest };
  } else if (contest.over === 'battle') endBattle(room, contest, ctx);
  else endRollOff(room, contest, ctx);
}

function settle(room: Classroom, answer: Answer, ctx: Ctx): void {
  const question = need(room.question, 'a question');
  const { reroll = false, spoils = [], forfeit = 'pips', favour = true } = answer;
  room.question = null;
  switch (question.kind) {
    case 'reroll':
      if (reroll && loseReroll(room, question.who)) rerollLoser(question.contest, ctx);
      judge(room, question.contest, ctx);
      break;
    case 'spoils':
      shareSpoils(room, question, spoils, ctx);
      break;
    case 'forfeit':
      fineThief(room, question.thief, forfeit);
      break;
    case 'favour':
      if (favour) commute(room, characterOf(room, question.who), ctx);
      else kill(room, characterOf(room, question.who));
  }
}

/** Resolves powers until a student must be asked something, or none is left and fate begins. */
function proceed(room: Classroom, ctx: Ctx, { asking } = { asking: true }): void {
  while (room.question || room.plots.length > 0) {
    if (!room.question) judge(room, usePower(room, need(room.plots.shift(), 'a power'), ctx), ctx);
    else if (!asking || !ownerOf(room, room.question.who)) settle(room, {}, ctx);
    else {
      room.asked++;
      tellOwner(room, room.question.who, { type: 'asked', question: room.question }, ctx);
      return;
    }
  }
  if (!report(room, ctx)) ctx.emit({ type: 'calm' }, quietly(everyone));
  room.recruits = [];
  room.phase = 'fate';
}

/** The battle comes first, then the powers in random order. */
export function reckon(room: Classroom, ctx: Ctx): void {
  room.phase = 'reckoning';
  const stands = room.plots.filter(({ approved }) => approved || room.powers === 'on');
  for (const plot of room.plots) if (!stands.includes(plot)) tellOwner(room, plot.by, { type: 'vetoed', plot }, ctx);
  room.plots = ctx.dice.shuffle(stands);
  judge(room, joinBattle(room, ctx), ctx);
  proceed(room, ctx);
}

export function answer(room: Classroom, given: Answer, ctx: Ctx): void {
  settle(room, given, ctx);
  proceed(room, ctx);
}

/** A student's own answer, which is acknowledged. */
export function decide(room: Classroom, seat: SeatId, given: Answer, ctx: Ctx): void {
  reply(seat, { type: 'answered' }, ctx);
  answer(room, given, ctx);
}

/** The teacher moves on: this question and all that follow take their defaults. */
export const declineAll = (room: Classroom, ctx: Ctx): void => proceed(room, ctx, { asking: false });
