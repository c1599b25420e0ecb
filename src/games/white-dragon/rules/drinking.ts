import { everyone, need, quietly, type SeatId, without } from '../../../engine/index.ts';
import type { Ctx, Drinker, Glass } from '../events.ts';
import type { Evening, Match, Meeting, Side, Size, Stage, Tier, Village } from '../state.ts';
import { opposite, poolAt, SIDES, STAGES, villagerAt } from '../state.ts';
import { addDice, meet, plainPlay, putOut, rollHand } from './contest.ts';
import { diceIn, endScene, meetingOf, replaceScene } from './scenes.ts';
import { passSecret, secretId } from './secrets.ts';
import { BOXES, markTrack } from './tracks.ts';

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

/** Those whom the next glass is sure to make pass out. */
export const nearlyOut = (village: Village, match: Match): Side[] =>
  SIDES.filter((side) => stageAt(village, match[side], match.boxes[side] + 1) === 'out');

export function beginMatch(village: Village, scene: Meeting, ctx: Ctx): void {
  const { proposer, other } = scene;
  const roll = (seat: SeatId): number[] => rollHand(poolAt(village, seat), diceIn(scene, seat, 'match', ctx));
  const hands = { proposer: roll(proposer), other: roll(other) };
  const sober = { boxes: { proposer: 0, other: 0 }, glasses: 0, drinkingOn: [] };
  const opening = { hands, leader: 'proposer' as const, led: null, gift: null };
  replaceScene(village, { kind: 'match', ...meetingOf(scene), ...opening, ...sober });
  ctx.emit({ type: 'sat-down', parties: { proposer, other }, hands }, everyone);
  ctx.emit({ type: 'set-out', parties: { proposer, other }, hands }, quietly(everyone));
}

/** The bot accounts for the vodka only if the inviter has written nothing. */
export function putOutPour(match: Match, die: number, ctx: Ctx): void {
  if (match.glasses === 0 && !match.written && !ctx.hasWritten(match.proposer))
    ctx.emit({ type: 'uncorked', seat: match.proposer }, everyone);
  putOut(match, die);
}

export function pourDie(match: Match, die: number, ctx: Ctx, to = everyone): void {
  putOutPour(match, die, ctx);
  ctx.emit({ type: 'poured', seat: match[match.leader], die }, to);
}

const glassOn = (village: Village, match: Match, side: Side): Glass => ({
  seat: match[side],
  boxes: match.boxes[side],
  stage: stageOn(village, match, side),
});

export const glassesOf = (village: Village, match: Match): Glass[] =>
  SIDES.map((side) => glassOn(village, match, side));

/** What has become of a drinker since they were at `before` boxes. */
export function drinkerOn(village: Village, match: Match, side: Side, before: number, roll: number | null): Drinker {
  const glass = glassOn(village, match, side);
  return { ...glass, roll, drunk: glass.boxes - before, worse: glass.stage !== stageAt(village, glass.seat, before) };
}

const passedOut = (village: Village, match: Match): Side[] =>
  SIDES.filter((side) => stageOn(village, match, side) === 'out');

/** Both drink, then both reroll. The pourer's die is rolled first. */
export function emptyGlasses(village: Village, match: Match, ctx: Ctx): Drinker[] {
  const order = [opposite(match.leader), match.leader];
  const before = { ...match.boxes };
  match.glasses++;
  for (const side of order) match.boxes[side]++;

  const reroll = (side: Side): number => diceIn(match, match[side], 'match', ctx).roll();
  const rolls = passedOut(village, match).length > 0 ? [] : order.map(reroll);
  return order.map((side, index) => {
    const [roll, rival] = [rolls[index], rolls[1 - index]];
    if (roll !== undefined && rival !== undefined) {
      match.boxes[side] += roll === rival ? roll : Math.max(0, roll - rival);
      if (!village.rules.quick) addDice(match, side, [roll]);
    }
    const drinker = drinkerOn(village, match, side, before[side], roll ?? null);
    if (drinker.worse && !match.toTheEnd?.includes(side)) match.drinkingOn = without(match.drinkingOn, side);
    return drinker;
  });
}

export function checkPassingOut(evening: Evening, match: Match, ctx: Ctx): void {
  const [first, second] = passedOut(evening, match);
  if (second) {
    ctx.emit({ type: 'both-out', seats: SIDES.map((side) => match[side]) }, everyone);
    endMatch(evening, match, ctx);
  } else if (first) loseMatch(evening, match, first, ctx);
}

/** The pour is matched, and both drink. */
export function matchPour(evening: Evening, match: Match, dice: number[], ctx: Ctx): void {
  meet(match, dice);
  ctx.emit({ type: 'matched', seat: match[match.leader], dice }, everyone);
  const drinkers = emptyGlasses(evening, match, ctx);
  ctx.emit({ type: 'drank', glass: match.glasses, drinkers }, everyone);
  checkPassingOut(evening, match, ctx);
}

/** The highest pour, or the cheapest match. */
export function drinkPlainly(evening: Evening, match: Match, ctx: Ctx, to = everyone): void {
  const { dice, lead } = plainPlay(match);
  if (match.led === null) pourDie(match, need(lead, 'a die'), ctx, to);
  else matchPour(evening, match, dice, ctx);
}

export function loseMatch(evening: Evening, match: Match, side: Side, ctx: Ctx): void {
  const [loser, winner] = [match[side], match[opposite(side)]];
  const stage = stageOn(evening, match, side);
  const spill = SPILLS[stage];
  const glasses = glassesOf(evening, match);
  ctx.emit({ type: 'outdrunk', loser, winner, stage, glasses }, everyone);
  if (spill) passSecret(evening, secretId(loser, spill), loser, winner, ctx);
  endMatch(evening, match, ctx);
  if (stage === 'tipsy') changeSoil(evening, loser, -1, ctx);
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
  endScene(village, match);
}

function changeSoil(village: Village, seat: SeatId, by: number, ctx: Ctx): void {
  const villager = villagerAt(village, seat);
  if (villager.soil + by < 1) return;
  villager.soil += by;
  ctx.emit({ type: 'soil', seat, by, soil: villager.soil }, everyone);
}

export const nextStage = (stage: Stage): Stage => STAGES[STAGES.indexOf(stage) + 1] ?? 'out';
