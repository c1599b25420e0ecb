import {
  type APIApplicationCommandOptionChoice,
  type APIModalInteractionResponseCallbackData,
  type Interaction,
  type Message,
  MessageFlags,
  type REST,
  RESTJSONErrorCodes,
  type RequestData,
  InteractionResponseType as Response,
  type RouteLike,
  Routes,
} from 'discord.js';
import { codeOf, HARMFUL_LINK } from '../delivery/errors.ts';
import { type FollowUps, homeOf } from '../delivery/follow-ups.ts';
import type { MessageTokens } from '../delivery/message-tokens.ts';
import { idOf } from '../delivery/transport.ts';
import { type Attachment, attachmentsOf, bodyOf, downloadsOf, withFiles } from '../render/body.ts';
import { forOneOpening } from '../render/control-id.ts';
import type { Part } from '../render/renderer.ts';

/** Half of the three seconds that Discord allows. */
const DEFER_AFTER_MS = 1500;

const PRIVATE = { flags: MessageFlags.Ephemeral };

const UPLOADS_LIMITED = RESTJSONErrorCodes.AccessToFileUploadsHasBeenLimitedForThisGuild;

/** Discord would not show that answer, and will still take another. */
const NOT_SHOWN: readonly unknown[] = [
  RESTJSONErrorCodes.MessageWasBlockedByAutomaticModeration,
  HARMFUL_LINK,
  UPLOADS_LIMITED,
  RESTJSONErrorCodes.InvalidActionOnArchivedThread,
  RESTJSONErrorCodes.UnknownMessage,
];

export type Where = 'new' | 'in-place';

/** Discord did not take an answer. Unlike Discord's own error, this holds no token and none of the players' words. */
export class ResponseError extends Error {
  constructor(
    readonly code: string | number | undefined,
    message?: string,
  ) {
    super(message);
  }

  /** It had a file, and the same interaction can still be answered without one. */
  get isForUploads(): boolean {
    return this.code === UPLOADS_LIMITED;
  }
}

const rethrow = (error: unknown): Promise<never> =>
  Promise.reject(new ResponseError(codeOf(error), error instanceof Error ? error.message : undefined));

/** Interactions' own routes, which Discord exempts from the global limit. */
export interface InteractionRoutes {
  readonly rest: REST;
  readonly tokens: MessageTokens;
  readonly followUps: FollowUps;
}

/** The one answer that an interaction gets, and whatever follows it. */
export class Responder {
  #state: 'unanswered' | 'deferred' | 'answered' = 'unanswered';
  /** The message whose control was used. */
  readonly source: Message | undefined;
  /** The id of the form that it was answered with. */
  formId: string | undefined;

  constructor(
    private readonly routes: InteractionRoutes,
    readonly interaction: Interaction,
  ) {
    this.source = ('message' in interaction && interaction.message) || undefined;
  }

  /** Nothing has been sent, so the answer may still be a form, or public. */
  get isOpen(): boolean {
    return this.#state === 'unanswered';
  }

  get isFromPrivate(): boolean {
    return this.source?.flags.has(MessageFlags.Ephemeral) ?? false;
  }

  /** Waits for slow work, and keeps the interaction alive with a private "thinking" if it must. */
  async withDeferral<T>(work: Promise<T>): Promise<T> {
    let deferring: Promise<unknown> | undefined;
    const timer = setTimeout(() => {
      if (this.isOpen && !this.interaction.isAutocomplete()) deferring = this.#defer().catch(() => undefined);
    }, DEFER_AFTER_MS);
    try {
      return await work;
    } finally {
      clearTimeout(timer);
      await deferring;
    }
  }

  /**
   * Shows parts to this person alone: `in-place` of the private message that they used, if they used one.
   * Resolves to the id by which `attach` finds the first part.
   */
  async privately([first, ...others]: readonly Part[], where: Where = 'new'): Promise<string> {
    if (!first) throw new Error('There is nothing to answer with');
    const files = downloadsOf(first);
    const body = bodyOf(first, files);
    const isInPlace = where === 'in-place' && this.isFromPrivate;
    if (this.isOpen && !isInPlace && !this.routes.followUps.isBackedUp(homeOf(this.interaction)))
      await this.#resetMenu();
    let id = '@original';
    if (this.#state === 'deferred') {
      this.#state = 'answered';
      await this.#request('patch', this.#messageRoute(id), withFiles(body, files));
    } else if (!this.isOpen) id = await this.#followUp(first);
    else if (isInPlace) await this.#callback(Response.UpdateMessage, body, files);
    else await this.#callback(Response.ChannelMessageWithSource, { ...body, ...PRIVATE }, files);
    for (const part of others) await this.#followUp(part);
    return id;
  }

