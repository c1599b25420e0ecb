import { everyone, quietly, without } from '../../../engine/index.ts';
import type { Ctx, Trade } from '../events.ts';
import { type Evening, type Match, opposite, SIDES, type Village } from '../state.ts';
import { answersTo, isStuck, meet, plainPlay, putOut, sideToPlay } from './contest.ts';
import { checkPassingOut, drinkerOn, drinkPlainly, emptyGlasses, nearlyOut } from './drinking.ts';

// Drinking on: the highest pour and the cheapest match, played for a drinker who has asked not to press for each.

/** Nobody drinks a glass unasked that is sure to mark the NKVD track. */
const isSteady = (village: Village, match: Match): boolean => nearlyOut(village, match).length === 0;

export function beginDrinkingOn(evening: Evening, match: Match, toTheEnd: boolean, ctx: Ctx): void {
  const side = sideToPlay(match);
  match.drinkingOn = [...without(match.drinkingOn, side), side];
  match.toTheEnd = [...without(match.toTheEnd ?? [], side), ...(toTheEnd ? [side] : [])];
  if (!isSteady(evening, match)) drinkPlainly(evening, match, ctx);
}

function nextTrade(village: Village, match: Match): Trade | undefined {
  const poured = match.led ?? plainPlay(match).lead;
  if (!poured || match.drinkingOn.length < SIDES.length || !isSteady(village, match)) return undefined;
  const [matched] = answersTo(poured, match.hands[opposite(match.leader)]);
  return matched && { poured, matched };
}

/** While both drink on, each glass goes to the log alone, and the channel is told where they have got to. */
function drinkRun(evening: Evening, match: Match, ctx: Ctx): void {
  const [first, before] = [match.glasses + 1, { ...match.boxes }];
  for (let trade = nextTrade(evening, match); trade; trade = nextTrade(evening, match)) {
    if (match.led === null) putOut(match, trade.poured);
    meet(match, trade.matched);
    const drinkers = emptyGlasses(evening, match, ctx);
    ctx.emit({ type: 'drank', glass: match.glasses, drinkers, trade }, quietly(everyone));
  }
  const drinkers = SIDES.map((side) => drinkerOn(evening, match, side, before[side], null));
  ctx.emit({ type: 'drank-on', first, last: match.glasses, drinkers }, everyone);
  checkPassingOut(evening, match, ctx);
}

export function continueDrinkingOn(evening: Evening, match: Match, ctx: Ctx): void {
  const goesOn = (): boolean => match.drinkingOn.includes(sideToPlay(match)) && !isStuck(match);
  while (evening.step === match && goesOn() && isSteady(evening, match)) {
    if (nextTrade(evening, match)) drinkRun(evening, match, ctx);
    else drinkPlainly(evening, match, ctx);
  }
}
