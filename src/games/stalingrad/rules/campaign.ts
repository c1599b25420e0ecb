import { atSeat, everyone, nextSeat } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { type Campaign, living } from '../state.ts';
import { sendSheets } from './characters.ts';
import { LAST_SCENARIO } from './themes.ts';

export function announceScenario(campaign: Campaign, ctx: Ctx): void {
  const { scenario, referee } = campaign;
  ctx.emit({ type: 'scenario-began', scenario }, everyone);
  ctx.emit({ type: 'scene-set', scenario }, everyone);
  if (scenario > 1 && !campaign.rotating) return;
  const elsewhere = atSeat(living(campaign), referee)?.name ?? null;
  ctx.emit({ type: 'referee-seated', referee, elsewhere }, everyone);
}

export function endScenario(campaign: Campaign, ctx: Ctx): void {
  if (campaign.scenario === LAST_SCENARIO) {
    campaign.phase = { name: 'over' };
    return;
  }
  campaign.scenario++;
  campaign.phase = { name: 'opening' };
  campaign.telling = null;
  if (campaign.rotating) {
    campaign.referee = nextSeat(campaign.seats, campaign.referee);
    sendSheets(campaign, campaign.referee, ctx);
  }
  announceScenario(campaign, ctx);
}
