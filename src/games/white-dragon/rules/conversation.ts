import { everyone, need, type SeatId } from '../../../engine/index.ts';
import type { Ctx, Defeat } from '../events.ts';
import type { Contest, Conversation, Evening, Meeting, SecretId, Side, Size, Village } from '../state.ts';
import { characterOn, opposite, SIZES, sideOf, villagerAt } from '../state.ts';
import { addDice, isStalemate, isStuck, meet, ownDice, putOut, rollHand, sideToPlay } from './contest.ts';
import { grantStakes } from './scenes.ts';
import { knows, secretId } from './secrets.ts';
import { shiftFacade } from './tracks.ts';

const CHAIRMAN_DICE = 4;

export const HINTS = { little: { dice: 1, righteous: 0 }, big: { dice: 2, righteous: 1 } } as const;

export function beginConversation(village: Village, scene: Meeting & { bonus?: number }, ctx: Ctx): void {
  const { proposer, other, stakes, givers, bonus = 0 } = scene;
  const nobility = stakes.kind === 'summons' ? CHAIRMAN_DICE : villagerAt(village, proposer).nobility;
  const hands = {
    proposer: rollHand(nobility, ctx.dice),
    other: rollHand(villagerAt(village, other).humility + bonus, ctx.dice),
  };
  const opening = { hands, leader: 'proposer' as const, led: null, hinted: [] };
  village.step = { kind: 'conversation', proposer, other, stakes, givers, ...opening };
  ctx.emit({ type: 'resisted', parties: { proposer: characterOn(scene, 'proposer'), other }, hands }, everyone);
}

export function leadDie(talk: Conversation, die: number, ctx: Ctx): void {
  putOut(talk, die);
  ctx.emit({ type: 'led', by: characterOn(talk, talk.leader), die }, everyone);
}

export function answerLead(talk: Conversation, dice: number[], next: number | undefined, ctx: Ctx): void {
  meet(talk, dice);
  if (next !== undefined) putOut(talk, next);
  ctx.emit({ type: 'answered', by: characterOn(talk, talk.leader), dice, lead: next }, everyone);
}

const secretAgainst = (talk: Conversation, side: Side, size: Size): SecretId => secretId(talk[opposite(side)], size);

/** There are none in a match, nor in a summons: the Chairman has no secrets, and needs no hints. */
export function hintsFor(village: Village, talk: Contest, seat: SeatId): Size[] {
  const side = sideOf(talk, seat);
  if (!side || talk.kind === 'match' || talk.stakes.kind === 'summons') return [];
  return SIZES.filter((size) => {
    const secret = secretAgainst(talk, side, size);
    return knows(village, seat, secret) && !talk.hinted.includes(secret);
  });
}

export function dropHint(village: Village, talk: Conversation, seat: SeatId, size: Size, ctx: Ctx): void {
  const side = need(sideOf(talk, seat), 'a side');
  const secret = secretAgainst(talk, side, size);
  const dice = rollHand(HINTS[size].dice, ownDice(seat, ctx));
  talk.hinted.push(secret);
  addDice(talk, side, dice);
  ctx.emit({ type: 'hinted', seat, secret, dice }, everyone);
  shiftFacade(village, seat, HINTS[size].righteous, ctx);
}

function causeOfDefeat(talk: Conversation): Defeat {
  if (!isStuck(talk)) return 'conceded';
  return isStalemate(talk) ? 'stalemate' : 'stuck';
}

/** The side to play loses. */
export function loseConversation(evening: Evening, talk: Conversation, ctx: Ctx): void {
  const side = sideToPlay(talk);
  const [loser, winner] = [characterOn(talk, side), characterOn(talk, opposite(side))];
  ctx.emit({ type: 'lost', side, loser, winner, stakes: talk.stakes.kind, cause: causeOfDefeat(talk) }, everyone);
  if (side === 'other') grantStakes(evening, talk, ctx);
  else evening.step = { kind: 'aftermath' };
}
