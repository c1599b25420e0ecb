import { PermissionFlagsBits } from 'discord.js';
import { isRefusal, type Refusal } from '../engine/refusal.ts';
import type { SeatId } from '../engine/seat.ts';
import type { Phrase } from '../engine/text.ts';
import type { Work } from '../host/host.ts';
import { panel } from '../host/panel.ts';
import { blankScreen } from '../host/placard.ts';
import { type Screen, verb } from '../host/screen.ts';
import type { Receipt } from '../host/sitting.ts';
import type { Table } from '../host/table.ts';
import { type Call, sentence } from './call.ts';

export interface Manner {
  /** Whether the channel may see who did it, and what they typed. */
  readonly reply: 'public' | 'private';
  /** What to tell them in private, where nothing else shows that it worked. */
  readonly done?: Phrase;
  /** Follows a private answer with their seat's prompt and controls. */
  readonly withPanel?: boolean;
}

/** Changes a table on the caller's behalf, and answers them. */
export function change(call: Call, table: Table, work: Work, manner: Manner): Promise<void> {
  return conclude(call, call.host.change(table.id, work, call.actorAt(table)), manner, table);
}

/** Answers for a change, once it has committed. If the answer fails, the outbox still delivers everything. */
export async function conclude(call: Call, result: Receipt | Refusal, manner: Manner, table?: Table): Promise<void> {
  if (isRefusal(result)) return call.refuse(result, table);
  const { interaction, answer } = call;
  const seat = result.table.seatOf(interaction.user.id)?.seat;
  const lines = seat ? result.privateLinesFor(seat).filter(({ kind }) => kind !== 'hand') : [];
  const isInChannel = interaction.channelId === result.table.record.channelId;

  if (result.post && isInChannel && answer.isOpen && lines.length === 0) {
    const isPublic = manner.reply === 'public';
    // Speech leaves the prompt where it is, so there is nothing to clear away.
    const isSpeech = result.post.letter.type === 'post' && result.post.letter.manner === 'speech';
    if (answer.source && !isSpeech) return clearAway(call, result, isPublic);
    if (isPublic && (await carry(call, result))) return;
  }
  const said = lines.length > 0 ? lines : [sentence(manner.done ?? 'Done.', result.table)];
  const screen = manner.withPanel && seat ? afterMove(call, result, seat, isInChannel) : blankScreen(result.table);
  return call.show({ ...screen, lines: said }, { where: 'in-place' });
}

/**
 * After a move that the channel hears of, the news is there, and a hand would only push it out of sight. So would the
 * prompt, for someone who is in the channel, and a private copy of it could not be kept true.
 */
function afterMove({ host }: Call, { table, post }: Receipt, seat: SeatId, isInChannel: boolean): Screen {
  if (post && isInChannel) return { ...blankScreen(table), tableButtons: [verb('me', 'My seat')] };
  return panel(table, seat, host.canReadChat, post ? 'controls' : 'hand');
}

/** The next post will say it all. A click on the latest message also trims that, which saves the outbox a request. */
async function clearAway({ answer, host, renderer }: Call, receipt: Receipt, isPublic: boolean): Promise<void> {
  const latest = host.store.outbox.placardOf(receipt.table.id);
  const isLatest = isPublic && latest !== undefined && latest.messageId === answer.source?.id;
  const claim = isLatest && latest.lines.length > 0 ? host.outbox.claim(receipt) : undefined;
  if (!latest || !claim) return answer.dismiss();
  let trimmedId: string | undefined;
  try {
    const trimmed = renderer.render({ ...blankScreen(receipt.table), lines: latest.lines }).at(-1);
    await (trimmed ? answer.update(trimmed) : answer.dismiss());
    trimmedId = trimmed && latest.messageId;
  } finally {
    claim.release(trimmedId);
  }
}

/** Makes the post the command's own reply, which is free of rate limits, if it is one plain message and next in line. */
async function carry({ answer, host, renderer, interaction }: Call, receipt: Receipt): Promise<boolean> {
  // A reply has no nonce, so after a crash only the channel's history can tell whether it arrived.
  const canCheck = interaction.appPermissions.has(PermissionFlagsBits.ReadMessageHistory);
  const claim = canCheck ? host.outbox.claim(receipt) : undefined;
  if (!claim) return false;
  let settle = (): void | Promise<void> => claim.release();
  try {
    const [part, another] = claim.screen ? renderer.render(claim.screen, { isPlacard: true }) : [];
    if (!part || another || part.pictures) return false;
    settle = claim.doubt;
    const messageId = await answer.publicly(part, 'wanted');
    // Without the message's id, its buttons could never be trimmed: the outbox finds it.
    if (messageId) settle = () => claim.delivered(messageId);
    return true;
  } finally {
    await settle();
  }
}
