import type { Ctx } from '../events.ts';
import type { Campaign, Story } from '../state.ts';
import { keepPledges } from './help.ts';
import { canFollow, followOrder } from './orders.ts';
import { condemned, expel } from './outcast.ts';
import { holdWaiting, needsReferee, poseWaiting } from './posing.ts';
import { type ChallengeStep, stepOf } from './step.ts';

function advanceChallenge(campaign: Campaign, step: ChallengeStep, ctx: Ctx): boolean {
  const { order } = step.challenge;
  if (order?.aim !== 'decline') keepPledges(campaign, step, ctx);
  if (!order || !canFollow(campaign, step, order)) return false;
  followOrder(campaign, step, order, ctx);
  return true;
}

function advanceStory(campaign: Campaign, story: Story, ctx: Ctx): boolean {
  const outcast = condemned(campaign);
  if (outcast || needsReferee(campaign, story)) holdWaiting(campaign);
  if (outcast) expel(campaign, outcast, ctx);
  else if (story.waiting?.held === false) poseWaiting(campaign, story, ctx);
  else return false;
  return true;
}

/** After every move: does whatever has been decided ahead, until the table has to wait for someone. */
export function advance(campaign: Campaign, ctx: Ctx): void {
  const step = stepOf(campaign);
  if (step.name === 'last-chance' || step.name === 'verdict') holdWaiting(campaign);
  const hasMoved =
    step.name === 'challenge'
      ? advanceChallenge(campaign, step, ctx)
      : step.name === 'story' && advanceStory(campaign, step, ctx);
  if (hasMoved) advance(campaign, ctx);
}
