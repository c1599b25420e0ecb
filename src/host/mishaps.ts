import { everyone } from '../engine/audience.ts';
import { line, resolveLine } from '../engine/line.ts';
import { command, player, t } from '../engine/text.ts';
import { abandon } from './closing.ts';
import type { Host } from './host.ts';
import { release } from './seating.ts';
import type { Table } from './table.ts';
import type { Transport } from './transport.ts';

// What the host does when Discord says that something, or someone, is no longer there.

/** Without a privileged intent nobody tells the bot that a member has left, so it asks when it has reason to. */
export async function checkAttendance(
  host: Host,
  transport: Transport,
  table: Table,
  userIds: readonly string[],
): Promise<void> {
  for (const userId of userIds) {
    if (await transport.isMember(table.record.guildId, userId)) continue;
    host.change(table.id, (sitting) => {
      const seat = sitting.seatOf(userId);
      if (seat && sitting.isOpen) release(sitting, seat, 'has left the server');
    });
  }
}

/** Play goes on. They are told once, and `/game me` shows whatever a DM would have. */
export function noteClosedDms(host: Host, tableId: number, userId: string, lastRead: number): void {
  host.change(tableId, (sitting) => {
    const seat = sitting.seatOf(userId);
    if (!seat || seat.readThrough !== null) return;
    sitting.saveSeat({ ...seat, readThrough: lastRead });
    if (!sitting.isOpen) return;
    const text = t`${player(seat.seat)}, your DMs are closed to me. No matter: “My seat” below, or ${command('game me')}, shows your secrets to you alone.`;
    sitting.deliver(resolveLine(line('note', text), sitting.textContext), everyone);
  });
}

/** The channel has been deleted, or the bot removed from its server. The game ends, and its log is kept. */
export function loseChannel(host: Host, channelId: string): void {
  const table = host.latestIn(channelId);
  if (!table) return;
  host.outbox.burial.uncover(table.id);
  host.store.transaction(() => {
    if (table.isOpen)
      host.change(table.id, (sitting) => abandon(sitting, 'The channel is gone, so the game has ended.'));
    host.store.outbox.dropAll(`channel:${channelId}`);
  });
}

/** Someone has deleted messages. If one had a table's buttons, they are posted again. */
export function loseMessages(host: Host, channelId: string, messageIds: readonly string[]): void {
  const { tables, outbox } = host.store;
  const table = tables.latestIn(channelId);
  if (table?.endedAt !== null) return;
  host.outbox.burial.noteDeleted(messageIds);
  if (!messageIds.includes(outbox.placardOf(table.id)?.messageId ?? '')) return;
  const { destination } = host.store.transaction(() => {
    outbox.dropPlacard(table.id);
    return outbox.add(table.id, `channel:${channelId}`, { type: 'post', lines: [] });
  });
  host.outbox.expect([destination]);
}

export function loseGuild(host: Host, guildId: string): void {
  for (const { channelId } of host.store.tables.openIn(guildId)) loseChannel(host, channelId);
}

/** Tells the host, by DM, what stops the bot from posting. */
export function reportForbidden(host: Host, table: Table, remedy: string): void {
  const { hostId } = table.record;
  if (hostId === null) return;
  const text = `I cannot post at your table. ${remedy} Nothing is lost: what I could not post follows when I can.`;
  host.store.outbox.add(table.id, `user:${hostId}`, { type: 'dm', lines: [{ kind: 'note', text: [text] }] });
  host.outbox.expect([`user:${hostId}`]);
}
