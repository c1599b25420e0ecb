import { atSeat, compact, type Name, type SeatId, without, withoutSeat } from '../../../engine/index.ts';
import type { Plan } from '../events.ts';
import type { Campaign, Table } from '../state.ts';
import { challengeOf, storyOf } from './step.ts';

// A plan is anything that a seat has given ahead: how it will roll, help or vote, or the Referee's next danger.

export const pledgeOf = (table: Table, seat: SeatId | null) => atSeat(storyOf(table)?.pledges ?? [], seat);

export const earlyBallotOf = ({ earlyBallots = [] }: Table, seat: SeatId | null) =>
  earlyBallots.find(({ voter }) => voter === seat);

export const plansOf = (table: Table, seat: SeatId): Plan[] =>
  compact<Plan>([
    challengeOf(table, seat)?.order && 'roll',
    pledgeOf(table, seat) && 'help',
    earlyBallotOf(table, seat) && 'vote',
    seat === table.referee && storyOf(table)?.waiting && 'danger',
  ]);

export function dropPlan(campaign: Campaign, seat: SeatId, plan: Plan): void {
  const story = storyOf(campaign);
  if (plan === 'vote') campaign.earlyBallots = campaign.earlyBallots?.filter(({ voter }) => voter !== seat);
  else if (plan === 'roll') delete challengeOf(campaign, seat)?.order;
  else if (plan === 'danger') delete story?.waiting;
  else if (story) story.pledges = withoutSeat(story.pledges ?? [], seat);
}

export function dropPlansOf(campaign: Campaign, seat: SeatId): void {
  for (const plan of plansOf(campaign, seat)) dropPlan(campaign, seat, plan);
}

/** Every plan and call that concerns a character who is gone. A new one in that seat is someone else. */
export function dropPlansAbout(campaign: Campaign, gone: SeatId): void {
  campaign.earlyBallots = campaign.earlyBallots?.filter(({ choice }) => choice !== gone);
  const story = storyOf(campaign);
  if (!story) return;
  story.pledges = story.pledges?.filter(({ seat, to }) => seat !== gone && to !== gone);
  story.calls = story.calls?.filter(({ seat, against }) => seat !== gone && against !== gone);
  const posing = story.waiting?.posing;
  if (!posing) return;
  posing.who = without(posing.who, gone);
  posing.dreads = withoutSeat(posing.dreads, gone);
  if (posing.who.length === 0) delete story.waiting;
}

/** What a seat has written for a plan. */
export function wordsOfPlan(table: Table, seat: SeatId, plan: Plan): Name[] {
  if (plan === 'roll') return compact([challengeOf(table, seat)?.order?.words]);
  if (plan === 'help') return compact([pledgeOf(table, seat)?.words]);
  const posing = plan === 'danger' ? storyOf(table)?.waiting?.posing : undefined;
  return compact([posing?.task, posing?.stakes]);
}

export const wordsAhead = (table: Table): Name[] =>
  table.seats.flatMap((seat) => plansOf(table, seat).flatMap((plan) => wordsOfPlan(table, seat, plan)));
