import type { Attachment } from 'discord.js';
import type { FileSpec, Upload } from '../../engine/args.ts';
import { isRefusal, type Refusal } from '../../engine/refusal.ts';
import { declined } from '../text/refusals.ts';
import type { InteractionContext } from './context.ts';

const DISCORD_FILE_HOSTS = ['cdn.discordapp.com', 'media.discordapp.net'];
const DOWNLOAD_MS = 20_000;
const MEGABYTE = 1024 * 1024;

/** Fetches an attachment and has its argument parse it. This is slow, so it comes before the move's transaction. */
export async function receiveUpload(
  context: InteractionContext,
  spec: FileSpec<unknown>,
  { url, size, name }: Attachment,
): Promise<Upload | Refusal> {
  const tooBig = declined('too-big', Math.round(spec.maxBytes / MEGABYTE));
  if (size > spec.maxBytes) return tooBig;
  const address = new URL(url);
  const isDiscords = address.protocol === 'https:' && DISCORD_FILE_HOSTS.includes(address.host);
  if (!isDiscords && address.origin !== new URL(context.services.client.rest.options.api).origin)
    return declined('not-fetched');

  const fetchAndParse = async (): Promise<Upload | Refusal> => {
    const bytes = await download(address);
    if (!bytes) return declined('not-fetched');
    const parsed = bytes.length > spec.maxBytes ? tooBig : await spec.parse(bytes, name);
    return isRefusal(parsed) ? parsed : { parsed: parsed.value };
  };
  return context.responder.withDeferral(fetchAndParse());
}

async function download(address: URL): Promise<Uint8Array | undefined> {
  try {
    const response = await fetch(address, { redirect: 'error', signal: AbortSignal.timeout(DOWNLOAD_MS) });
    return response.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
  } catch {
    return undefined;
  }
}
