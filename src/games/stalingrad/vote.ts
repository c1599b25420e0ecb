import {
  everyone,
  howMany,
  mostVoted,
  need,
  type Refusal,
  replyTo,
  type SeatId,
  seatsOf,
  without,
} from '../../engine/index.ts';
import { endScenario } from './calendar.ts';
import type { Campaign, PlayerView } from './campaign.ts';
import { type Event, who } from './events.ts';
import { action, byName, type Ctx, choice, unlessReferee } from './kit.ts';
import { characterOf, present } from './party.ts';
import { at, during, stepOf } from './step.ts';
import { LAST_SCENARIO } from './themes.ts';
import { notNow, refusal } from './wording/refusals.ts';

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

export function callVote(campaign: Campaign, ctx: Ctx): void {
  const candidates = seatsOf(present(campaign));
  if (candidates.length < 2) honour(campaign, candidates[0], 'alone', ctx);
  else
    campaign.phase = {
      name: 'vote',
      secret: campaign.secretBallots,
      candidates,
      awaited: [...campaign.seats],
      ballots: [],
    };
}

export function decideAmong(campaign: Campaign, leaders: SeatId[], ctx: Ctx): void {
  if (leaders.length > 1) campaign.phase = { name: 'tie', candidates: leaders };
  else honour(campaign, leaders[0], 'vote', ctx);
}

export function countVotes(campaign: Campaign, ctx: Ctx): void {
  const { candidates, ballots } = during(campaign, 'vote');
  const choices = ballots.map((ballot) => ballot.choice);
  const totals = candidates.map((seat) => ({ who: who(characterOf(campaign, seat)), votes: howMany(choices, seat) }));
  ctx.emit({ type: 'counted', totals }, everyone);
  decideAmong(campaign, mostVoted(candidates, choices), ctx);
}

const candidate = choice({
  label: 'Whose part best fitted the Theme?',
  options(seen: PlayerView) {
    const step = stepOf(seen);
    return 'candidates' in step ? byName(step.candidates.map((seat) => characterOf(seen, seat))) : [];
  },
});

function unlessVoting(
  seen: PlayerView,
  me: SeatId,
  character: SeatId | undefined,
  secret: boolean,
): Refusal | undefined {
  const step = at(seen, 'vote');
  if (!step) return notNow(seen);
  if (!step.awaited.includes(me)) return refusal('no-vote');
  if (step.secret !== secret) return refusal(step.secret ? 'vote-is-secret' : 'vote-is-open');
  return character === me ? refusal('own-character') : undefined;
}

function castVote(campaign: Campaign, me: SeatId, { character }: { character: SeatId }, ctx: Ctx): void {
  const step = during(campaign, 'vote');
  step.ballots.push({ voter: me, choice: character });
  step.awaited = without(step.awaited, me);
  // The choice is in no event, since whoever takes over as Referee reads all that the seat was told.
  if (step.secret) ctx.emit({ type: 'balloted' }, replyTo(me, 'never'));
  else ctx.emit({ type: 'voted', voter: me, choice: who(characterOf(campaign, character)) }, everyone);
  if (step.awaited.length === 0) countVotes(campaign, ctx);
}

export const vote = action({
  command: 'charmed vote',
  label: 'Vote',
  describe: 'Vote openly for the character who best answered the Theme',
  reply: 'public',
  args: { character: candidate },
  refuse: (seen, me, { character }) => unlessVoting(seen, me, character, false),
  apply: castVote,
});

/** Apart from `vote`, because a public reply would show the channel what was typed. */
export const ballot = action({
  command: 'charmed ballot',
  label: 'Vote in secret',
  describe: 'Cast a secret ballot for the character who best answered the Theme',
  reply: 'private',
  args: { character: candidate },
  refuse: (seen, me, { character }) => unlessVoting(seen, me, character, true),
  apply: castVote,
});

export const breakTie = action({
  command: 'charmed referee break-tie',
  label: 'Break the tie',
  describe: 'Choose among the characters who have the most votes',
  reply: 'public',
  args: { character: candidate },
  refuse: (seen, me) => unlessReferee(seen, me) ?? (at(seen, 'tie') ? undefined : notNow(seen)),
  apply: (campaign, _me, { character }, ctx) => honour(campaign, character, 'referee', ctx),
});
