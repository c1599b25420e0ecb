import { everyone } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { type Poll, seatsIn, type Village } from '../state.ts';
import { type Consequences, shiftFacade } from './tracks.ts';

function isCarried(village: Village, { effect, ayes }: Poll): boolean {
  const others = village.villagers.length - 1;
  if (effect === 'burn') return ayes.length > 0;
  return effect === 'grandpa' ? ayes.length === others : ayes.length * 2 > others;
}

/** What the poll would do if it closed with these ayes. */
export function consequencesOfPoll(village: Village, poll: Poll): Consequences {
  if (poll.effect === 'burn') return { shifts: Object.fromEntries(poll.ayes.map((seat) => [seat, 1])) };
  return { shifts: { [poll.caster]: isCarried(village, poll) ? -1 : 0 } };
}

/** Whoever has not answered has said no. */
export function closePoll(village: Village, poll: Poll, ctx: Ctx): void {
  const { effect, caster, ayes } = poll;
  const { shifts = {} } = consequencesOfPoll(village, poll);
  village.interlude = null;
  ctx.emit({ type: 'polled', effect, caster, ayes, carried: isCarried(village, poll) }, everyone);
  for (const seat of seatsIn(village)) shiftFacade(village, seat, shifts[seat] ?? 0, ctx);
}
