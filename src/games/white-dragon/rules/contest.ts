import { ascending, type Random, type SeatId, sum } from '../../../engine/index.ts';
import { type Character, type Contest, characterOn, opposite, type Side } from '../state.ts';

// What a sober conversation and a drinking match share: one side puts out a die, and the other must meet it.

export const rollHand = (count: number, dice: Random): number[] => ascending(dice.rollMany(count));

export function handWithout(hand: readonly number[], played: readonly number[]): number[] {
  const left = [...hand];
  for (const face of played) left.splice(left.indexOf(face), 1);
  return left;
}

export function addDice(contest: Contest, side: Side, faces: readonly number[]): void {
  contest.hands[side] = ascending([...contest.hands[side], ...faces]);
}

/** Every answer with no die to spare: the lowest total first, then the fewest dice, then the lowest top die. */
export function answersTo(led: number, hand: readonly number[]): number[][] {
  const answers: number[][] = [];
  const extend = (chosen: number[], owed: number, highestFirst: number[]): void => {
    highestFirst.forEach((face, index) => {
      if (face === highestFirst[index - 1]) return;
      if (face >= owed) answers.push([face, ...chosen]);
      else extend([face, ...chosen], owed - face, highestFirst.slice(index + 1));
    });
  };
  extend([], led, ascending(hand).reverse());
  return answers.sort((a, b) => sum(a) - sum(b) || a.length - b.length || Math.max(...a) - Math.max(...b));
}

/** Whether these dice would meet a die even without one of them. */
export const hasSpareDie = (dice: readonly number[], led: number): boolean => sum(dice) - Math.min(...dice) >= led;

/** A conversation has run out of dice on both sides. */
export const isStalemate = ({ kind, hands, led }: Contest): boolean =>
  kind === 'conversation' && led === null && hands.proposer.length + hands.other.length === 0;

/** In a stalemate, it is the proposer who needs another die. */
export function sideToPlay(contest: Contest): Side {
  if (contest.led !== null) return opposite(contest.leader);
  return isStalemate(contest) ? 'proposer' : contest.leader;
}

export const seatToPlay = (contest: Contest): SeatId => contest[sideToPlay(contest)];

export const characterToPlay = (contest: Contest): Character => characterOn(contest, sideToPlay(contest));

export const handToPlay = (contest: Contest): number[] => contest.hands[sideToPlay(contest)];

/** The side to play will lose unless it finds more dice. */
export const isStuck = (contest: Contest): boolean => sum(handToPlay(contest)) < (contest.led ?? 1);

/** The side to play is short of dice, but one more would more likely than not be enough. */
export const isWithinReach = (contest: Contest): boolean =>
  isStuck(contest) && (contest.led ?? 1) - sum(handToPlay(contest)) <= 3;

/** The cheapest answer, if a die is out, and the highest die that is left to lead. */
export function plainPlay(contest: Contest): { dice: number[]; lead: number | undefined } {
  const hand = handToPlay(contest);
  const [dice = []] = contest.led === null ? [] : answersTo(contest.led, hand);
  return { dice, lead: handWithout(hand, dice).at(-1) };
}

export function putOut(contest: Contest, die: number): void {
  contest.hands[contest.leader] = handWithout(contest.hands[contest.leader], [die]);
  contest.led = die;
}

/** The dice are gone, and whoever answered leads next. */
export function meet(contest: Contest, dice: readonly number[]): void {
  contest.leader = opposite(contest.leader);
  contest.hands[contest.leader] = handWithout(contest.hands[contest.leader], dice);
  contest.led = null;
}
