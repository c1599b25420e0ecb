import { listed, type Phrase, t } from '../../../engine/index.ts';
import { SPILLS } from '../drinking.ts';
import { type Consequences, doomBroughtBy, endangered, shifted } from '../tracks.ts';
import type { Stage, Village, Villager } from '../village.ts';
import { nameOf } from './names.ts';

export function forfeitWarning({ soil }: Villager, stage: Stage): Phrase {
  const spill = SPILLS[stage];
  const price = spill ? `spills your ${spill} secret` : soil > 1 ? 'costs you 1 Soil' : 'loses the match, and no more';
  return `You have the dice to drink on. Giving up now ${price}.`;
}

/** For a move that would fill a track. */
export function warning(village: Village, move: Consequences): Phrase | undefined {
  const doom = doomBroughtBy(village, move);
  if (!doom) return undefined;
  if (doom === 'both') return 'This leaves both tracks full. The village will be razed, and everybody loses.';
  const villagers = village.villagers.map((villager) => ({
    ...villager,
    righteous: shifted(villager.righteous, move.shifts?.[villager.seat] ?? 0),
  }));
  const names = endangered({ villagers }, doom).map((seat) => nameOf(village, seat));
  const [track, fate] = doom === 'dragon' ? ['dragon', 'eaten'] : ['NKVD', 'arrested'];
  return t`This fills the ${track} track, and the last scenes begin. As things would stand, ${listed(names, 'or')} would be ${fate}.`;
}
