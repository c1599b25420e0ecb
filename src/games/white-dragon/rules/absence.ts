import { everyone, need, type SeatId, without } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { type Contest, type Evening, isScene, type Scene, seatsIn, villagerAt } from '../state.ts';
import { isStuck, plainPlay } from './contest.ts';
import { answerLead, leadDie } from './conversation.ts';
import { drinkPlainly } from './drinking.ts';
import { finishWith } from './ending.ts';
import { dropDeparted, finishMaking } from './evening.ts';
import { closePoll } from './polls.ts';
import { assignChairman } from './reports.ts';
import { ownerOf, secretsOf } from './secrets.ts';
import { giveUp, proceed } from './turns.ts';

/** The highest lead, or the cheapest answer. */
export function playPlainly(evening: Evening, contest: Contest, ctx: Ctx): void {
  const { dice, lead: die } = plainPlay(contest);
  if (isStuck(contest)) giveUp(evening, contest, ctx);
  else if (contest.kind === 'match') drinkPlainly(evening, contest, ctx);
  else if (contest.led === null) leadDie(contest, need(die, 'a die'), ctx);
  else answerLead(contest, dice, die, ctx);
}

function involves({ proposer, other, stakes }: Scene, seat: SeatId): boolean {
  const host = stakes.kind === 'summons' ? stakes.informer : proposer;
  return host === seat || other === seat || ('secret' in stakes && ownerOf(stakes.secret) === seat);
}

/** Whatever waited on a villager who has been removed, or was about them, goes on or is void. */
export function continueWithout(evening: Evening, seat: SeatId, ctx: Ctx): void {
  const { step, interlude, round } = evening;
  if ('waiting' in step) {
    step.waiting = without(step.waiting, seat);
    finishMaking(evening, [], ctx);
    finishWith(evening, [], ctx);
    return;
  }

  // Whoever's turn it is stays at the head of the queue until that turn ends.
  round.queue = round.queue.filter((each, place) => place === 0 || each !== seat);
  if (isScene(step) && involves(step, seat)) {
    ctx.emit({ type: 'voided' }, everyone);
    evening.step = { kind: 'aftermath' };
  } else if (isScene(step) && step.stakes.kind === 'summons' && step.proposer === seat) {
    step.proposer = assignChairman(evening, step.stakes.informer, step.other, ctx);
  } else if (round.queue[0] === seat) evening.step = { kind: 'aftermath' };

  if (interlude?.kind === 'poll') {
    interlude.waiting = without(interlude.waiting, seat);
    interlude.ayes = without(interlude.ayes, seat);
    if (interlude.caster === seat) evening.interlude = null;
    else if (interlude.waiting.length === 0) closePoll(evening, interlude, ctx);
  } else if (evening.step.kind === 'aftermath') evening.interlude = null;
  proceed(evening, ctx);
}

export function removeVillager(evening: Evening, seat: SeatId): void {
  const leaver = villagerAt(evening, seat);
  evening.departed.push({ seat, first: leaver.name.first });
  evening.villagers = without(evening.villagers, leaver);
  for (const villager of evening.villagers) dropDeparted(villager, seatsIn(evening));
  for (const id of secretsOf(seat)) delete evening.texts[id];
}
