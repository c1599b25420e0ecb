import { compact, join, listed, type Phrase, t } from '../../../engine/index.ts';
import { SPILLS } from '../rules/drinking.ts';
import { type Consequences, doomBroughtBy, endangered, trackExposedBy, withShifts } from '../rules/tracks.ts';
import type { Stage, Village, Villager } from '../state.ts';
import { nameOf, SHIELD_NAMES } from './names.ts';

export function forfeitPrice({ soil }: Villager, stage: Stage): string {
  const spill = SPILLS[stage];
  if (spill) return `Giving up now spills the ${spill} secret.`;
  return `Giving up now spills no secret${soil > 1 ? ', but costs 1 Soil for good' : ''}.`;
}

export const forfeitWarning = (villager: Villager, stage: Stage): Phrase =>
  `You have the dice to drink on. ${forfeitPrice(villager, stage)}`;

/** The one way to fill a track that its count does not foretell. */
function exposure({ name, righteous }: Villager): Phrase | undefined {
  const track = trackExposedBy(righteous);
  return (
    track && t`${name.first} would be left with no ${SHIELD_NAMES[track]}, and a score of 0 fills its track at once. `
  );
}

/** For a move that would fill a track. */
export function warning(village: Village, move: Consequences): Phrase | undefined {
  const doom = doomBroughtBy(village, move);
  if (!doom) return undefined;
  const after = withShifts(village, move.shifts);
  const causes = join(compact(after.villagers.map(exposure)), '');
  if (doom === 'both') return t`${causes}This leaves both tracks full. The village will be razed, and everybody loses.`;
  const names = endangered(after, doom).map((seat) => nameOf(village, seat));
  const [track, fate] = doom === 'dragon' ? ['dragon', 'eaten'] : ['NKVD', 'arrested'];
  return t`${causes}This fills the ${track} track, and the last scenes begin. As things would stand, ${listed(names, 'or')} would be ${fate}, but any summons and the last turns can still change that.`;
}
