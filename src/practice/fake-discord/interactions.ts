import { randomUUID } from 'node:crypto';
import { DiscordError, invalidField } from './errors.ts';
import { expiringMap } from './expiring-map.ts';
import type { Gateway } from './gateway/gateway.ts';
import type { MessageWriter, Submission } from './message-writer.ts';
import type { Payloads } from './payloads.ts';
import { CallbackType, InteractionContext, InteractionType, MAX_FILE_BYTES, MessageFlag } from './protocol.ts';
import type { Answer, Channel, Message, Outcome } from './records.ts';
import type { Callback } from './schemas/callback.ts';
import type { Modal } from './schemas/components.ts';
import { BOT, type DiscordState, isThread } from './state.ts';

/** What a person's app sends. */
export interface Action {
  type: (typeof InteractionType)[keyof typeof InteractionType];
  data: object;
  /** The message whose control was used. */
  message?: Message;
  /** The command's full name, as shown above its reply. */
  command?: string;
}

interface Interaction extends Action {
  id: string;
  token: string;
  userId: string;
  channel: Channel;
  status: 'open' | 'acknowledged' | 'lost';
  /** A second callback is then no bug of the bot's. */
  mayRepeat?: boolean;
  originalId?: string;
}

export interface Lifetimes {
  answerWindowMs: number;
  tokenLifeMs: number;
}

export class Interactions {
  readonly #live;
  /** By person and custom id. A phone shows a form as that id first held it. */
  readonly #forms;
  readonly #waiting = new Map<string, { resolve(answer: Answer): void; timer: NodeJS.Timeout }>();

  constructor(
    private readonly state: DiscordState,
    private readonly writer: MessageWriter,
    private readonly payloads: Payloads,
    private readonly gateway: Gateway,
    private readonly lifetimes: Lifetimes,
  ) {
    this.#live = expiringMap<Interaction>(lifetimes.tokenLifeMs);
    this.#forms = expiringMap<Modal>(lifetimes.tokenLifeMs);
  }

  begin(userId: string, channel: Channel, action: Action): Promise<Answer> {
    const id = this.state.ids.next();
    const interaction: Interaction = { ...action, id, token: `${id}.${randomUUID()}`, userId, channel, status: 'open' };
    this.#live.set(id, interaction);
    return this.#deliver(interaction);
  }

  /** Resolves when the bot has answered again (and been refused), or has let the window pass. */
  redeliver(id: string): Promise<Answer> {
    const interaction = this.#live.get(id);
    if (!interaction) throw new Error(`Interaction ${id} has expired.`);
    interaction.mayRepeat = true;
    return this.#deliver(interaction);
  }

  /** The channel that an interaction came from, or its thread's. */
  homeOf(token: string): string | undefined {
    const channel = this.#find(token)?.channel;
    return channel && isThread(channel) ? channel.parentId : channel?.id;
  }

  expectRepeat(token: string): void {
    const interaction = this.#find(token);
    if (interaction) interaction.mayRepeat = true;
  }

  lose(token: string): void {
    const interaction = this.#find(token);
    if (interaction) this.#giveUp(interaction);
  }

