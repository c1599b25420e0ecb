import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, DiscordAPIError, Events, type Message } from 'discord.js';
import { DAY } from '../../engine/index.ts';
import { isUnchanged } from '../../logs/recorded-chat.ts';
import { followEdit, followPicturesOf, latestWords, loggedText, tablesWithWords } from '../../tables/chat.ts';
import { followDeletions } from '../../tables/line-edits.ts';
import type { TableService } from '../../tables/service.ts';
import type { TableRecord } from '../../tables/table.ts';
import type { RequestTurns } from '../delivery/request-turns.ts';
import type { Claim } from '../delivery/shares.ts';
import { chatMessageOf } from './chat.ts';

const PAGE = 100;
const PAGES_PER_TABLE = 5;
const MAX_REQUESTS = 1000;

/** A game that ended longer ago is not read again. */
const RECENT = 30 * DAY;

/** Before each request but the first: this long, and then until the bot has requests to spare, up to a limit. */
const PAUSE_MS = 250;
const LONGEST_WAIT_MS = 5000;

/** A new session is told nothing of the edits and deletions before it, so it reads recent messages again to find them. */
export class MissedEdits {
  readonly #closing = new AbortController();
  #pending = Promise.resolve();
  #isQueued = false;
  #requests = 0;

  constructor(
    private readonly client: Client,
    private readonly service: TableService,
    private readonly turns: RequestTurns,
  ) {
    client.once(Events.ClientReady, () => this.#queue());
    client.on(Events.ShardReady, () => client.isReady() && this.#queue());
  }

  idle(): Promise<void> {
    return this.#pending;
  }

  close(): Promise<void> {
    this.#closing.abort();
    return this.#pending;
  }

  #queue(): void {
    if (this.#isQueued) return;
    this.#isQueued = true;
    this.#pending = this.#pending.then(() => this.#rereadAll()).catch((error: unknown) => this.#report(error));
  }

  async #rereadAll(): Promise<void> {
    const { service, client } = this;
    this.#isQueued = false;
    this.#requests = 0;
    for (const table of this.#isOver() ? [] : tablesWithWords(service, service.now() - RECENT)) {
      if (this.#isOver()) return;
      if (client.guilds.cache.get(table.guildId)?.available)
        await this.#reread(table).catch((error: unknown) => this.#report(error, table.id));
    }
  }

  async #reread({ id: tableId, guildId, channelId }: Pick<TableRecord, 'id' | 'guildId' | 'channelId'>): Promise<void> {
    const { channels } = this.client;
    const claim = { guildId, tableId };
    const channel = channels.cache.get(channelId) ?? (await this.#throttled(claim, () => channels.fetch(channelId)));
    if (!channel?.isTextBased()) return;
    const recorded = () => latestWords(this.service, tableId, PAGE * PAGES_PER_TABLE);
    let unchecked = recorded();

    for (let page = 0; page < PAGES_PER_TABLE && unchecked[0] && !this.#isOver(); page++) {
      const before = String(BigInt(unchecked[0].messageId) + 1n);
      const found = await this.#throttled(claim, () => channel.messages.fetch({ before, limit: PAGE, cache: false }));
      // Discord gives no messages to a bot that may not read history, so only a gap between messages is a deletion.
      const oldest = found.lastKey();
      if (!oldest) return;
      const isCovered = ({ messageId }: { messageId: string }): boolean => BigInt(messageId) >= BigInt(oldest);
      const texts = new Map(recorded().map(({ messageId, text }) => [messageId, text]));
      const covered = unchecked.filter(isCovered);
      // An edit that the gateway brought meanwhile is the later one.
      for (const { messageId, text } of covered)
        if (text !== undefined && texts.get(messageId) === text)
          this.#followEdit(messageId, text ?? '', found.get(messageId));
      const gone = covered.map(({ messageId }) => messageId).filter((id) => !found.has(id));
      followDeletions(this.service, gone);
      unchecked = unchecked.filter((each) => !isCovered(each));
    }
  }

  #followEdit(messageId: string, stored: string, message: Message | undefined): void {
    const { service } = this;
    if (!message) followEdit(service, messageId);
    // Without the intent a message comes with no words.
    else if (service.canReadChat && message.editedTimestamp) {
      const edited = chatMessageOf(message);
      if (isUnchanged(stored, loggedText(edited), edited.mentioned)) followPicturesOf(service, edited);
      else followEdit(service, messageId, edited);
    }
  }

  async #throttled<T>(claim: Claim, request: () => Promise<T>): Promise<T> {
    const { signal } = this.#closing;
    if (this.#requests++ > 0) await sleep(PAUSE_MS, undefined, { signal });
    const turn = this.turns.take('rereading', { ...claim, isTidying: true });
    await Promise.race([turn, sleep(LONGEST_WAIT_MS, undefined, { ref: false })]);
    signal.throwIfAborted();
    return request();
  }

  #isOver(): boolean {
    return this.#closing.signal.aborted || this.#requests >= MAX_REQUESTS;
  }

  #report(error: unknown, table?: number): void {
    const isOutOfReach = error instanceof DiscordAPIError && (error.status === 403 || error.status === 404);
    if (!isOutOfReach && !this.#closing.signal.aborted)
      this.service.log.warn({ err: error, table }, 'a channel could not be read again');
  }
}
