import { everyone, mostVoted, need, quietly, replyTo, type SeatId, seatsOf, without } from '../../../engine/index.ts';
import { type Ctx, type Event, who, whoAt } from '../events.ts';
import { type Campaign, characterOf, present, type Table } from '../state.ts';
import { endScenario } from './campaign.ts';
import { during } from './step.ts';
import { LAST_SCENARIO } from './themes.ts';

type Means = Extract<Event, { type: 'honoured' }>['by'];

export function honour(campaign: Campaign, winner: SeatId | undefined, by: Means, ctx: Ctx): void {
  if (winner) {
    const character = characterOf(campaign, winner);
    const charm = campaign.scenario < LAST_SCENARIO;
    if (charm) character.charms++;
    const { theme } = need(campaign.telling, 'a Theme');
    ctx.emit({ type: 'honoured', who: who(character), theme, charm, by }, everyone);
  } else {
    ctx.emit({ type: 'nobody-honoured' }, everyone);
  }
  endScenario(campaign, ctx);
}

/** Where there are two characters, each can vote only for the other, and is not asked. */
export function onlyChoiceOf(table: Table, voter: SeatId): SeatId | undefined {
  const choices = without(seatsOf(present(table)), voter);
  return choices.length === 1 ? choices[0] : undefined;
}

export function callVote(campaign: Campaign, ctx: Ctx): void {
  const candidates = seatsOf(present(campaign));
  const { secretBallots: secret, seats, earlyBallots = [] } = campaign;
  delete campaign.earlyBallots;
  if (candidates.length < 2) {
    honour(campaign, candidates[0], 'alone', ctx);
    return;
  }
  campaign.phase = { name: 'vote', secret, candidates, awaited: [...seats], ballots: [] };
  ctx.emit({ type: 'vote-called', theme: need(campaign.telling, 'a Theme').theme }, quietly(everyone));
  for (const voter of seats) {
    // A ballot that was given as a secret one is never shown: its voter is asked again.
    const given = earlyBallots.find((ballot) => ballot.voter === voter && (secret || !ballot.secret));
    const choice = onlyChoiceOf(campaign, voter) ?? given?.choice;
    if (choice) castVote(campaign, voter, choice, ctx);
  }
}

function decideAmong(campaign: Campaign, leaders: SeatId[], ctx: Ctx): void {
  if (leaders.length > 1) campaign.phase = { name: 'tie', candidates: leaders };
  else honour(campaign, leaders[0], 'vote', ctx);
}

export function countVotes(campaign: Campaign, ctx: Ctx): void {
  const { candidates, ballots, secret } = during(campaign, 'vote');
  const choices = ballots.map((ballot) => ballot.choice);
  const totals = candidates.map((seat) => {
    const voters = ballots.flatMap(({ voter, choice }) => (choice === seat ? voter : []));
    return { who: whoAt(campaign, seat), votes: voters.length, ...(!secret && { voters }) };
  });
  ctx.emit({ type: 'counted', totals }, everyone);
  decideAmong(campaign, mostVoted(candidates, choices), ctx);
}

export function castVote(campaign: Campaign, me: SeatId, character: SeatId, ctx: Ctx): void {
  const step = during(campaign, 'vote');
  step.ballots.push({ voter: me, choice: character });
  step.awaited = without(step.awaited, me);
  // The choice is in no event, since whoever takes over as Referee reads all that the seat was told.
  if (step.secret) ctx.emit({ type: 'balloted' }, replyTo(me, 'never'));
  else ctx.emit({ type: 'voted', voter: me, choice: whoAt(campaign, character) }, quietly(everyone));
  if (step.awaited.length === 0) countVotes(campaign, ctx);
}

/** Votes for the leaver are lost: asking those voters again would show how they had voted. */
export function removeFromVote(campaign: Campaign, leaver: SeatId, ctx: Ctx): void {
  const { phase } = campaign;
  if (phase.name === 'tie') decideAmong(campaign, without(phase.candidates, leaver), ctx);
  if (phase.name !== 'vote') return;
  phase.candidates = without(phase.candidates, leaver);
  phase.awaited = without(phase.awaited, leaver);
  if (phase.candidates.length < 2) honour(campaign, phase.candidates[0], 'alone', ctx);
  else if (phase.awaited.length === 0) countVotes(campaign, ctx);
}
