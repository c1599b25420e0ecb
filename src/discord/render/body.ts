import { randomUUID } from 'node:crypto';
import { extname } from 'node:path';
import { MessageFlags, type RequestData } from 'discord.js';
import type { Part } from './renderer.ts';

export interface Attachment {
  readonly name: string;
  readonly data: Uint8Array;
  readonly alt?: string;
}

export const isEmpty = ({ content, components }: Part): boolean => content === '' && components.length === 0;

export const downloadsOf = ({ files = [] }: Part): Attachment[] =>
  files.map(({ name, bytes }) => ({ name, data: bytes }));

/** A part as Discord takes it. Without `files`, an edit leaves the message's attachments as they are. */
export const bodyOf = ({ content, components, pings = [], isSilent }: Part, files?: readonly Attachment[]) => ({
  content,
  // An edit would otherwise keep those that the message has.
  embeds: [],
  components,
  allowed_mentions: { parse: [], users: pings },
  ...(isSilent && { flags: MessageFlags.SuppressNotifications }),
  ...(files && { attachments: attachmentsOf(files) }),
});

export const attachmentsOf = (files: readonly Attachment[]) =>
  files.map(({ name, alt }, id) => ({ id, filename: name, description: alt }));

const TYPES: Readonly<Record<string, string>> = { '.png': 'image/png' };

/**
 * A request with its files, if it has any. The library would send each as a Blob, and Node 24.16 to 24.19 never free
 * a Blob that has been sent (nodejs/node#63574), so every picture would stay in memory for good.
 */
export function withFiles(body: object, files: readonly Attachment[] = []): RequestData {
  if (files.length === 0) return { body };
  const boundary = randomUUID();
  const part = (disposition: string, type: string, content: Uint8Array): Uint8Array[] => [
    Buffer.from(`--${boundary}\r\nContent-Disposition: form-data; ${disposition}\r\nContent-Type: ${type}\r\n\r\n`),
    content,
    Buffer.from('\r\n'),
  ];
  const parts = [
    part('name="payload_json"', 'application/json', Buffer.from(JSON.stringify(body))),
    ...files.map(({ name, data }, index) =>
      part(
        `name="files[${index}]"; filename="${name.replace(/["\\\r\n]/g, encodeURIComponent)}"`,
        TYPES[extname(name)] ?? 'application/octet-stream',
        data,
      ),
    ),
  ];
  return {
    body: Buffer.concat([...parts.flat(), Buffer.from(`--${boundary}--\r\n`)]),
    passThroughBody: true,
    headers: { 'Content-Type': `multipart/form-data; boundary=${boundary}` },
  };
}
