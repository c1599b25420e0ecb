import type { Client } from 'discord.js';

const DISCORD_FILE_HOSTS = ['cdn.discordapp.com', 'media.discordapp.net'];
const DOWNLOAD_MS = 20_000;

/** Fetches from Discord's own file hosts, or its stand-in, and from nowhere else. Only `failed` is worth another try. */
export async function fetchAttachment(
  { rest }: Client,
  url: string,
  signal?: AbortSignal,
): Promise<Uint8Array | 'refused' | 'failed'> {
  const address = new URL(url);
  const isDiscords = address.protocol === 'https:' && DISCORD_FILE_HOSTS.includes(address.host);
  if (!isDiscords && address.origin !== new URL(rest.options.api).origin) return 'refused';
  try {
    const signals = [AbortSignal.timeout(DOWNLOAD_MS), signal ?? []].flat();
    const response = await fetch(address, { redirect: 'manual', signal: AbortSignal.any(signals) });
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
    return response.status >= 500 || response.status === 429 ? 'failed' : 'refused';
  } catch {
    return 'failed';
  }
}
