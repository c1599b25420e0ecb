import type { Duration } from '../../engine/index.ts';
import { isSpeech } from '../../engine/line.ts';
import {
  censoredVersions,
  dmScreen,
  type PreparedMessage,
  pingOf,
  postWithButtons,
  postWithoutButtons,
} from '../../screens/post.ts';
import { awaitedUsers, blankScreen, type Screen } from '../../screens/screen.ts';
import { notePosted } from '../../tables/authorship.ts';
import { onMemberLeft } from '../../tables/channel-events.ts';
import { faceOf } from '../../tables/faces.ts';
import { forgetMessage } from '../../tables/line-edits.ts';
import type { Dm, OutboxMessage, OutboxRow, Post, QueuedMessages } from '../../tables/outbox.ts';
import { loneSpeechIn } from '../../tables/posts.ts';
import type { TableService } from '../../tables/service.ts';
import type { Table } from '../../tables/table.ts';
import { errors } from '../text/replies.ts';
import type { ChannelActivity } from './channel-activity.ts';
import type { DirectMessages } from './direct-messages.ts';
import { DeliveryError } from './errors.ts';
import { UNKNOWN_HASH } from './live-message.ts';
import type { DiscordTransport, Progress } from './transport.ts';

const unlessLost = (error: unknown): Promise<false> =>
  error instanceof DeliveryError && ['no-message', 'censored'].includes(error.fault)
    ? Promise.resolve(false)
    : Promise.reject(error);

/** Makes the requests for one outbox row, as `planLiveMessage` says, and records what arrived. */
export class Sender {
  /** By nonce, what has been sent and could not be recorded. Nothing more is sent until it has been. */
  readonly #unrecorded = new Map<string, () => void>();

  constructor(
    private readonly service: TableService,
    private readonly queued: QueuedMessages,
    private readonly activity: ChannelActivity,
    private readonly dms: DirectMessages,
    private readonly transport: DiscordTransport,
  ) {}

  /** Delivers a row and removes it, or says how long it must wait. It is in doubt if it may have been sent before. */
  async send(row: OutboxRow, isInDoubt: boolean): Promise<Duration | undefined> {
    const unrecorded = this.#unrecorded.get(row.nonce);
    if (unrecorded) return this.#record(row, unrecorded);
    const { message } = row;
    const table = this.service.table(row.tableId);
    if (table && message.type === 'post' && this.transport.isForbidden(table.record.channelId))
      throw new DeliveryError('forbidden', errors.cannotPost);
    if (table && message.type === 'refresh') return this.#refresh(table, row);
    if (table && message.type === 'post') return this.#post(table, row, message, isInDoubt);
    if (table && message.type === 'dm') return this.#dm(table, row, message, isInDoubt);
    if (table && message.type === 'rewrite') await this.#rewrite(table, message);
    if (table && message.type === 'trim')
      await this.#edit(table, message.messageId, { ...blankScreen(table), lines: message.lines });
    return this.#drop(row);
  }

  isUnrecorded({ nonce }: OutboxRow): boolean {
    return this.#unrecorded.has(nonce);
  }

  /** A post as it is to be sent now, and whether to try adding it to the live message first. */
  prepare(table: Table, row: OutboxRow, post: Post, isInDoubt = false) {
    const live = this.queued.liveMessageOf(table.id);
    const lines = [...(live?.lines ?? []), ...post.lines];
    const steps = this.activity.plan(table, {
      type: 'post',
      manner: post.manner,
      ping: pingOf(table, post),
      isInDoubt,
      hasSpeech: post.lines.some(isSpeech),
      isSuperseded: this.queued.isSuperseded(row),
      fitsInLive: () =>
        live !== undefined &&
        live.messageId === this.queued.lastSeenMessageId(row) &&
        !lines.some(({ picture }) => picture) &&
        this.transport.renderer.fits(lines),
    });
    const drawn = steps.includes('post') ? postWithButtons(this.service, table, post) : postWithoutButtons(table, post);
    const isStatusApart = this.transport.renderer.isStatusApart(drawn.screen, row.partsSent);
    const prepared = { ...drawn, screen: { ...drawn.screen, isStatusApart } };
    return { prepared, append: live && steps.includes('append') ? { messageId: live.messageId, lines } : undefined };
  }

