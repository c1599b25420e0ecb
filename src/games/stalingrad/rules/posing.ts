import { everyone, quietly, replyTo } from '../../../engine/index.ts';
import { type Ctx, speak, whoAt } from '../events.ts';
import { type Campaign, type Challenge, type Posing, present, type Story } from '../state.ts';
import { ROUTINE } from './difficulty.ts';
import { announceRuling } from './fears.ts';
import { at, during, storyOf } from './step.ts';
import { claims } from './veto.ts';

function poseDanger(campaign: Campaign, { who, dreads, ...terms }: Posing, ctx: Ctx): void {
  const story = during(campaign, 'story');
  story.posed++;
  campaign.dangers = (campaign.dangers ?? 0) + 1;
  if (terms.situation) story.played.push(terms.situation);
  if (terms.written) speak(ctx, terms.task);
  // The prompt gives one character's terms and fear, so the channel needs a line only for what it leaves out.
  const isAllSaid = terms.written && !terms.stakes && who.length === 1 && terms.difficulty !== ROUTINE;
  const party = who.map((seat) => whoAt(campaign, seat));
  const isEveryone = who.length > 1 && who.length === present(campaign).length;
  ctx.emit({ type: 'posed', party, isEveryone, ...terms }, isAllSaid ? quietly(everyone) : everyone);
  if (terms.difficulty === ROUTINE) return;

  const challenges = who.map(
    (seat): Challenge => ({ seat, helps: [], vetoed: [], result: null, margin: null, strong: false, peril: null }),
  );
  story.danger = { ...terms, challenges, dreads };
  for (const ruling of dreads) announceRuling(campaign, story.danger, ruling, ctx, quietly(everyone));
}

/** While the table is busy with another danger, it waits its turn. */
export function poseOrLineUp(campaign: Campaign, posing: Posing, ctx: Ctx): void {
  const story = storyOf(campaign);
  if (story && !at(campaign, 'story')) {
    story.waiting = { posing, held: false };
    ctx.emit({ type: 'planned', plan: 'danger' }, replyTo(campaign.referee, 'never'));
  } else poseDanger(campaign, posing, ctx);
}

export function poseWaiting(campaign: Campaign, story: Story, ctx: Ctx): void {
  const { waiting } = story;
  delete story.waiting;
  if (waiting) poseDanger(campaign, waiting.posing, ctx);
}

export function holdWaiting(campaign: Campaign): void {
  const waiting = storyOf(campaign)?.waiting;
  if (waiting) waiting.held = true;
}

/** The next danger would cut off a Miracle, a veto or the telling of a loss, or would find the bowl empty. */
export const needsReferee = (campaign: Campaign, { danger }: Story): boolean =>
  campaign.bowl.length === 0 ||
  claims(campaign).some(({ kind }) => kind === 'strength') ||
  (danger?.challenges ?? []).some(({ result }) => result === 'failed' || result === 'declined');
