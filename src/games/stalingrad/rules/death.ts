import { everyone } from '../../../engine/index.ts';
import { type Ctx, who, whoAt } from '../events.ts';
import { type Campaign, type Challenge, characterOf } from '../state.ts';
import { removeFromDanger } from './danger.ts';

export function spare(campaign: Campaign, challenge: Challenge, silent: boolean, ctx: Ctx): void {
  challenge.peril = null;
  ctx.emit({ type: 'spared', who: whoAt(campaign, challenge.seat), silent }, everyone);
}

export function kill(campaign: Campaign, { seat }: Challenge, ctx: Ctx): void {
  const character = characterOf(campaign, seat);
  ctx.emit({ type: 'died', who: who(character), scenario: campaign.scenario, charms: character.charms }, everyone);
  removeFromDanger(campaign, seat);
  campaign.spent.push(...character.pool.splice(0));
  campaign.deaths++;
  character.alive = false;
  character.charms = 0;
}
