import { everyone, type Name, need, type SeatId, seatsOf, without } from '../../../engine/index.ts';
import { type Ctx, speak } from '../events.ts';
import { type Campaign, present, type Table } from '../state.ts';
import { freshBowl, PERSONAL_DIE } from './dice.ts';
import { during, storyOf } from './step.ts';
import type { Telling } from './themes.ts';
import { callVote } from './vote.ts';

/** Posts the Referee's words, and says whether they have written any for this step. */
function narrate({ referee }: Campaign, words: Name | undefined, ctx: Ctx): boolean {
  speak(ctx, words);
  return words !== undefined || ctx.hasWritten(referee);
}

export function openScenario(campaign: Campaign, telling: Telling, ctx: Ctx, words?: Name): void {
  const party = present(campaign);
  for (const character of party) character.pool = [PERSONAL_DIE];
  for (const character of campaign.characters) Object.assign(character, { faced: 0, helped: 0 });
  campaign.bowl = freshBowl(party.length);
  campaign.telling = telling;
  campaign.themesUsed.push(telling.theme);
  campaign.phase = { name: 'story', posed: 0, played: [], danger: null, plea: null };
  const written = narrate(campaign, words, ctx);
  const { theme, opening: strand } = telling;
  ctx.emit({ type: 'opened', scenario: campaign.scenario, theme, strand, written }, everyone);
  ctx.emit({ type: 'pools-filled', bowl: campaign.bowl }, everyone);
}

/** Hoards do not carry over. */
function putDiceAway(campaign: Campaign): void {
  campaign.bowl = [];
  campaign.spent = [];
  for (const character of campaign.characters) Object.assign(character, { pool: [], took: [], challenged: false });
}

export function closeScenario(campaign: Campaign, ctx: Ctx, words?: Name): void {
  const { theme, closing } = need(campaign.telling, 'a Theme to close');
  putDiceAway(campaign);
  const written = narrate(campaign, words, ctx);
  ctx.emit({ type: 'closed', scenario: campaign.scenario, theme, strand: closing, written }, everyone);
  callVote(campaign, ctx);
}

export function awaitEpilogues(campaign: Campaign, awaited: SeatId[]): void {
  campaign.phase = awaited.length > 0 ? { name: 'epilogues', awaited } : { name: 'closing' };
}

/** The seat has told its epilogue, or has left. */
export const endEpilogue = (campaign: Campaign, seat: SeatId): void =>
  awaitEpilogues(campaign, without(during(campaign, 'epilogues').awaited, seat));

export function callEpilogues(campaign: Campaign, ctx: Ctx): void {
  putDiceAway(campaign);
  ctx.emit({ type: 'epilogues-called' }, everyone);
  awaitEpilogues(campaign, seatsOf(campaign.characters));
}

export const USUAL_DANGERS = 5;
const FEWEST_DANGERS = 3;

export const isBowlLow = ({ bowl, spent }: Table): boolean => spent.length > bowl.length;

/** Advice, never a rule: one danger in the first Scenario, and later about five, or fewer once the bowl is empty. */
export function isTimeToClose(table: Table): boolean {
  const posed = storyOf(table)?.posed ?? 0;
  if (table.scenario === 1) return posed > 0;
  return posed >= (table.bowl.length > 0 ? USUAL_DANGERS : FEWEST_DANGERS);
}
