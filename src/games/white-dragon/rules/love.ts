import { everyone, need, type SeatId, type UserText } from '../../../engine/index.ts';
import type { Ctx, LoveUse } from '../events.ts';
import type { Contest, Gift, Village, Villager } from '../state.ts';
import { contestOf, seatsIn, sideOf, villagerAt } from '../state.ts';
import { addDice, ownDice } from './contest.ts';
import { speak } from './speech.ts';
import { BOXES, checkFacade, markTrack, shifted } from './tracks.ts';

export const LOVE_PER_PLAYER = 2;

/** What Love must buy to get away from each danger. */
export const DEFENCES = { nkvd: 'righteous', dragon: 'dreaming' } as const;

export const NOTCHES: Partial<Record<LoveUse, number>> = { righteous: 1, dreaming: -1 };

/** The onlookers who could still volunteer a die. */
export const possibleGivers = (village: Village, contest: Contest): SeatId[] =>
  seatsIn(village).filter(
    (seat) => villagerAt(village, seat).love.toGive > 0 && !sideOf(contest, seat) && !contest.givers.includes(seat),
  );

export function giveLove(village: Village, from: SeatId, to: SeatId, ctx: Ctx): void {
  villagerAt(village, from).love.toGive--;
  villagerAt(village, to).love.received++;
  contestOf(village).givers.push(from);
  village.interlude = { kind: 'gift', from, to };
  ctx.emit({ type: 'loved', from, to }, everyone);
  markTrack(village, 'dragon', BOXES.love, ctx);
}

export function acceptLove(village: Village, gift: Gift, roll: boolean, praise: UserText | undefined, ctx: Ctx): void {
  const { from, to: seat } = gift;
  village.interlude = null;
  if (praise) speak(village, seat, 'praise', praise, ctx);
  else ctx.emit({ type: 'praised', from, to: seat }, everyone);
  if (!roll) {
    ctx.emit({ type: 'kept-love', seat }, everyone);
    return;
  }
  const contest = contestOf(village);
  const villager = villagerAt(village, seat);
  const side = need(sideOf(contest, seat), 'a side');
  const stat = side === 'proposer' ? 'nobility' : 'humility';
  const die = ownDice(seat, ctx).roll();
  villager.love.received--;
  villager[stat]++;
  addDice(contest, side, [die]);
  ctx.emit({ type: 'rolled-love', seat, die, stat, value: villager[stat] }, everyone);
}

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
