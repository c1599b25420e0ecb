import type { HonoRequest } from 'hono';
import { DiscordError } from '../errors.ts';
import { MAX_FILE_BYTES, MAX_REQUEST_BYTES } from '../protocol.ts';
import type { RouteRequest } from './route.ts';

export async function readBody(request: HonoRequest): Promise<Pick<RouteRequest, 'body' | 'uploads'>> {
  const uploads: RouteRequest['uploads'] = new Map();
  if (!request.header('content-type')?.startsWith('multipart/')) {
    return { body: parseJson(await request.text()), uploads };
  }
  if ((await request.arrayBuffer()).byteLength > MAX_REQUEST_BYTES) throw new DiscordError('requestTooLarge');
  const form = await request.formData();
  for (const [field, file] of form) {
    const n = /^files\[(\d+)\]$/.exec(field)?.[1];
    if (n === undefined || typeof file === 'string') continue;
    if (file.size > MAX_FILE_BYTES) throw new DiscordError('fileTooLarge');
    uploads.set(n, { name: file.name, data: Buffer.from(await file.arrayBuffer()) });
  }
  return { body: parseJson(String(form.get('payload_json') ?? '')), uploads };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text || '{}');
  } catch {
    throw new DiscordError('invalidJson');
  }
}
