import { everyone, need, type SeatId, type Words, without } from '../../engine/index.ts';
import { addDice, answersTo, isStuck, meet, plainPlay, putOut, rollHand, sideToPlay } from './contest.ts';
import type { Ctx, Drinker, Trade } from './events.ts';
import { passSecret, secretId } from './secrets.ts';
import { BOXES, markTrack } from './tracks.ts';
import type { Evening, Match, Meeting, Side, Size, Stage, Tier, Village } from './village.ts';
import { opposite, SIDES, STAGES, villagerAt } from './village.ts';

/** The boxes, beyond a drinker's Soil, at which they are Tipsy, Sloppy, Drunk and passed out. */
const GRID = { printed: [6, 16, 28, 44], quick: [1, 4, 8, 13] } as const;

export const SPILLS: Partial<Record<Stage, Size>> = { sloppy: 'little', drunk: 'big' };

const REGAINS: Partial<Record<Stage, readonly Tier[]>> = {
  sloppy: ['lesser'],
  drunk: ['greater'],
  out: ['lesser', 'greater'],
};

export const gridOf = (village: Village, seat: SeatId): number[] =>
  GRID[village.rules.quick ? 'quick' : 'printed'].map((boxes) => boxes + villagerAt(village, seat).soil);

const stageAt = (village: Village, seat: SeatId, boxes: number): Stage =>
  STAGES[gridOf(village, seat).filter((from) => boxes >= from).length] ?? 'out';

export const stageOn = (village: Village, match: Match, side: Side): Stage =>
  stageAt(village, match[side], match.boxes[side]);

/** Those whom the next glass is sure to put under the table. */
export const tottering = (village: Village, match: Match): Side[] =>
  SIDES.filter((side) => stageAt(village, match[side], match.boxes[side] + 1) === 'out');

export function beginMatch(village: Village, { proposer, other, givers }: Meeting, ctx: Ctx): void {
  const pool = (seat: SeatId): number[] => {
    const { nobility, humility } = villagerAt(village, seat);
    return rollHand(nobility + humility, ctx.dice);
  };
  const hands = { proposer: pool(proposer), other: pool(other) };
  village.step = {
    kind: 'match',
    proposer,
    other,
    stakes: { kind: 'invitation' },
    givers,
    hands,
    leader: 'proposer',
    led: null,
    boxes: { proposer: 0, other: 0 },
    glasses: 0,
    drinkingOn: [],
  };
  ctx.emit({ type: 'sat-down', parties: { proposer, other }, hands }, everyone);
}

export function pour(match: Match, die: number, vodka: Words | undefined, ctx: Ctx): void {
  const seat = match[match.leader];
  if (match.glasses === 0) ctx.emit({ type: 'uncorked', seat, vodka }, everyone);
  putOut(match, die);
  ctx.emit({ type: 'poured', seat, die }, everyone);
}

export function matchPour(match: Match, dice: number[], ctx: Ctx): void {
  meet(match, dice);
  ctx.emit({ type: 'matched', seat: match[match.leader], dice }, everyone);
}

/** Both drink, then both reroll. The pourer's die is rolled first. */
export function drink(evening: Evening, match: Match, ctx: Ctx, trade?: Trade): void {
  const order = [opposite(match.leader), match.leader];
  const passedOut = (): Side[] => order.filter((side) => stageOn(evening, match, side) === 'out');
  const before = { ...match.boxes };
  match.glasses++;
  for (const side of order) match.boxes[side]++;

  const rolls = passedOut().length > 0 ? [] : ctx.dice.rollMany(order.length);
  const drinkers = order.map((side, index): Drinker => {
    const [roll, rival] = [rolls[index], rolls[1 - index]];
    if (roll !== undefined && rival !== undefined) {
      match.boxes[side] += roll === rival ? roll : Math.max(0, roll - rival);
      if (!evening.rules.quick) addDice(match, side, [roll]);
    }
    const stage = stageOn(evening, match, side);
    const worse = stage !== stageAt(evening, match[side], before[side]);
    if (worse) match.drinkingOn = without(match.drinkingOn, side);
    const boxes = match.boxes[side];
    return { seat: match[side], roll: roll ?? null, drunk: boxes - before[side], boxes, stage, worse };
  });
  ctx.emit({ type: 'drank', glass: match.glasses, drinkers, trade }, everyone);

  const [first, second] = passedOut();
  if (second) {
    ctx.emit({ type: 'both-out', seats: order.map((side) => match[side]) }, everyone);
    endMatch(evening, match, ctx);
  } else if (first) loseMatch(evening, match, first, false, ctx);
}

/** The highest pour, or the cheapest match. */
export function drinkPlainly(evening: Evening, match: Match, ctx: Ctx): void {
  const { dice, lead } = plainPlay(match);
  if (match.led === null) pour(match, need(lead, 'a die'), undefined, ctx);
  else {
    matchPour(match, dice, ctx);
    drink(evening, match, ctx);
  }
}

function nextTrade(match: Match): Trade | undefined {
  if (match.led !== null || match.drinkingOn.length < SIDES.length) return undefined;
  const poured = need(plainPlay(match).lead, 'a die');
  const [matched] = answersTo(poured, match.hands[opposite(match.leader)]);
  return matched && { poured, matched };
}

/** Plays for whoever is drinking on. Nobody drinks a glass unasked that is sure to mark the NKVD track. */
export function drinkOn(evening: Evening, match: Match, ctx: Ctx): void {
  const goesOn = (): boolean => match.drinkingOn.includes(sideToPlay(match)) && !isStuck(match);
  while (evening.step === match && goesOn() && tottering(evening, match).length === 0) {
    const trade = nextTrade(match);
    if (trade) {
      putOut(match, trade.poured);
      meet(match, trade.matched);
      drink(evening, match, ctx, trade);
    } else drinkPlainly(evening, match, ctx);
  }
}

export function loseMatch(evening: Evening, match: Match, side: Side, conceded: boolean, ctx: Ctx): void {
  const [loser, winner] = [match[side], match[opposite(side)]];
  const stage = stageOn(evening, match, side);
  const spill = SPILLS[stage];
  ctx.emit({ type: 'outdrunk', loser, winner, stage, conceded }, everyone);
  if (spill) passSecret(evening, secretId(loser, spill), loser, winner, ctx);
  endMatch(evening, match, ctx);
  if (stage === 'tipsy' || (stage === 'sober' && conceded)) changeSoil(evening, loser, -1, ctx);
}

/** However a match ends, each drinker takes what their own stage gives. */
export function endMatch(village: Village, match: Match, ctx: Ctx): void {
  for (const side of SIDES) {
    const seat = match[side];
    const stage = stageOn(village, match, side);
    const spent = (REGAINS[stage] ?? []).map((tier) => villagerAt(village, seat).powers[tier]).filter((it) => it.spent);
    for (const power of spent) power.spent = false;
    if (spent.length > 0) ctx.emit({ type: 'regained', seat, effects: spent.map(({ effect }) => effect) }, everyone);
    if (stage !== 'out') continue;
    changeSoil(village, seat, 1, ctx);
    markTrack(village, 'nkvd', BOXES.passingOut, ctx);
  }
  village.step = { kind: 'aftermath' };
}

function changeSoil(village: Village, seat: SeatId, by: number, ctx: Ctx): void {
  const villager = villagerAt(village, seat);
  if (villager.soil + by < 1) return;
  villager.soil += by;
  ctx.emit({ type: 'soil', seat, by, soil: villager.soil }, everyone);
}
