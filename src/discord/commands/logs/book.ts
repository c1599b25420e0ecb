import { RESTJSONErrorCodes as Code, DiscordAPIError, Routes } from 'discord.js';
import type { Download } from '../../../engine/index.ts';
import { isRefusal } from '../../../engine/refusal.ts';
import { noteBookPosted, unlessMayPostBook } from '../../../tables/book.ts';
import type { Result } from '../../../tables/guards.ts';
import type { Table } from '../../../tables/table.ts';
import { bodyOf, downloadsOf, withFiles } from '../../render/body.ts';
import { textPart } from '../../render/renderer.ts';
import { logText } from '../../text/logs.ts';
import { declined } from '../../text/refusals.ts';
import type { InteractionContext } from '../context.ts';
import { accessTo } from './access.ts';
import { pack } from './exporting.ts';

function refusalFor(error: unknown): Result {
  const code = error instanceof DiscordAPIError ? error.code : undefined;
  if (code === Code.AccessToFileUploadsHasBeenLimitedForThisGuild) return declined('uploads-limited');
  return declined(code === Code.MissingPermissions ? 'may-not-attach' : 'book-not-taken');
}

async function upload({ services, interaction }: InteractionContext, table: Table, files: Download[]): Promise<Result> {
  try {
    for (const [index, file] of files.entries()) {
      const part = { ...textPart(logText.book(index + 1, files.length) + logText.howToOpen), files: [file] };
      const body = { ...bodyOf(part, downloadsOf(part)), nonce: `${interaction.id}-${index}`, enforce_nonce: true };
      const route = Routes.channelMessages(table.record.channelId);
      await services.client.rest.post(route, withFiles(body, downloadsOf(part)));
    }
    return undefined;
  } catch (error) {
    return refusalFor(error);
  }
}

async function post(context: InteractionContext, table: Table): Promise<Result> {
  const access = (await context.unlessMayWrite(table)) ?? (await accessTo(context, table.id));
  if (isRefusal(access)) return access;
  const why = await upload(
    context,
    table,
    await pack(context, access, { format: 'html', isPublic: true, isSeries: true }),
  );
  if (!why) context.service.change(table.id, noteBookPosted);
  return why;
}

/** The host's button, once a game has ended. The book counts as posted only once Discord has taken it. */
export async function postBook(context: InteractionContext, table: Table): Promise<void> {
  const { postingBooks } = context.services;
  const early = unlessMayPostBook(table, context.actorAt(table)) ?? context.spend('exports');
  if (early || postingBooks.has(table.id)) return context.refuse(early ?? declined('book-pending'));
  postingBooks.add(table.id);
  const why = await context.responder.withDeferral(post(context, table).finally(() => postingBooks.delete(table.id)));
  return why ? context.refuse(why) : context.tell(logText.bookPosted);
}
