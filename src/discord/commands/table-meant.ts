import { isAction } from '../../engine/action.ts';
import type { Command, Game, Refusal } from '../../engine/index.ts';
import { isRefusal } from '../../engine/refusal.ts';
import type { Table } from '../../tables/table.ts';
import { refused } from '../../tables/text/refusals.ts';
import { hasWordsToWithdraw, isOutsideRules } from '../../tables/withdrawing.ts';
import type { InteractionContext } from './context.ts';

/**
 * The table that a game's slash command means. One that works after the end, and cannot be about the table that is
 * here now, is about the last that its caller played in this channel or, in a DM, anywhere.
 */
export function tableMeant(context: InteractionContext, game: Game, command: Command): Table | Refusal {
  const { service, userId, interaction } = context;
  const here = context.tableHere(game.id);
  if (isAction(command) && !command.evenWhenFinished) return here;
  const played = service
    .tablesPlayedBy(userId)
    .filter(
      (table) => table.game === game && (!interaction.guildId || table.record.channelId === interaction.channelId),
    );
  const [last] = played;
  if (!last) return here;
  if (isRefusal(here) && played.some((table) => table.isOpen && table.seatOf(userId))) return here;

  const sameGame = isRefusal(here) || here.game !== game ? undefined : here;
  const current = played.find(({ id }) => id === sameGame?.id);
  const meant = current ?? last;
  // Someone who left an earlier table has no My seat there, and so no other way to the words that they shared.
  const holdsTheirWords = (table: Table): boolean =>
    (table === meant || isOutsideRules(table, userId)) && hasWordsToWithdraw(table, userId, command);
  const withWords = isAction(command) && command.withdraws && [meant, ...played].find(holdsTheirWords);
  if (withWords) return withWords;
  if (current || !sameGame?.isOpen || (command.looksBack && !sameGame.hasBegun)) return meant;
  return last.seatOf(userId) ? refused('earlier-game', sameGame.hasBegun) : sameGame;
}
