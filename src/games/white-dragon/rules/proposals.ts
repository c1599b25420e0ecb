import { everyone, quietly, type SeatId, type UserText, without } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { type Answer, type Evening, LEVERS, type Meeting, type Proposal, type Stakes, type Village } from '../state.ts';
import { beginConversation } from './conversation.ts';
import { authorOf, headingOf, isHeldUp, newKey, within } from './scenes.ts';
import { hasWritten, speak } from './speech.ts';
import { grantStakes } from './stakes.ts';

/** Side by side, the day's question stands for the others, with its buttons and its deadline. */
export function useTurn(village: Village, seat: SeatId): void {
  village.round.queue = without(village.round.queue, seat);
  if (!village.round.sideBySide) village.question = newKey(village);
}

/** It uses its author's proposal for the day. */
export function openScene(village: Village, parties: Pick<Meeting, 'proposer' | 'other' | 'stakes' | 'written'>) {
  const id = newKey(village);
  const levers = parties.stakes.kind === 'summons' ? [...LEVERS] : [];
  const blank = { id, day: village.round.number, question: id, givers: [], pledges: [], levers };
  const scene: Proposal = { kind: 'proposal', ...parties, ...blank, bonus: 0, answer: null };
  village.scenes.push(scene);
  village.scenesProposed++;
  useTurn(village, authorOf(scene));
  return scene;
}

type Opening = { other: SeatId; place?: UserText; words?: UserText };

export function propose(village: Village, proposer: SeatId, stakes: Stakes, opening: Opening, table: Ctx): void {
  const { other, place, words } = opening;
  const terms = stakes.kind === 'deal' ? stakes.terms : undefined;
  const written = hasWritten(proposer, words ?? terms, table);
  const ctx = within(village, headingOf(openScene(village, { proposer, other, stakes, written })), table);
  for (const said of [words, terms]) speak(village, proposer, 'opening', said, ctx);
  ctx.emit({ type: 'proposed', proposer, other, stakes, place, written }, everyone);
}

export function answerProposal(
  village: Village,
  proposal: Proposal,
  answer: Answer,
  words: UserText | undefined,
  ctx: Ctx,
): void {
  const { other: seat, stakes } = proposal;
  proposal.answer = answer;
  speak(village, seat, stakes.kind === 'summons' ? 'pleading' : 'refusing', words, ctx);
  if (isHeldUp(village, proposal)) ctx.emit({ type: 'queued', seat, answer }, everyone);
  // After a player's own words, what comes of giving in says the rest.
  else if (answer === 'giveIn')
    ctx.emit({ type: 'gave-in', seat }, hasWritten(seat, words, ctx) ? quietly(everyone) : everyone);
}

export function actOnAnswer(evening: Evening, proposal: Proposal, ctx: Ctx): void {
  if (proposal.answer === 'resist') beginConversation(evening, proposal, ctx);
  else grantStakes(evening, proposal, ctx);
}
