import { ascending, everyone, sum } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { type Classroom, type Contest, characterOf, episodeOf, type Fate, type Question, type Side } from '../state.ts';
import { type CharacterId, isFree } from './character.ts';
import { isWon, loserOf, rollOff, winnerOf } from './contest.ts';
import { type Class, has, isOfficer } from './episode.ts';
import { gainReroll, imprison, kill, loseReroll } from './standing.ts';

/** The side that a class fights on, and may lead. Officers of both kinds follow either. */
export const OWN_SIDE: Partial<Record<Class, Side>> = { cossack: 'cossacks', soldier: 'soldiers' };

export const mayFight = (rank: Class, side: Side): boolean => isOfficer(rank) || OWN_SIDE[rank] === side;

const ROUT: Readonly<Record<number, Fate>> = { 6: 'gulag', 7: 'dies', 8: 'gulag' };

/** A correction may have changed a recruit since they enlisted. */
const ranks = (room: Classroom, side: Side) =>
  room.recruits.filter((recruit) => {
    const character = characterOf(room, recruit.who);
    return recruit.side === side && isFree(character) && mayFight(character.class, side);
  });

function leaderOf(room: Classroom, side: Side, ctx: Ctx): CharacterId | undefined {
  const volunteers = ranks(room, side).filter(({ volunteers }) => volunteers);
  return volunteers.length > 0 ? ctx.dice.pick(volunteers).who : undefined;
}

/** The leaders' roll, if both sides have a leader. */
export function joinBattle(room: Classroom, ctx: Ctx): Contest | undefined {
  const cossack = leaderOf(room, 'cossacks', ctx);
  if (cossack === undefined) {
    if (room.powers !== 'off' && has(episodeOf(room), 'battle')) ctx.emit({ type: 'unled' }, everyone);
    return undefined;
  }
  const soldier = leaderOf(room, 'soldiers', ctx);
  if (soldier === undefined) {
    gainReroll(room, cossack);
    room.news.push({ type: 'unopposed', who: cossack });
    return undefined;
  }
  const lead = ranks(room, 'cossacks').length - ranks(room, 'soldiers').length;
  return rollOff('battle', [cossack, Math.max(0, lead)], [soldier, Math.max(0, -lead)], ctx);
}

function rout(room: Classroom, who: CharacterId, ctx: Ctx): void {
  const dice = loseReroll(room, who) ? undefined : ctx.dice.rollMany(2);
  const fate = (dice && ROUT[sum(dice)]) ?? 'lives';
  if (fate === 'dies') kill(room, characterOf(room, who));
  if (fate === 'gulag') imprison(room, characterOf(room, who), ctx);
  room.news.push({ type: 'routed', who, dice, fate });
}

/** No more of a student's characters than they have re-rolls: one who was picked and did not pay would show whose. */
function ableToPay(room: Classroom, losers: readonly CharacterId[]): CharacterId[] {
  const paying = room.students.flatMap(({ characters, rerolls }) =>
    characters.filter((who) => losers.includes(who)).slice(0, rerolls),
  );
  return ascending(paying);
}

export function endBattle(room: Classroom, contest: Contest, ctx: Ctx): void {
  const won = isWon(contest);
  const [victor, vanquished] = [winnerOf(contest).who, loserOf(contest).who];
  const followers = (side: Side): CharacterId[] =>
    ranks(room, side).flatMap(({ who }) => (who === victor || who === vanquished ? [] : [who]));
  room.news.push({ type: 'contest', who: contest.contenders[0].who, contest, won });
  rout(room, vanquished, ctx);
  gainReroll(room, victor);

  const winners = followers(won ? 'cossacks' : 'soldiers');
  const losers = ableToPay(room, followers(won ? 'soldiers' : 'cossacks'));
  const question = { kind: 'spoils', who: victor, losers, winners } as const;
  if (losers.length > 0) room.question = question;
  else shareSpoils(room, question, [], ctx);
}

/** Each re-roll taken is drawn for. If none is taken, one new one is. */
export function shareSpoils(
  room: Classroom,
  { who, winners }: Question & { kind: 'spoils' },
  picked: readonly CharacterId[],
  ctx: Ctx,
): void {
  const from = picked.filter((loser) => loseReroll(room, loser));
  const to = Array.from({ length: Math.max(1, from.length) }, () =>
    winners.length > 0 ? ctx.dice.pick(winners) : who,
  );
  for (const winner of to) gainReroll(room, winner);
  room.news.push({ type: 'spoils', who, from, to });
}
