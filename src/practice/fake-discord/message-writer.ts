import { getMimeType } from 'hono/utils/mime';
import { DiscordError, invalidField } from './errors.ts';
import { expiringMap } from './expiring-map.ts';
import { PING_ANYONE, PING_USERS, pingsIn } from './mentions.ts';
import { MessageFlag } from './protocol.ts';
import type { Attachment, Channel, Message, Upload } from './records.ts';
import { type Draft, textsOf } from './schemas/message.ts';
import { BOT, type DiscordState, isThread } from './state.ts';

/** A message's body, with its files by the `n` of `files[n]`. */
export interface Submission {
  draft: Draft;
  uploads?: ReadonlyMap<string, Upload>;
}

export type PostedFile = Upload & { description?: string };

export const withUploads = (draft: Draft, files: readonly PostedFile[]): Submission => ({
  draft: { ...draft, attachments: files.map(({ description }, n) => ({ id: String(n), description })) },
  uploads: new Map(files.map((file, n) => [String(n), file])),
});

type Metadata = Pick<Message, 'authorId' | 'webhook' | 'onlyFor' | 'replyTo' | 'nonce' | 'interaction'>;

/** Makes and edits messages, by the rules that hold whichever route they came through. */
export class MessageWriter {
  /** What the servers' AutoMod refuses from the bot. */
  blocked: RegExp | undefined;
  /** The servers whose uploads Discord has limited. */
  readonly withoutUploads = new Set<string | undefined>();
  /** Recent messages by their nonces, which Discord scopes to an author and not to a channel. */
  readonly byNonce;

  constructor(
    private readonly state: DiscordState,
    nonceLifeMs: number,
  ) {
    this.byNonce = expiringMap<Message>(nonceLifeMs);
  }

  create(channel: Channel, metadata: Metadata, submission: Submission): Message {
    const flags = (submission.draft.flags ?? 0) | (metadata.onlyFor ? MessageFlag.Ephemeral : 0);
    const empty = { content: '', embeds: [], components: [], attachments: [], pinged: [] };
    const blank: Message = { id: this.state.ids.next(), channelId: channel.id, ...metadata, ...empty, flags };
    const message = this.#compose(channel, blank, submission);
    message.notified = message.pinged;
    if (isThread(channel) && channel.archived && !message.onlyFor) {
      this.state.apply({ type: 'channel', channel: { ...channel, archived: false } });
    }
    this.state.apply({ type: 'message', message });
    return message;
  }

  edit(original: Message, submission: Submission): Message {
    const channel = this.state.channels.get(original.channelId);
    if (!channel) throw new DiscordError('unknownChannel');
    if (isThread(channel) && channel.archived && !original.onlyFor) throw new DiscordError('threadArchived');
    const wasLoading = original.flags & MessageFlag.Loading;
    const base = wasLoading ? { flags: original.flags & ~MessageFlag.Loading } : { editedAt: Date.now() };
    const message = this.#compose(channel, { ...original, ...base }, submission);
    // An edit can take a mention away, but it notifies nobody.
    if (!wasLoading) message.pinged = message.pinged.filter((id) => original.pinged.includes(id));
    this.state.apply({ type: 'message', message });
    return message;
  }

  saveFile({ name, data }: Upload, description?: string): Attachment {
    const id = this.state.ids.next();
    const bytes = typeof data === 'string' ? Buffer.from(data) : data;
    this.state.apply({ type: 'file', id, data: bytes });
    const contentType = getMimeType(name) ?? 'application/octet-stream';
    return { id, filename: name, contentType, size: bytes.length, description };
  }

  /** A field that is left out is kept; null clears it. */
  #compose(channel: Channel, base: Message, { draft, uploads = new Map() }: Submission): Message {
    const content = draft.content === undefined ? base.content : (draft.content ?? '').trim();
    const embeds = draft.embeds === undefined ? base.embeds : (draft.embeds ?? []);
    const components = draft.components === undefined ? base.components : (draft.components ?? []);
    const listed = new Map(draft.attachments?.map((it) => [it.id, it]));
    const kept = base.attachments.filter(({ id }) => draft.attachments === undefined || listed.has(id));

    for (const id of listed.keys()) {
      const exists = uploads.has(id) || kept.some((it) => it.id === id);
      if (!exists) throw invalidField('attachments', `Attachment ${id} was not found.`);
    }
    if (kept.length + uploads.size > 10) throw new DiscordError('tooManyFiles');
    if (uploads.size > 0 && this.withoutUploads.has(channel.guildId)) throw new DiscordError('uploadsLimited');
    const isEmpty = content.length + embeds.length + components.length + kept.length + uploads.size === 0;
    if (isEmpty && !(base.flags & MessageFlag.Loading)) throw new DiscordError('emptyMessage');
    if (this.blocked && channel.guildId && (base.webhook?.applicationId ?? base.authorId) === BOT.id && !base.onlyFor) {
      const text = [content, ...embeds.flatMap(textsOf)].join('\n');
      if (text.search(this.blocked) >= 0) throw new DiscordError('autoMod');
    }

    const added = [...uploads].map(([n, upload]) =>
      this.saveFile(
        { ...upload, name: listed.get(n)?.filename ?? upload.name },
        listed.get(n)?.description ?? undefined,
      ),
    );
    const pinged = pingsIn(
      content,
      draft.allowed_mentions ?? (base.interaction || base.webhook ? PING_USERS : PING_ANYONE),
    ).filter((id) => id !== 'everyone' || this.state.permissionsIn(channel, base.authorId).includes('MentionEveryone'));
    return { ...base, content, embeds, components, attachments: [...kept, ...added], pinged, mentioned: pinged };
  }
}