  abandonAll(): void {
    for (const id of this.#waiting.keys()) this.#settle(id, { kind: 'none' });
  }

  /** Returns the body that `with_response` asks for. A deferred update that asks for it has a follow-up coming. */
  acknowledge(token: string, callback: Callback, uploads: Submission['uploads'], withResponse: boolean): object {
    const interaction = this.#find(token);
    if (!interaction || interaction.status === 'lost') throw new DiscordError('unknownInteraction');
    if (interaction.status === 'acknowledged') {
      if (!interaction.mayRepeat) throw new DiscordError('acknowledgedTwice');
      if (!this.#loadingMessage(interaction)) this.#settle(interaction.id, { kind: 'none' });
      throw new DiscordError('acknowledgementRepeated');
    }
    if (!isAllowedCallback(callback, interaction))
      throw invalidField('type', 'This callback does not suit the interaction.');

    const outcome = this.#applyCallback(interaction, callback, uploads);
    const message = 'message' in outcome ? outcome.message : undefined;
    const isLoading = callback.type === CallbackType.DeferReply;
    interaction.status = 'acknowledged';
    interaction.originalId = (message ?? interaction.message)?.id;
    const goesOn = withResponse && callback.type === CallbackType.DeferUpdate;
    if (isLoading || goesOn || onlyResetsMenus(callback)) this.#extendWait(interaction);
    else this.#settle(interaction.id, outcome);
    return {
      interaction: {
        id: interaction.id,
        type: interaction.type,
        response_message_id: message?.id,
        response_message_loading: isLoading,
        response_message_ephemeral: message?.onlyFor !== undefined,
      },
      resource: { type: callback.type, message: message && !isLoading ? this.payloads.message(message) : undefined },
    };
  }

  /** Straight after a deferral this fills in the loading message, whose visibility stands whatever the flags say. */
  followUp(token: string, submission: Submission): Message {
    const interaction = this.#acknowledged(token);
    if (this.#loadingMessage(interaction)) return this.edit(token, '@original', submission);
    const message = this.#post(interaction, submission);
    this.#settle(interaction.id, { kind: 'message', message });
    return message;
  }

  read(token: string, messageId: string): Message {
    const { id, originalId = '' } = this.#acknowledged(token);
    const message = this.state.messages.get(messageId === '@original' ? originalId : messageId);
    if (!message || (message.id !== originalId && message.interaction?.id !== id)) {
      throw new DiscordError('unknownMessage');
    }
    return message;
  }

  edit(token: string, messageId: string, submission: Submission): Message {
    const before = this.read(token, messageId);
    const message = this.writer.edit(before, submission);
    if (before.flags & MessageFlag.Loading) this.#settle(idIn(token), { kind: 'message', message });
    return message;
  }

  delete(token: string, messageId: string): void {
    const message = this.read(token, messageId);
    this.state.apply({ type: 'message-deleted', message });
    if (message.onlyFor || message.flags & MessageFlag.Loading) this.#settle(idIn(token), { kind: 'acknowledged' });
  }

  #applyCallback(interaction: Interaction, callback: Callback, uploads: Submission['uploads']): Outcome {
    switch (callback.type) {
      case CallbackType.Reply:
        return { kind: 'message', message: this.#post(interaction, { draft: callback.data, uploads }) };
      case CallbackType.DeferReply: {
        const flags = (callback.data?.flags ?? 0) | MessageFlag.Loading;
        return { kind: 'message', message: this.#post(interaction, { draft: { flags } }) };
      }
      case CallbackType.DeferUpdate:
        return { kind: 'acknowledged' };
      case CallbackType.Update: {
        const current = this.state.messages.get(interaction.message?.id ?? '');
        if (!current) throw new DiscordError('unknownMessage');
        return { kind: 'update', message: this.writer.edit(current, { draft: callback.data ?? {}, uploads }) };
      }
      case CallbackType.Choices:
        return { kind: 'choices', choices: callback.data.choices };
      case CallbackType.Form: {
        const { channel, message, userId } = interaction;
        const key = `${userId} ${callback.data.custom_id}`;
        const form = this.#forms.get(key) ?? callback.data;
        this.#forms.set(key, form);
        return { kind: 'form', form: { ...form, channelId: channel.id, message } };
      }
    }
  }

  #post({ id, type, userId, command, channel, message }: Interaction, submission: Submission): Message {
    const current = this.state.channels.get(channel.id);
    if (!current) throw new DiscordError('unknownChannel');
    const onlyFor = (submission.draft.flags ?? 0) & MessageFlag.Ephemeral ? userId : undefined;
    const replyTo = onlyFor ? undefined : message?.id;
    const metadata = { authorId: BOT.id, onlyFor, replyTo, interaction: { id, type, userId, command } };
    return this.writer.create(current, metadata, submission);
  }

  #deliver(interaction: Interaction): Promise<Answer> {
    this.#settle(interaction.id, { kind: 'none' });
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.#giveUp(interaction), this.lifetimes.answerWindowMs);
      this.#waiting.set(interaction.id, { resolve, timer });
      if (this.state.application.interactionsEndpoint) return;
      this.gateway.dispatch('INTERACTION_CREATE', interaction.channel.guildId, 0, () => this.#payload(interaction));
    });
  }

  #extendWait(interaction: Interaction): void {
    const waiting = this.#waiting.get(interaction.id);
    if (!waiting) return;
    clearTimeout(waiting.timer);
    waiting.timer = setTimeout(() => this.#giveUp(interaction), this.lifetimes.tokenLifeMs);
  }

  #giveUp(interaction: Interaction): void {
    if (interaction.status === 'open') interaction.status = 'lost';
    this.#settle(interaction.id, { kind: 'none' });
  }

  #settle(interactionId: string, outcome: Outcome): void {
    const waiting = this.#waiting.get(interactionId);
    this.#waiting.delete(interactionId);
    clearTimeout(waiting?.timer);
    waiting?.resolve({ ...outcome, interactionId });
  }

  #find(token: string): Interaction | undefined {
    const interaction = this.#live.get(idIn(token));
    return interaction?.token === token ? interaction : undefined;
  }

  #acknowledged(token: string): Interaction {
    const interaction = this.#find(token);
    if (!interaction) throw new DiscordError('expiredToken');
    if (interaction.status !== 'acknowledged') throw new DiscordError('unknownWebhook');
    return interaction;
  }

  #loadingMessage({ originalId = '' }: Interaction): Message | undefined {
    const message = this.state.messages.get(originalId);
    return message && message.flags & MessageFlag.Loading ? message : undefined;
  }

  #payload({ id, token, type, data, message, userId, channel }: Interaction): object {
    const { payloads } = this;
    const { guildId } = channel;
    // Permissions are the parent's, and do not say whether the bot is in a private thread.
    const parent = isThread(channel) ? this.state.channels.get(channel.parentId) : undefined;
    return {
      id,
      token,
      type,
      data,
      version: 1,
      application_id: BOT.id,
      channel_id: channel.id,
      channel: payloads.channel(channel),
      message: message && payloads.message(message),
      app_permissions: payloads.permissions(parent ?? channel, BOT.id),
      locale: 'en-US',
      entitlements: [],
      authorizing_integration_owners: { 0: guildId ?? '0' },
      attachment_size_limit: MAX_FILE_BYTES,
      context: guildId ? InteractionContext.Guild : InteractionContext.BotDm,
      ...(guildId
        ? { guild_id: guildId, guild_locale: 'en-US', member: payloads.member(userId, channel) }
        : { user: payloads.user(userId) }),
    };
  }
}

const idIn = (token: string) => token.slice(0, token.indexOf('.'));

/** Such an update changes nothing else, so the answer is whatever follows it. */
const onlyResetsMenus = (callback: Callback): boolean =>
  callback.type === CallbackType.Update &&
  [callback.data?.content, callback.data?.embeds, callback.data?.components].every((field) => field === undefined);

function isAllowedCallback({ type }: Callback, interaction: Interaction): boolean {
  if (interaction.type === InteractionType.Autocomplete) return type === CallbackType.Choices;
  if (type === CallbackType.Form) return interaction.type !== InteractionType.FormSubmit;
  if (type === CallbackType.Update || type === CallbackType.DeferUpdate) return interaction.message !== undefined;
  return type !== CallbackType.Choices;
}
