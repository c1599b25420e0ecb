import { everyone, type Refusal, type SeatId, without, withoutSeat } from '../../engine/index.ts';
import type { Campaign, PlayerView } from './campaign.ts';
import { finishCasting } from './character.ts';
import { stepOut } from './danger.ts';
import { who } from './events.ts';
import type { Ctx } from './kit.ts';
import { findCharacter } from './party.ts';
import { awaitEpilogues } from './scenario.ts';
import { countVotes, decideAmong, honour } from './vote.ts';
import { refusal } from './wording/refusals.ts';

export const FEWEST_SEATS = 2;

export function refuseLeave(seen: PlayerView, seat: SeatId): Refusal | undefined {
  if (seat === seen.referee) return refusal('referee-needed');
  return seen.seats.length > FEWEST_SEATS ? undefined : refusal('too-few');
}

function stopAwaiting(campaign: Campaign, leaver: SeatId, ctx: Ctx): void {
  const { phase } = campaign;
  const others = (seats: SeatId[]): SeatId[] => without(seats, leaver);
  switch (phase.name) {
    case 'casting':
      finishCasting(campaign, ctx);
      break;
    case 'epilogues':
      awaitEpilogues(campaign, others(phase.awaited));
      break;
    case 'tie':
      decideAmong(campaign, others(phase.candidates), ctx);
      break;
    case 'vote':
      // Votes for the leaver are lost: asking those voters again would show how they had voted.
      phase.candidates = others(phase.candidates);
      phase.awaited = others(phase.awaited);
      if (phase.candidates.length < 2) honour(campaign, phase.candidates[0], 'alone', ctx);
      else if (phase.awaited.length === 0) countVotes(campaign, ctx);
  }
}

export function onLeave(campaign: Campaign, seat: SeatId, ctx: Ctx): void {
  stepOut(campaign, seat);
  const character = findCharacter(campaign, seat);
  if (character?.alive) {
    campaign.bowl.push(...character.pool);
    ctx.emit({ type: 'departed', who: who(character), dice: character.pool }, everyone);
  }
  campaign.seats = without(campaign.seats, seat);
  campaign.characters = withoutSeat(campaign.characters, seat);
  campaign.drafts = withoutSeat(campaign.drafts, seat);
  stopAwaiting(campaign, seat, ctx);
}

/** The Referee reads everyone's Goal and notes, and where the job rotates, so has every seat or it will. */
export const isReserved = ({ referee, rotating }: PlayerView, seat: SeatId): boolean => rotating || seat === referee;

/** A character whom the others have not met is its author's own. */
export function onHandover(campaign: Campaign, seat: SeatId): void {
  campaign.drafts = withoutSeat(campaign.drafts, seat);
}

export function onJoin(campaign: Campaign, seat: SeatId, ctx: Ctx): void {
  campaign.seats.push(seat);
  ctx.emit({ type: 'joined', seat }, everyone);
}
