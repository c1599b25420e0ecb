import { everyone, need, type SeatId, type UserText } from '../../../engine/index.ts';
import type { Ctx, LoveUse } from '../events.ts';
import type { Contest, Gift, Meeting, Village, Villager } from '../state.ts';
import { seatsIn, sideOf, villagerAt } from '../state.ts';
import { addDice, isWithinReach, seatToPlay } from './contest.ts';
import { diceIn, isQuiet, scenesOf } from './scenes.ts';
import { hasWritten, speak } from './speech.ts';
import { BOXES, checkFacade, isClosing, markTrack, shifted } from './tracks.ts';

export const LOVE_PER_PLAYER = 2;

/** What Love must buy to get away from each danger. */
export const DEFENCES = { nkvd: 'righteous', dragon: 'dreaming' } as const;

export const NOTCHES: Partial<Record<LoveUse, number>> = { righteous: 1, dreaming: -1 };

/** The onlookers who could still volunteer a die. */
export const possibleGivers = (village: Village, contest: Meeting): SeatId[] =>
  seatsIn(village).filter(
    (seat) => villagerAt(village, seat).love.toGive > 0 && !sideOf(contest, seat) && !contest.givers.includes(seat),
  );

export function giveLove(village: Village, contest: Contest, gift: Gift, ctx: Ctx): void {
  villagerAt(village, gift.from).love.toGive--;
  contest.givers.push(gift.from);
  contest.gift = gift;
  ctx.emit({ type: 'loved', ...gift }, everyone);
  markTrack(village, 'dragon', BOXES.love, ctx);
}

/** A gift of Love that would probably save the scene, while there is still time to earn another. */
export const isWorthRolling = (village: Village, contest: Contest): boolean =>
  !village.doom && !isClosing(village) && isWithinReach(contest) && contest.gift?.to === seatToPlay(contest);

export function acceptLove(village: Village, contest: Contest, roll: boolean, praise: UserText | undefined, ctx: Ctx) {
  const { from, to: seat } = need(contest.gift, 'a gift');
  const villager = villagerAt(village, seat);
  contest.gift = null;
  speak(village, seat, 'praise', praise, ctx);
  if (!hasWritten(seat, praise, ctx)) ctx.emit({ type: 'praised', from, to: seat }, everyone);
  if (!roll) {
    villager.love.received++;
    ctx.emit({ type: 'kept-love', seat }, everyone);
    return;
  }
  const side = need(sideOf(contest, seat), 'a side');
  const stat = side === 'proposer' ? 'nobility' : 'humility';
  const die = diceIn(contest, seat, 'extra', ctx).roll();
  villager[stat]++;
  addDice(contest, side, [die]);
  ctx.emit({ type: 'rolled-love', seat, die, stat, value: villager[stat] }, everyone);
}

/** Side by side there is no time between scenes, so any time will do. */
export const isSpendingTime = (village: Village): boolean =>
  village.step.kind === 'day' ? village.round.sideBySide || isQuiet(village) : village.step.kind === 'reckoning';

/** Dice and Soil are not bought during one's own scene. */
export const isBarred = (village: Village, seat: SeatId, on: LoveUse): boolean =>
  on !== 'giving' && !(on in NOTCHES) && scenesOf(village, seat).length > 0;

/** All of a villager's Love, or as much of it as the Facade has room for. */
export function mostSpentOn({ love, righteous }: Villager, on: LoveUse): number {
  const notch = NOTCHES[on];
  return notch ? Math.abs(shifted(righteous, notch * love.received) - righteous) : love.received;
}

export function spendLove(village: Village, seat: SeatId, on: LoveUse, dice: number, ctx: Ctx): void {
  const villager = villagerAt(village, seat);
  const spent = (value: number): void => ctx.emit({ type: 'spent-love', seat, on, dice, value }, everyone);
  villager.love.received -= dice;
  if (on === 'righteous' || on === 'dreaming') {
    villager.righteous += (NOTCHES[on] ?? 0) * dice;
    spent(villager.righteous);
    checkFacade(village, villager, ctx);
  } else if (on === 'giving') {
    villager.love.toGive += dice;
    spent(villager.love.toGive);
  } else {
    villager[on] += dice;
    spent(villager[on]);
  }
}
