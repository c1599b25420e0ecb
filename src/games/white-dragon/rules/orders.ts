import { everyone, quietly, without } from '../../../engine/index.ts';
import type { Ctx, Trade } from '../events.ts';
import type { Contest, Evening, Match, Notes, Orders, Side, Village } from '../state.ts';
import { opposite, SIDES } from '../state.ts';
import { answersTo, meet, plainPlay, sideToPlay } from './contest.ts';
import { talkPlainly } from './conversation.ts';
import { checkPassingOut, drinkerOn, drinkPlainly, emptyGlasses, putOutPour, stageOn } from './drinking.ts';
import { keepPart } from './speech.ts';

// The highest lead and the cheapest answer, played for whoever has standing orders or is drinking on.

export const ordersIn = ({ round }: Village, notes: Notes | undefined): Orders =>
  notes?.orders ?? (round.sideBySide ? 'losing' : 'hand');

export const ordersOn = (evening: Evening, contest: Contest, side: Side): Orders =>
  ordersIn(evening, evening.notes[contest[side]]);

export const isPlayedFor = (evening: Evening, contest: Contest, side: Side): boolean =>
  ordersOn(evening, contest, side) !== 'hand' || (contest.kind === 'match' && contest.drinkingOn.includes(side));

const areBothPlayedFor = (evening: Evening, contest: Contest): boolean =>
  SIDES.every((side) => isPlayedFor(evening, contest, side));

export function drinkOn(match: Match, toTheEnd: boolean): void {
  const side = sideToPlay(match);
  match.drinkingOn = [...without(match.drinkingOn, side), side];
  match.toTheEnd = [...without(match.toTheEnd ?? [], side), ...(toTheEnd ? [side] : [])];
}

function nextTrade(evening: Evening, match: Match): Trade | undefined {
  const poured = match.led ?? plainPlay(match).lead;
  const isOver = SIDES.some((side) => stageOn(evening, match, side) === 'out');
  if (!poured || isOver || !areBothPlayedFor(evening, match)) return undefined;
  const [matched] = answersTo(poured, match.hands[opposite(match.leader)]);
  return matched && { poured, matched };
}

/** Each glass goes to the log alone, and the channel is told where the two have got to. */
function drinkRun(evening: Evening, match: Match, ctx: Ctx): void {
  const [first, before] = [match.glasses + 1, { ...match.boxes }];
  for (let trade = nextTrade(evening, match); trade; trade = nextTrade(evening, match)) {
    if (match.led === null) putOutPour(match, trade.poured, ctx);
    meet(match, trade.matched);
    const drinkers = emptyGlasses(evening, match, ctx);
    ctx.emit({ type: 'drank', glass: match.glasses, drinkers, trade }, quietly(everyone));
  }
  const drinkers = SIDES.map((side) => drinkerOn(evening, match, side, before[side], null));
  ctx.emit({ type: 'drank-on', first, last: match.glasses, drinkers }, everyone);
  checkPassingOut(evening, match, ctx);
}

/** Where nobody plays by hand, the plays go to the log alone. */
export function playFor(evening: Evening, contest: Contest, ctx: Ctx): void {
  for (const side of SIDES) if (ordersOn(evening, contest, side) !== 'hand') keepPart(evening, contest, side);
  const to = areBothPlayedFor(evening, contest) ? quietly(everyone) : everyone;
  if (contest.kind === 'conversation') talkPlainly(contest, ctx, to);
  else if (nextTrade(evening, contest)) drinkRun(evening, contest, ctx);
  else drinkPlainly(evening, contest, ctx, to);
}
