import type { Part } from './renderer.ts';

export interface Attachment {
  readonly name: string;
  readonly data: Uint8Array;
  readonly alt?: string;
}

export const isEmpty = ({ content, embeds, components }: Part): boolean =>
  content === '' && embeds.length === 0 && components.length === 0;

export const downloadsOf = ({ files = [] }: Part): Attachment[] =>
  files.map(({ name, bytes }) => ({ name, data: bytes }));

/** A part as Discord takes it. Without `files`, an edit leaves the message's attachments as they are. */
export const bodyOf = ({ content, embeds, components, pings = [] }: Part, files?: readonly Attachment[]) => ({
  content,
  embeds,
  components,
  allowed_mentions: { parse: [], users: pings },
  ...(files && { attachments: attachmentsOf(files) }),
});

export const attachmentsOf = (files: readonly Attachment[]) =>
  files.map(({ name, alt }, id) => ({ id, filename: name, description: alt }));
