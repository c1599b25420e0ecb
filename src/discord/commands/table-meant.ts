import { isAction } from '../../engine/action.ts';
import type { Command, Game, Refusal } from '../../engine/index.ts';
import { isRefusal } from '../../engine/refusal.ts';
import { hasPlayedAt, lastPlayed } from '../../tables/played.ts';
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
  const sameGame = isRefusal(here) || here.game !== game ? undefined : here;
  const current = sameGame && hasPlayedAt(sameGame, userId) ? sameGame : undefined;
  const isPlaying = (table: Table): boolean => table.game === game && table.hasBegun;
  if (isRefusal(here) && !interaction.guildId && service.openTablesOf(userId).some(isPlaying)) return here;
  const played = { userId, game: game.id, channelId: interaction.guildId ? (interaction.channelId ?? '') : undefined };
  const meant = current ?? lastPlayed(service, played);
  if (!meant) return here;

  if (isAction(command) && command.withdraws) {
    if (hasWordsToWithdraw(meant, userId, command)) return meant;
    // Someone who left an earlier table has no My seat there, and so no other way to the words that they shared.
    const holdsTheirWords = (table: Table): boolean =>
      table.id !== meant.id && isOutsideRules(table, userId) && hasWordsToWithdraw(table, userId, command);
    const withWords = lastPlayed(service, played, holdsTheirWords);
    if (withWords) return withWords;
  }
  if (current || !sameGame?.isOpen || (command.looksBack && !sameGame.hasBegun)) return meant;
  return meant.seatOf(userId) ? refused('earlier-game', sameGame.hasBegun) : sameGame;
}
