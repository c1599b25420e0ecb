import { everyone, need, type Refusal, type SeatId } from '../../engine/index.ts';
import type { Campaign, Seen } from './campaign.ts';
import { castReadyMade, finishCasting } from './character.ts';
import { answerPlea } from './charms.ts';
import { stepOut } from './danger.ts';
import { spare } from './death.ts';
import { who } from './events.ts';
import type { Ctx } from './kit.ts';
import { findCharacter, uncast, without } from './party.ts';
import { declineChallenge } from './roll.ts';
import { awaitEpilogues, callEpilogues, closeScenario, openScenario, tellingsLeft } from './scenario.ts';
import { stepOf } from './step.ts';
import { LAST_SCENARIO } from './themes.ts';
import { countVotes, decideAmong, honour } from './vote.ts';
import { refusal } from './wording/refusals.ts';

export const FEWEST_SEATS = 2;

/** Silence moves the story on, and never kills. */
export function onDeadline(campaign: Campaign, ctx: Ctx): void {
  const step = stepOf(campaign);
  switch (step.name) {
    case 'casting':
      step.gathered = true;
      for (const seat of uncast(campaign)) castReadyMade(campaign, seat, ctx);
      finishCasting(campaign, ctx);
      break;
    case 'opening':
      openScenario(campaign, need(tellingsLeft(campaign)[0], 'an unused Theme'), undefined, ctx);
      break;
    case 'story':
      if (campaign.scenario === LAST_SCENARIO) callEpilogues(campaign, ctx);
      else closeScenario(campaign, undefined, ctx);
      break;
    case 'challenge':
      declineChallenge(campaign, true, ctx);
      break;
    case 'last-chance':
    case 'verdict':
      spare(campaign, step.challenge, true, ctx);
      break;
    case 'plea':
      answerPlea(campaign, false, ctx);
      break;
    case 'epilogues':
      awaitEpilogues(campaign, []);
      break;
    case 'closing':
      closeScenario(campaign, undefined, ctx);
      break;
    case 'vote':
      countVotes(campaign, ctx);
      break;
    case 'tie':
      honour(campaign, ctx.dice.pick(step.candidates), 'lots', ctx);
      break;
  }
}

export function refuseLeave(seen: Seen, seat: SeatId): Refusal | undefined {
  if (seat === seen.referee) return refusal('referee-needed');
  return seen.seats.length > FEWEST_SEATS ? undefined : refusal('too-few');
}

function stopAwaiting(campaign: Campaign, leaver: SeatId, ctx: Ctx): void {
  const { phase } = campaign;
  const others = (seats: SeatId[]): SeatId[] => seats.filter((seat) => seat !== leaver);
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
  campaign.seats = campaign.seats.filter((other) => other !== seat);
  campaign.characters = without(campaign.characters, seat);
  campaign.drafts = without(campaign.drafts, seat);
  stopAwaiting(campaign, seat, ctx);
}

export function onJoin(campaign: Campaign, seat: SeatId, ctx: Ctx): void {
  campaign.seats.push(seat);
  ctx.emit({ type: 'joined', seat }, everyone);
}
