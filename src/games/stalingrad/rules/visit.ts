import { atSeat, type SeatId } from '../../../engine/index.ts';
import { present, type Sheet, type Table, uncast } from '../state.ts';
import { bestChance, isBestDeclined, sensibleChance } from './advice.ts';
import { isFacing } from './danger.ts';
import { barToHelp } from './help.ts';
import { comingChallenge } from './orders.ts';
import { earlyBallotOf, pledgeOf } from './plans.ts';
import { isTimeToClose } from './scenario.ts';
import { at, storyOf } from './step.ts';
import { LAST_SCENARIO } from './themes.ts';
import { onlyChoiceOf } from './vote.ts';

/** Something useful that a player can do while the table waits for others. */
export type Errand = 'ready' | 'plan' | 'help' | 'pledge' | 'voteAhead' | 'prompter';

/** It costs the helper nothing, or the roll is short of a sensible chance without it. */
function isHelpWanted(table: Table, { seat, pool }: Sheet): boolean {
  const step = at(table, 'challenge');
  if (!step || barToHelp(table, step, seat) || isFacing(step.danger, seat) || isBestDeclined(step)) return false;
  const best = bestChance(table, step);
  return step.challenge.helps.length === 0 && (pool.length === 0 ? best > 0 : best < sensibleChance(step));
}

const hasVoteToGive = (table: Table, me: SeatId): boolean =>
  present(table).length > 1 && !onlyChoiceOf(table, me) && !earlyBallotOf(table, me);

export function errandFor(table: Table, me: SeatId): Errand | undefined {
  const story = storyOf(table);
  if (!story || table.scenario === LAST_SCENARIO) return undefined;
  if (uncast(table).includes(me)) return 'ready';
  const party = present(table);
  const mine = atSeat(party, me);
  const coming = comingChallenge(table, me);
  if (coming && !coming.challenge.order) return 'plan';
  if (mine && isHelpWanted(table, mine)) return 'help';
  if (isTimeToClose(table)) return hasVoteToGive(table, me) ? 'voteAhead' : undefined;
  if (me === table.referee) return party.length > 0 && !story.waiting ? 'prompter' : undefined;
  return party.length > 1 && mine?.pool.length === 0 && !pledgeOf(table, me) ? 'pledge' : undefined;
}
