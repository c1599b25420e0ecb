import { everyone, type SeatId } from '../../../engine/index.ts';
import { type Ctx, who } from '../events.ts';
import { type Campaign, type Character, present, type Table } from '../state.ts';
import { removeFromDanger } from './danger.ts';
import { storyOf } from './step.ts';

/** So that no character can be rid of another on their own. */
export const FEWEST_VOICES = 2;

export const callsAgainst = (table: Table, seat: SeatId) =>
  (storyOf(table)?.calls ?? []).filter(({ against }) => against === seat);

export const callOf = (table: Table, caller: SeatId) => storyOf(table)?.calls?.find(({ seat }) => seat === caller);

/** A majority of the other characters who are present. */
export const voicesNeeded = (table: Table): number =>
  Math.max(FEWEST_VOICES, Math.floor((present(table).length - 1) / 2) + 1);

export const condemned = (campaign: Campaign): Character | undefined =>
  present(campaign).find(({ seat }) => callsAgainst(campaign, seat).length >= voicesNeeded(campaign));

export function expel(campaign: Campaign, character: Character, ctx: Ctx): void {
  removeFromDanger(campaign, character.seat);
  const dice = character.pool.splice(0);
  campaign.bowl.push(...dice);
  Object.assign(character, { alive: false, outcast: campaign.scenario, charms: 0 });
  ctx.emit({ type: 'cast-out', who: who(character), dice }, everyone);
}
