import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, DiscordAPIError, Events, type Message } from 'discord.js';
import { DAY } from '../../engine/time.ts';
import { follow, inCharacter } from '../../host/chat.ts';
import type { Host } from '../../host/host.ts';
import type { TableRecord } from '../../host/table.ts';
import { isUnchanged } from '../../logs/recorded-chat.ts';
import { remarkOf } from './remarks.ts';

const PAGE = 100;
const PAGES_A_TABLE = 5;
const MOST_REQUESTS = 1000;

/** A game that ended longer ago is not read again. */
const RECENT = 30 * DAY;

/** Before each request but the first: this long, and then until the outbox is quiet or patience runs out. */
const PAUSE_MS = 250;
const PATIENCE_MS = 5000;

/** A new session is told nothing of the edits and deletions before it, so it reads recorded chat again to find them. */
export class Rereading {
  readonly #closing = new AbortController();
  #inHand = Promise.resolve();
  #isQueued = false;
  #requests = 0;

  constructor(
    private readonly client: Client,
    private readonly host: Host,
  ) {
    client.once(Events.ClientReady, () => this.#queue());
    client.on(Events.ShardReady, () => client.isReady() && this.#queue());
  }

  idle(): Promise<void> {
    return this.#inHand;
  }

  close(): Promise<void> {
    this.#closing.abort();
    return this.#inHand;
  }

  #queue(): void {
    if (this.#isQueued) return;
    this.#isQueued = true;
    this.#inHand = this.#inHand.then(() => this.#rereadAll()).catch((error: unknown) => this.#report(error));
  }

  async #rereadAll(): Promise<void> {
    const { host, client } = this;
    this.#isQueued = false;
    this.#requests = 0;
    for (const table of this.#isOver() ? [] : host.store.archive.tablesWithChat(host.now() - RECENT)) {
      if (this.#isOver()) return;
      if (client.guilds.cache.get(table.guildId)?.available)
        await this.#reread(table).catch((error: unknown) => this.#report(error, table.id));
    }
  }

  async #reread({ id: tableId, channelId }: Pick<TableRecord, 'id' | 'channelId'>): Promise<void> {
    const { channels } = this.client;
    const { store } = this.host;
    const channel = channels.cache.get(channelId) ?? (await this.#inTurn(() => channels.fetch(channelId)));
    if (!channel?.isTextBased()) return;
    const recorded = () => store.archive.latestChat(tableId, PAGE * PAGES_A_TABLE);
    let unchecked = recorded();

    for (let page = 0; page < PAGES_A_TABLE && unchecked[0] && !this.#isOver(); page++) {
      const before = String(BigInt(unchecked[0].messageId) + 1n);
      const found = await this.#inTurn(() => channel.messages.fetch({ before, limit: PAGE, cache: false }));
      // Discord gives no messages to a bot that may not read history, so only a gap between messages is a deletion.
      const oldest = found.lastKey();
      if (!oldest) return;
      const isCovered = ({ messageId }: { messageId: string }): boolean => BigInt(messageId) >= BigInt(oldest);
      const texts = new Map(recorded().map(({ messageId, text }) => [messageId, text]));
      store.transaction(() => {
        // An edit that the gateway brought meanwhile is the later one.
        for (const { messageId, text } of unchecked.filter(isCovered))
          if (texts.get(messageId) === text) this.#follow(messageId, text ?? '', found.get(messageId));
      });
      unchecked = unchecked.filter((each) => !isCovered(each));
    }
  }

  #follow(messageId: string, stored: string, message: Message | undefined): void {
    const { host } = this;
    if (!message) follow(host, messageId);
    // Without the intent a message comes with no words.
    else if (host.canReadChat && message.editedTimestamp) {
      const remark = remarkOf(message);
      if (!isUnchanged(stored, inCharacter(remark.text))) follow(host, messageId, remark);
    }
  }

  async #inTurn<T>(request: () => Promise<T>): Promise<T> {
    const { signal } = this.#closing;
    if (this.#requests++ > 0) await sleep(PAUSE_MS, undefined, { signal });
    await Promise.race([this.host.outbox.idle(), sleep(PATIENCE_MS, undefined, { ref: false })]);
    signal.throwIfAborted();
    return request();
  }

  #isOver(): boolean {
    return this.#closing.signal.aborted || this.#requests >= MOST_REQUESTS;
  }

  #report(error: unknown, table?: number): void {
    const isOutOfReach = error instanceof DiscordAPIError && (error.status === 403 || error.status === 404);
    if (!isOutOfReach && !this.#closing.signal.aborted)
      this.host.log.warn({ err: error, table }, 'chat could not be read again');
  }
}
