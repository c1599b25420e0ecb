import { need } from '../../engine/index.ts';
import type { Campaign } from './campaign.ts';
import { castReadyMade, finishCasting } from './character.ts';
import { answerPlea } from './charms.ts';
import { spare } from './death.ts';
import type { Ctx } from './kit.ts';
import { uncast } from './party.ts';
import { declineChallenge } from './roll.ts';
import { awaitEpilogues, callEpilogues, closeScenario, openScenario, tellingsLeft } from './scenario.ts';
import { stepOf } from './step.ts';
import { LAST_SCENARIO } from './themes.ts';
import { countVotes, honour } from './vote.ts';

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
