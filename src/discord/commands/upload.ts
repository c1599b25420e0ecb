import type { Attachment } from 'discord.js';
import type { FileSpec, Upload } from '../../engine/args.ts';
import { isRefusal, type Refusal } from '../../engine/refusal.ts';
import { fetchAttachment } from '../attachments.ts';
import { declined } from '../text/refusals.ts';
import type { InteractionContext } from './context.ts';

const MEGABYTE = 1024 * 1024;

/** Fetches an attachment and has its argument parse it. This is slow, so it comes before the move's transaction. */
export async function receiveUpload(
  context: InteractionContext,
  spec: FileSpec<unknown>,
  { url, size, name }: Attachment,
): Promise<Upload | Refusal> {
  const tooBig = declined('too-big', Math.round(spec.maxBytes / MEGABYTE));
  if (size > spec.maxBytes) return tooBig;

  const fetchAndParse = async (): Promise<Upload | Refusal> => {
    const bytes = await fetchAttachment(context.services.client, url);
    if (typeof bytes === 'string') return declined('not-fetched');
    const parsed = bytes.length > spec.maxBytes ? tooBig : await spec.parse(bytes, name);
    return isRefusal(parsed) ? parsed : { parsed: parsed.value };
  };
  return context.responder.withDeferral(fetchAndParse());
}