  /** Adds pictures to a message of this answer, after the fact, where its server takes uploads. */
  async attach(messageId: string, files: Attachment[]): Promise<void> {
    const body = { attachments: attachmentsOf(files), allowed_mentions: { parse: [] } };
    await this.#request('patch', this.#messageRoute(messageId), withFiles(body, files)).catch(
      (error: ResponseError) => {
        if (!error.isForUploads) throw error;
      },
    );
  }

  /** Resolves to the new message's id, where Discord tells it. */
  async publicly(part: Part, id: 'wanted' | 'unwanted' = 'unwanted'): Promise<string | undefined> {
    const response = await this.#callback(Response.ChannelMessageWithSource, bodyOf(part), undefined, id === 'wanted');
    if (id === 'unwanted') return undefined;
    const told = (response as { resource?: { message?: { id: string } } } | undefined)?.resource?.message;
    const fetchOriginal = () => this.#request('get', this.#messageRoute('@original')).catch(() => undefined);
    const messageId = (told ?? ((await fetchOriginal()) as { id: string } | undefined))?.id;
    if (messageId) this.routes.tokens.keep(messageId, this.#messageRoute('@original'));
    return messageId;
  }

  /** Rewrites the message whose control was used. */
  async update(part: Part): Promise<void> {
    await this.#callback(Response.UpdateMessage, bodyOf(part));
  }

  /** Says nothing. */
  async acknowledge(): Promise<void> {
    await this.#callback(Response.DeferredMessageUpdate);
  }

  /**
   * Leaves the private answer to a follow-up, where one can be spared. Only then can this interaction later edit the
   * public message whose button was pressed.
   */
  async keepHoldOfSource(): Promise<void> {
    const { interaction, source, routes } = this;
    if (!this.isOpen || !source || this.isFromPrivate || !interaction.inGuild() || interaction.isAnySelectMenu())
      return;
    if (routes.tokens.has(source.id) || !routes.followUps.isQuiet(homeOf(interaction))) return;
    await this.#callback(Response.DeferredMessageUpdate, undefined, undefined, true).catch((error: unknown) => {
      if (!this.isOpen) throw error;
    });
  }

  /** Says nothing, and takes away the private message whose control was used, if it was one. */
  async dismiss(): Promise<void> {
    await this.acknowledge();
    if (this.isFromPrivate) await this.withdraw();
  }

  /** Deletes the answer. */
  async withdraw(): Promise<void> {
    await this.#request('delete', this.#messageRoute('@original'));
  }

  async form(form: APIModalInteractionResponseCallbackData): Promise<void> {
    await this.#callback(Response.Modal, { ...form, custom_id: forOneOpening(form.custom_id, this.interaction.id) });
    this.formId = form.custom_id;
    // They may close the form, and want it again. The menu's message may have gone meanwhile.
    if (this.interaction.isAnySelectMenu())
      await this.#request('patch', this.#messageRoute('@original'), { body: this.#noChange }).catch(() => undefined);
  }

  async suggest(choices: APIApplicationCommandOptionChoice[]): Promise<void> {
    await this.#callback(Response.ApplicationCommandAutocompleteResult, { choices });
  }

  /** An edit that changes nothing. Discord works out a message's mentions afresh at each. */
  get #noChange() {
    return { allowed_mentions: { parse: [], users: [...(this.source?.mentions.users.keys() ?? [])] } };
  }

  /** A pick stays selected until its message is edited, and picking it again sends nothing. */
  async #resetMenu(): Promise<void> {
    if (!this.interaction.isAnySelectMenu()) return;
    await this.#callback(Response.UpdateMessage, this.#noChange).catch((error: unknown) => {
      if (!this.isOpen) throw error;
    });
  }

  async #defer(): Promise<void> {
    if (this.interaction.isAnySelectMenu()) return this.#resetMenu();
    const deferring = this.#callback(Response.DeferredChannelMessageWithSource, PRIVATE);
    this.#state = 'deferred';
    await deferring;
  }

  async #callback(type: Response, data?: object, files?: Attachment[], withResponse = false): Promise<unknown> {
    this.#state = 'answered';
    const { id, token } = this.interaction;
    const query = withResponse ? new URLSearchParams({ with_response: 'true' }) : undefined;
    const send = () =>
      this.#request('post', Routes.interactionCallback(id, token), { ...withFiles({ type, data }, files), query });
    // The library does not retry a plain hang-up. A callback can safely be, since only one is ever taken.
    const answer = send().catch((error: ResponseError) => (error.code === undefined ? send() : Promise.reject(error)));
    const isUpdate = type === Response.UpdateMessage || type === Response.DeferredMessageUpdate;
    if (isUpdate && this.source && !this.isFromPrivate)
      this.routes.tokens.keep(this.source.id, this.#messageRoute('@original'), answer);
    try {
      return await answer;
    } catch (error) {
      const code = error instanceof ResponseError ? error.code : undefined;
      // An earlier try had in fact arrived.
      if (code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) return undefined;
      if (NOT_SHOWN.includes(code)) this.#state = 'unanswered';
      throw error;
    }
  }

  async #followUp(part: Part): Promise<string> {
    const files = downloadsOf(part);
    const body = { ...bodyOf(part, files), ...PRIVATE };
    const route = Routes.webhook(this.interaction.applicationId, this.interaction.token);
    const send = () => this.routes.rest.post(route, { ...withFiles(body, files), auth: false });
    return idOf(await this.routes.followUps.send(homeOf(this.interaction), send).catch(rethrow));
  }

  async #request(method: 'get' | 'post' | 'patch' | 'delete', route: RouteLike, data: RequestData = {}) {
    return this.routes.rest[method](route, { ...data, auth: false }).catch(rethrow);
  }

  #messageRoute(messageId: string) {
    return Routes.webhookMessage(this.interaction.applicationId, this.interaction.token, messageId);
  }
}