  recordArrival(table: Table, row: OutboxRow, prepared: PreparedMessage, messageId: string): undefined {
    return this.#record(row, () => this.#noteArrival(table, row, prepared, messageId));
  }

  /** Without a privileged intent nobody tells the bot that a member has left, so it asks when it has reason to. */
  async #checkMembership({ id, record }: Table, userIds: Iterable<string>): Promise<void> {
    for (const userId of userIds) {
      if (!(await this.transport.isMember(record.guildId, userId))) onMemberLeft(this.service, id, userId);
    }
  }

  #noteArrival(table: Table, row: OutboxRow, { screen, hash }: PreparedMessage, messageId: string): void {
    if (!this.#markSent(table, row, screen, messageId) || hash === undefined) return;
    const lines = screen.isStatusApart ? [] : (screen.lines ?? []);
    const sent = { tableId: table.id, messageId, lines, hash, at: this.service.now() };
    this.activity.onSent(table, sent, row.type === 'refresh');
  }

  #markSent(table: Table, row: OutboxRow, screen: Screen, messageId: string, partsSent?: number): boolean {
    const isKept = this.queued.markSent(row, messageId, partsSent);
    if (!isKept || row.type === 'dm') return isKept;
    const withLines = this.transport.renderer.partsFor(screen.lines ?? []);
    const part = (partsSent ?? (screen.isStatusApart ? withLines + 1 : Math.max(withLines, 1))) - 1;
    notePosted(table, { messageId, part, holdsLines: part < withLines }, screen);
    return true;
  }

  /** It comes before the destination's next message, so a crash leaves only one of each in doubt. */
  #record({ nonce }: OutboxRow, work: () => void): undefined {
    this.#unrecorded.set(nonce, work);
    this.queued.atomically(work);
    this.#unrecorded.delete(nonce);
  }

  #drop(row: OutboxRow): undefined {
    this.queued.remove(row);
  }

  #progress(table: Table, row: OutboxRow, screen: Screen, isInDoubt: boolean): Progress {
    return {
      nonce: row.nonce,
      partsSent: row.partsSent,
      doubt: isInDoubt ? { after: this.queued.lastSeenMessageId(row) } : undefined,
      onPartSent: (partsSent, messageId) =>
        this.#record(row, () => this.#markSent(table, row, screen, messageId, partsSent)),
    };
  }

  async #post(table: Table, row: OutboxRow, post: Post, isInDoubt: boolean): Promise<undefined> {
    const { prepared, append } = this.prepare(table, row, post, isInDoubt);
    const { hash } = prepared;
    if (hash === undefined && this.transport.partsOf(prepared.screen).length <= row.partsSent) return this.#drop(row);
    const longer = { ...prepared.screen, lines: append?.lines, isStatusApart: false };
    if (append && (await this.#edit(table, append.messageId, longer)))
      return this.#record(row, () => {
        this.#noteArrival(table, row, { screen: longer, hash }, append.messageId);
        // It has lost its buttons in the same edit.
        if (hash === undefined) this.queued.dropLiveMessage(table.id);
      });

    const progress = { ...this.#progress(table, row, prepared.screen, isInDoubt), voice: this.#voice(table, post) };
    const { screen, messageId } = await this.#sendUncensored(table, prepared, progress);
    this.recordArrival(table, row, { screen, hash: isInDoubt ? hash && UNKNOWN_HASH : hash }, messageId);
    // Only the host can fill a seat, so a host who has gone would leave the table stuck too.
    if (post.manner === 'reminder')
      await this.#checkMembership(table, new Set([prepared.screen.pings ?? [], table.record.hostId ?? []].flat()));
  }

  #voice(table: Table, post: Post): Progress['voice'] {
    const { webhooks, renderer } = this.transport;
    const speaker = loneSpeechIn(post)?.speaker;
    if (!speaker) return undefined;
    return async (content) => {
      if (!webhooks.isUsable(table.record)) return undefined;
      const as = { name: renderer.plain(speaker), face: faceOf(table, speaker) };
      return webhooks.post(table.record, as, renderer.markup.unquoted(content, speaker));
    };
  }

  /** A post that has become shorter loses its first messages, since its last may have the buttons. */
  async #rewrite(table: Table, { messageIds, lines }: OutboxMessage & { type: 'rewrite' }): Promise<void> {
    const parts = this.transport.partsOf({ ...blankScreen(table), lines });
    for (const [index, messageId] of messageIds.entries()) {
      const part = parts[index + parts.length - messageIds.length];
      // Otherwise its deletion would be taken for a moderator's.
      if (!part) forgetMessage(table, messageId);
      if (messageId === this.queued.liveMessageOf(table.id)?.messageId)
        await this.#edit(table, messageId, postWithButtons(this.service, table, { type: 'post', lines }).screen);
      else await this.transport.rewrite(table.record.channelId, messageId, part, lines[0]?.speaker).catch(unlessLost);
    }
  }

  *#versionsOf(prepared: PreparedMessage): Generator<Screen> {
    yield prepared.screen;
    yield* censoredVersions(prepared, this.transport.renderer.partsFor(prepared.screen.lines ?? []) <= 1);
  }

  /** Sends as much as the server's AutoMod allows. */
  async #sendUncensored({ record }: Table, prepared: PreparedMessage, progress: Progress) {
    let refusal: unknown;
    for (const screen of this.#versionsOf(prepared)) {
      const hasLines = screen.lines === prepared.screen.lines;
      const own = hasLines
        ? progress
        : { doubt: progress.doubt, nonce: `${progress.nonce}c`, partsSent: 0, onPartSent() {} };
      try {
        return { screen, messageId: await this.transport.send(record.channelId, screen, own) };
      } catch (error) {
        if (!(error instanceof DeliveryError) || error.fault !== 'censored') throw error;
        refusal = error;
      }
    }
    throw refusal;
  }

  async #refresh(table: Table, row: OutboxRow): Promise<Duration | undefined> {
    const live = this.queued.liveMessageOf(table.id);
    const prepared = postWithButtons(this.service, table, { type: 'post', lines: live?.lines ?? [] });
    const steps = this.activity.plan(table, { type: 'refresh', hash: prepared.hash });
    const [first] = steps;
    if (typeof first === 'object') return this.queued.putLast(row) ? undefined : first.wait;
    const isEdited = live && first === 'edit' && (await this.#edit(table, live.messageId, prepared.screen));
    return this.#record(row, () => {
      // Meanwhile a command's reply may have carried newer buttons, which these must not displace.
      if (this.queued.liveMessageOf(table.id)?.messageId !== live?.messageId) return;
      if (isEdited) this.#noteArrival(table, row, prepared, live.messageId);
      // If the row has gone, a move has queued a message of its own in its place.
      else if (this.queued.remove(row)) this.activity.record(table, steps);
    });
  }

  /**
   * False if the message has been deleted, or cannot say that. An edit notifies nobody, but Discord works out its
   * mentions afresh, so it allows the awaited again: otherwise their ping would lose its highlight.
   */
  async #edit(table: Table, messageId: string, screen: Screen): Promise<boolean> {
    const edited = { ...screen, pings: awaitedUsers(screen) };
    if (this.transport.renderer.isStatusApart(edited)) return false;
    return this.transport.edit(table.record.channelId, messageId, edited).then(() => true, unlessLost);
  }

  #dm(table: Table, row: OutboxRow, dm: Dm, isInDoubt: boolean): Promise<Duration | undefined> {
    return this.dms.deliver(table, row, dm, async (channelId) => {
      const screen = dmScreen(this.service, table, dm, row.destination.slice('user:'.length));
      const messageId = await this.transport.send(channelId, screen, this.#progress(table, row, screen, isInDoubt));
      this.recordArrival(table, row, { screen }, messageId);
    });
  }
}
