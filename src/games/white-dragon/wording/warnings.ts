import { listed, type Phrase, t } from '../../../engine/index.ts';
import { type Consequences, doomBroughtBy, endangered, shifted } from '../tracks.ts';
import type { Stage, Village } from '../village.ts';
import { nameOf } from './names.ts';

const FORFEITS: Record<Stage, string> = {
  sober: 'costs you 1 Soil',
  tipsy: 'costs you 1 Soil',
  sloppy: 'spills your little secret',
  drunk: 'spills your big secret',
  out: 'changes nothing',
};

export const forfeitWarning = (stage: Stage): Phrase =>
  `You have the dice to drink on. Giving up now ${FORFEITS[stage]}.`;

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
