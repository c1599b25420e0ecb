import { PermissionFlagsBits } from 'discord.js';
import type { Phrase, SeatId } from '../../engine/index.ts';
import { isRefusal, type Refusal } from '../../engine/refusal.ts';
import { sentence } from '../../screens/notice.ts';
import { blankScreen } from '../../screens/screen.ts';
import { hasNextStep, screenAfterMove } from '../../screens/seat-screen.ts';
import type { Actor } from '../../tables/guards.ts';
import type { OutboxRow, Post } from '../../tables/outbox.ts';
import type { Work } from '../../tables/service.ts';
import type { Table } from '../../tables/table.ts';
import type { Change, TableTransaction } from '../../tables/transaction.ts';
import type { Handling } from '../delivery/outbox.ts';
import { replies } from '../text/replies.ts';
import type { InteractionContext } from './context.ts';
import { mayWriteHere } from './permissions.ts';

export interface ReplyOptions {
  /** Whether the channel may see who did it, and what they typed. */
  readonly reply: 'public' | 'private';
  /** What to tell them in private, where nothing else shows that it worked. */
  readonly done?: Phrase;
  /** Follows a private answer with their seat's prompt and controls. */
  readonly withSeatScreen?: boolean;
}

export type UseCase<Args extends unknown[] = []> = (tx: TableTransaction, by: Actor, ...args: Args) => ReturnType<Work>;

/** Changes a table on the caller's behalf, and answers them. */
export function change(context: InteractionContext, table: Table, work: UseCase, options: ReplyOptions): Promise<void> {
  const actor = context.actorAt(table);
  const result = context.service.change(table.id, (tx) => work(tx, actor), actor);
  return respond(context, result, options, table);
}

/**
 * Whether a move is followed by the player's next step, or by word that they are done. A public move at a table that
 * plays together is not: they are watching the channel.
 */
function leadsOn({ responder }: InteractionContext, table: Table, seat: SeatId, options: ReplyOptions): boolean {
  const isVisit = options.reply === 'private' || table.record.pace === 'daily';
  return (
    Boolean(options.withSeatScreen) &&
    isVisit &&
    table.isUnderWay &&
    (responder.isFromPrivate || hasNextStep(table, seat))
  );
}

/** Answers for a change, once it has committed. If the answer fails, the outbox still delivers everything. */
export async function respond(
  context: InteractionContext,
  result: Change | Refusal,
  options: ReplyOptions,
  at?: Table,
): Promise<void> {
  if (isRefusal(result)) return context.refuse(result, at);
  const { interaction, responder, services } = context;
  const { table, post: row } = result;
  const seat = table.seatOf(interaction.user.id)?.seat;
  const lines = seat ? result.privateLinesFor(seat).filter(({ kind }) => kind !== 'hand') : [];
  const isPostedHere = row !== undefined && interaction.channelId === table.record.channelId;
  const isChannelEnough = isPostedHere && !(seat && leadsOn(context, table, seat, options));

  if (row?.message.type === 'post' && isChannelEnough && responder.isOpen && lines.length === 0) {
    const [step] = services.outbox.activity.plan(table, {
      type: 'interaction',
      manner: row.message.manner,
      // A public answer shows whatever was typed for the command's options.
      isPublic: options.reply === 'public' && mayWriteHere(responder.interaction),
      isVoiced: result.isVoiced,
      sourceId: responder.source?.id,
      canReadHistory: interaction.appPermissions.has(PermissionFlagsBits.ReadMessageHistory),
    });
    if (step === 'reply-with-nothing') return result.isOnlySpeech ? responder.acknowledge() : responder.dismiss();
    if (step === 'reply-and-withdraw') {
      await context.tell(options.done ?? replies.done);
      return responder.withdraw();
    }
    if (step === 'reply-with-trim') return replyWithTrim(context, table, row);
    if (step === 'reply-with-post' && (await replyWithPost(context, table, row, row.message))) return;
  }
  const screen = options.withSeatScreen && seat ? screenAfterMove(result, seat, isChannelEnough) : blankScreen(table);
  const said = lines.length > 0 ? lines : [sentence(options.done ?? replies.done, table)];
  return context.show({ ...screen, lines: said }, { where: 'in-place', change: result });
}

async function replyWithTrim(context: InteractionContext, table: Table, row: OutboxRow): Promise<void> {
  const { renderer, outbox } = context.services;
  const live = outbox.queued.liveMessageOf(table.id);
  const release = outbox.hold(table, row);
  let handling: Handling;
  try {
    const trimmed = renderer.render({ ...blankScreen(table), lines: live?.lines }).at(-1);
    await (trimmed ? context.responder.update(trimmed) : context.responder.dismiss());
    handling = trimmed && live && { trimmed: live.messageId };
  } finally {
    release(handling);
  }
}

/** False unless the post is next in line, and is one message with no pictures. */
async function replyWithPost(context: InteractionContext, table: Table, row: OutboxRow, post: Post): Promise<boolean> {
  const { renderer, outbox } = context.services;
  if (outbox.queued.hasPostBefore(row)) return false;
  const { prepared } = outbox.sender.prepare(table, row, post);
  const [part, another] = renderer.render(prepared.screen, { isStatusMessage: true });
  if (!part || another || part.pictures) return false;
  const release = outbox.hold(table, row);
  let messageId: string | undefined;
  try {
    messageId = await context.responder.publicly(part, 'wanted');
    return true;
  } finally {
    // Without the message's id, its buttons could never be trimmed: the outbox finds it.
    release(messageId ? { carriedAs: messageId, prepared } : 'in-doubt');
  }
}
