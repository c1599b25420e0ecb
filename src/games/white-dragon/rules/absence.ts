import { everyone, need, type SeatId, without } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import type { Contest, Evening, Scene } from '../state.ts';
import { isContest, isScene, SIZES, seatsIn, villagerAt } from '../state.ts';
import { isStuck, plainPlay } from './contest.ts';
import { answer, beginConversation, lead } from './conversation.ts';
import { drinkPlainly } from './drinking.ts';
import { finishWith } from './ending.ts';
import { cutTies, finishMaking } from './evening.ts';
import { acceptLove } from './love.ts';
import { closePoll } from './powers.ts';
import { castChairman } from './reports.ts';
import { ownerOf, secretId } from './secrets.ts';
import { giveUp, pass, proceed } from './turns.ts';

/** A missed deadline never spends a power or Love. */
export function onDeadline(evening: Evening, ctx: Ctx): void {
  const { step, interlude } = evening;
  if (interlude?.kind === 'gift') acceptLove(evening, interlude, false, undefined, ctx);
  else if (interlude) closePoll(evening, interlude, ctx);
  else if (step.kind === 'making') finishMaking(evening, step.waiting, ctx);
  else if ('waiting' in step) finishWith(evening, step.waiting, ctx);
  else if (step.kind === 'proposal') beginConversation(evening, step, ctx);
  else if (isContest(step)) playPlainly(evening, step, ctx);
  else pass(evening, ctx);
  proceed(evening, ctx);
}

/** The highest lead, or the cheapest answer. */
function playPlainly(evening: Evening, contest: Contest, ctx: Ctx): void {
  const { dice, lead: die } = plainPlay(contest);
  if (isStuck(contest)) giveUp(evening, contest, ctx);
  else if (contest.kind === 'match') drinkPlainly(evening, contest, ctx);
  else if (contest.led === null) lead(contest, need(die, 'a die'), ctx);
  else answer(contest, dice, die, ctx);
}

function involves({ proposer, other, stakes }: Scene, seat: SeatId): boolean {
  const host = stakes.kind === 'summons' ? stakes.informer : proposer;
  return host === seat || other === seat || ('secret' in stakes && ownerOf(stakes.secret) === seat);
}

export function onLeave(evening: Evening, seat: SeatId, ctx: Ctx): void {
  const { step, interlude, round } = evening;
  removeVillager(evening, seat);
  ctx.emit({ type: 'left', seat }, everyone);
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
    step.proposer = castChairman(evening, step.stakes.informer, step.other, ctx);
  } else if (round.queue[0] === seat) evening.step = { kind: 'aftermath' };

  if (interlude?.kind === 'poll') {
    interlude.waiting = without(interlude.waiting, seat);
    interlude.ayes = without(interlude.ayes, seat);
    if (interlude.caster === seat) evening.interlude = null;
    else if (interlude.waiting.length === 0) closePoll(evening, interlude, ctx);
  } else if (evening.step.kind === 'aftermath') evening.interlude = null;
  proceed(evening, ctx);
}

function removeVillager(evening: Evening, seat: SeatId): void {
  const leaver = villagerAt(evening, seat);
  evening.departed.push({ seat, first: leaver.name.first });
  evening.villagers = without(evening.villagers, leaver);
  for (const villager of evening.villagers) cutTies(villager, seatsIn(evening));
  for (const size of SIZES) delete evening.texts[secretId(seat, size)];
}
