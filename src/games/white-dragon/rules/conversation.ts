import { everyone, need, type SeatId } from '../../../engine/index.ts';
import type { Ctx, Defeat } from '../events.ts';
import type { Contest, Conversation, Evening, Proposal, Scene, SecretId, Side, Size, Village } from '../state.ts';
import { characterOn, opposite, SIZES, sideOf, villagerAt } from '../state.ts';
import { addDice, isStalemate, isStuck, meet, plainPlay, putOut, rollHand, sideToPlay } from './contest.ts';
import { diceIn, endScene, meetingOf, replaceScene } from './scenes.ts';
import { knows, secretId } from './secrets.ts';
import { grantStakes } from './stakes.ts';
import { shiftFacade } from './tracks.ts';

const CHAIRMAN_DICE = 4;

export const HINTS = { little: { dice: 1, righteous: 0 }, big: { dice: 2, righteous: 1 } } as const;

export const openingDice = (village: Village, { proposer, other, stakes, bonus }: Proposal): Record<Side, number> => ({
  proposer: stakes.kind === 'summons' ? CHAIRMAN_DICE : villagerAt(village, proposer).nobility,
  other: villagerAt(village, other).humility + bonus,
});

export function beginConversation(village: Village, scene: Proposal, ctx: Ctx): void {
  const parties = { proposer: characterOn(scene, 'proposer'), other: scene.other };
  const roll = (side: Side): number[] =>
    rollHand(openingDice(village, scene)[side], diceIn(scene, parties[side], 'conversation', ctx));
  const hands = { proposer: roll('proposer'), other: roll('other') };
  const opening = { hands, leader: 'proposer' as const, led: null, gift: null, hinted: [] };
  replaceScene(village, { kind: 'conversation', ...meetingOf(scene), ...opening });
  ctx.emit({ type: 'resisted', parties, hands }, everyone);
}

export function leadDie(talk: Conversation, die: number, ctx: Ctx, to = everyone): void {
  putOut(talk, die);
  ctx.emit({ type: 'led', by: characterOn(talk, talk.leader), die }, to);
}

export function answerLead(
  talk: Conversation,
  dice: number[],
  next: number | undefined,
  ctx: Ctx,
  to = everyone,
): void {
  meet(talk, dice);
  if (next !== undefined) putOut(talk, next);
  ctx.emit({ type: 'answered', by: characterOn(talk, talk.leader), dice, lead: next }, to);
}

/** The highest lead, or the cheapest answer. */
export function talkPlainly(talk: Conversation, ctx: Ctx, to = everyone): void {
  const { dice, lead } = plainPlay(talk);
  if (talk.led === null) leadDie(talk, need(lead, 'a die'), ctx, to);
  else answerLead(talk, dice, lead, ctx, to);
}

/** One more die for a villager in the scene: at once, or with the rest if they have yet to be rolled. */
export function gainDie(scene: Scene, seat: SeatId, ctx: Ctx): void {
  const dice = scene.kind === 'proposal' ? [] : rollHand(1, diceIn(scene, seat, 'extra', ctx));
  if (scene.kind === 'proposal') scene.bonus++;
  else addDice(scene, need(sideOf(scene, seat), 'a side'), dice);
  ctx.emit({ type: 'gained-die', seat, dice }, everyone);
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
  const dice = rollHand(HINTS[size].dice, diceIn(talk, seat, 'extra', ctx));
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
  else endScene(evening, talk);
}
