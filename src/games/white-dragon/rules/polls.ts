import { everyone, type SeatId, without } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { type Poll, seatsIn, type Village, villagerAt } from '../state.ts';
import { gainDie } from './conversation.ts';
import { findScene, newKey } from './scenes.ts';
import { type Consequences, shiftFacade } from './tracks.ts';

export function openPoll(village: Village, poll: Omit<Poll, 'kind' | 'question' | 'ayes'>): void {
  village.polls.push({ kind: 'poll', ...poll, question: newKey(village), ayes: [] });
}

export const wouldBeMutual = (village: Village, seat: SeatId, blamed: SeatId): boolean =>
  villagerAt(village, blamed).feud === seat;

function isCarried(village: Village, { effect, caster, ayes }: Poll): boolean {
  const others = village.villagers.length - 1;
  if (effect === 'grandpa') return ayes.length === others;
  if (effect === 'feeling') return ayes.length * 2 > others;
  return effect === 'feud' ? ayes.some((seat) => !wouldBeMutual(village, caster, seat)) : ayes.length > 0;
}

/** Whether no answer that is still to come could matter. At a fire, each one does. */
export function isDecided(village: Village, poll: Poll): boolean {
  if (poll.effect === 'burn') return poll.waiting.length === 0;
  return isCarried(village, poll) === isCarried(village, { ...poll, ayes: [...poll.ayes, ...poll.waiting] });
}

/** What the poll would do to Facades if it closed with these ayes. */
export function consequencesOfPoll(village: Village, poll: Poll): Consequences {
  const { effect, caster, ayes, scene } = poll;
  if (effect === 'burn') return { scene: scene.id, shifts: Object.fromEntries(ayes.map((seat) => [seat, 1])) };
  const isRewarded = (effect === 'grandpa' || effect === 'feeling') && isCarried(village, poll);
  return { scene: scene.id, shifts: { [caster]: isRewarded ? -1 : 0 } };
}

/** Whoever has not answered has said no. */
export function closePoll(village: Village, poll: Poll, ctx: Ctx): void {
  const { effect, caster, ayes } = poll;
  const { shifts = {} } = consequencesOfPoll(village, poll);
  const carried = isCarried(village, poll);
  village.polls = without(village.polls, poll);
  ctx.emit({ type: 'polled', effect, caster, ayes, carried }, everyone);
  for (const seat of seatsIn(village)) shiftFacade(village, seat, shifts[seat] ?? 0, ctx);
  if (!carried) return;
  if (effect === 'feud') villagerAt(village, caster).feud = poll.scene.other;
  const summons = effect === 'blackmail' && findScene(village, poll.scene.id);
  if (!summons) return;
  summons.levers = [];
  gainDie(summons, caster, ctx);
}
