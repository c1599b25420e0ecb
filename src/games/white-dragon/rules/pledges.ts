import { everyone, type SeatId, without } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { type Contest, type Effect, type Pledge, type Scene, sideOf, type Village } from '../state.ts';
import { characterToPlay } from './contest.ts';
import { giveLove, possibleGivers } from './love.ts';
import { breaksOff, cast, consequencesOfCasting, unspent } from './powers.ts';
import { BOXES, type Consequences, doomBroughtBy } from './tracks.ts';

/** The powers that could still end a scene once its dice are rolled. */
export const pledgeable = (village: Village, scene: Scene, seat: SeatId): Effect[] =>
  unspent(village, seat).filter((effect) => effect !== 'feeling' && breaksOff(scene, seat, effect) !== 'no');

export const consequencesOfPledge = (scene: Scene, { by, power }: Pick<Pledge, 'by' | 'power'>): Consequences =>
  power ? consequencesOfCasting(by, power, scene) : { dragon: BOXES.love, scene: scene.id };

export function withdrawPledge(scene: Scene, by: SeatId): void {
  scene.pledges = scene.pledges.filter((pledge) => pledge.by !== by);
}

/** An onlooker has one pledge in a scene. */
export function makePledge(village: Village, scene: Scene, pledge: Omit<Pledge, 'mayFill'>, ctx: Ctx): void {
  const { by, to, power } = pledge;
  withdrawPledge(scene, by);
  scene.pledges.push({ ...pledge, mayFill: doomBroughtBy(village, consequencesOfPledge(scene, pledge)) !== undefined });
  ctx.emit({ type: 'pledged', by, to, help: power ? 'power' : 'love' }, everyone);
}

/** Love and powers go to whatever needs them first, and nobody fills a track unwarned. */
function canBeKept(village: Village, contest: Contest, pledge: Pledge): boolean {
  const { by, to, power, mayFill } = pledge;
  if (to !== characterToPlay(contest) || sideOf(contest, by)) return false;
  if (!mayFill && doomBroughtBy(village, consequencesOfPledge(contest, pledge))) return false;
  return power
    ? pledgeable(village, contest, by).includes(power.effect)
    : possibleGivers(village, contest).includes(by);
}

/** Keeps one pledge to the side that is short of dice, Love before powers, and says whether there was one. */
export function keepPledge(village: Village, contest: Contest, ctx: Ctx): boolean {
  const due = contest.pledges.filter((each) => canBeKept(village, contest, each));
  const pledge = due.find(({ power }) => !power) ?? due[0];
  if (!pledge) return false;
  contest.pledges = without(contest.pledges, pledge);
  if (pledge.power) cast(village, contest, pledge.by, pledge.power, ctx);
  else giveLove(village, contest, { from: pledge.by, to: pledge.to }, ctx);
  return true;
}
