import { type APIThreadChannel, type Client, RESTJSONErrorCodes, Routes } from 'discord.js';
import type { TableService } from '../../tables/service.ts';
import type { Table } from '../../tables/table.ts';
import { onThreadRenamed, type TitledThread, threadsToRename } from '../../tables/titled-threads.ts';
import { clip } from '../render/markup.ts';
import { codeOf } from './errors.ts';

export const MAX_THREAD_NAME = 100;

/**
 * Names a thread with its table's title, for as long as that is kept. A title is sent only once the database knows of
 * the thread, and the database knows of it until Discord has taken the title away, so no crash leaves one behind.
 */
export class ThreadNames {
  /** One request at a time, so that a title cannot arrive after its removal. */
  #working = Promise.resolve();
  #isClosed = false;

  constructor(
    private readonly client: Client,
    private readonly service: TableService,
  ) {}

  /** If Discord refuses, the thread keeps its game's name. */
  showTitle({ record: { channelId, title }, plain }: Table): void {
    if (title) this.#queue(() => this.#edit(channelId, { name: clip(plain(title), MAX_THREAD_NAME) }));
  }

  /** A thread that cannot be renamed now, such as a locked one, is tried again at the next call. */
  removeOutdated(): void {
    this.#queue(async () => {
      for (const thread of threadsToRename(this.service)) {
        if (this.#isClosed) return;
        if (this.client.guilds.cache.has(thread.guildId)) await this.#removeTitle(thread).catch(this.#report);
      }
    });
  }

  idle(): Promise<void> {
    return this.#working;
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#working;
  }

  async #removeTitle(thread: TitledThread): Promise<void> {
    const { channelId, plainName } = thread;
    const found = (await this.client.rest.get(Routes.channel(channelId)).catch((error: unknown) => {
      // After an outage, Discord has said this of channels that its gateway still listed.
      if (codeOf(error) !== RESTJSONErrorCodes.UnknownChannel || this.client.channels.cache.has(channelId)) throw error;
    })) as APIThreadChannel | undefined;
    // An archived thread can be renamed only as it is reopened.
    if (found) await this.#edit(channelId, { name: plainName, archived: false });
    onThreadRenamed(this.service, thread);
    if (found?.thread_metadata?.archived) await this.#edit(channelId, { archived: true });
  }

  async #edit(channelId: string, body: object): Promise<void> {
    await this.client.rest.patch(Routes.channel(channelId), { body });
  }

  #queue(work: () => Promise<void>): void {
    if (!this.#isClosed) this.#working = this.#working.then(work).catch(this.#report);
  }

  readonly #report = (error: unknown): void =>
    this.service.log.warn({ code: codeOf(error) }, 'a thread could not be renamed');
}
