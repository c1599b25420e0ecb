import { everyone, need } from '../../engine/index.ts';
import { WEDDING } from './cards.ts';
import { type Court, type Question, questionOf } from './court.ts';
import type { Ctx } from './events.ts';
import { sift } from './offers.ts';
import {
  awaitVerdict,
  closeScene,
  closeWindow,
  lapse,
  openWindow,
  playCard,
  raiseCurtain,
  reopenWindow,
  reviewOffers,
  reviewSpecial,
  shownOffers,
  withdrawSpoiltOffers,
  yetToAnswer,
  yetToPlead,
} from './round.ts';
import { countVotes, keepTroupe } from './troupe.ts';

function closeIfSettled(court: Court, ctx: Ctx): void {
  const { room } = court;
  const { step } = room;
  const question = questionOf(room);
  if (question === 'draft' && room.subjects.length === 0) awaitVerdict(court, ctx);
  if (question !== step.kind) return;
  if (step.kind === 'offers' && yetToAnswer(court).length === 0) closeWindow(court, ctx);
  if (step.kind === 'pick') reviewOffers(court, step, ctx);
  if (step.kind === 'special') reviewSpecial(court, step.chooser, ctx);
  if (step.kind === 'pleas' && yetToPlead(room).length === 0) awaitVerdict(court, ctx);
}

/** Runs after every move, and carries the game on until somebody has a choice to make. */
export function proceed(court: Court, ctx: Ctx): void {
  const { room } = court;
  for (let steps = -1; steps !== room.steps && room.step.kind !== 'over'; ) {
    steps = room.steps;
    keepTroupe(room, ctx);
    withdrawSpoiltOffers(court, ctx);
    closeIfSettled(court, ctx);
  }
}

export function vacateChair({ room }: Court, steppedOut: boolean, ctx: Ctx): void {
  ctx.emit({ type: 'chair-emptied', steppedOut }, everyone);
  ctx.vacate(room.stalin, steppedOut ? 'for-good' : 'for-now');
}

/** What happens to each question that goes unanswered, whether its time runs out or Stalin's patience does. */
export const DEFAULTS: Readonly<Record<Question, (court: Court, ctx: Ctx) => void>> = {
  election: ({ room }, ctx) => countVotes(room, ctx),
  preparations: openWindow,
  offers: closeWindow,
  pick(court, ctx) {
    const offers = shownOffers(court.room);
    playCard(court, need(sift(court.room, offers).standing[0], 'an offer').card, 'lowest', offers, ctx);
  },
  stalled(court, ctx) {
    if (court.room.reopened) playCard(court, WEDDING, 'last-resort', [], ctx);
    else reopenWindow(court, false, ctx);
  },
  special: (court, ctx) => lapse(court, 'unanswered', ctx),
  casting: raiseCurtain,
  scene: closeScene,
  pleas: awaitVerdict,
  draft: awaitVerdict,
  verdict: (court, ctx) => vacateChair(court, false, ctx),
  over() {},
};
