import type { Client } from 'discord.js';
import { MINUTE } from '../../engine/index.ts';
import { shrink } from '../../pictures/shrink.ts';
import { keepPicture, roomForPicture, type WantedPicture, wantedPictures } from '../../tables/chat-pictures.ts';
import type { TableService } from '../../tables/service.ts';
import { fetchAttachment } from '../attachments.ts';

/** Fetches the pictures of recorded messages, one at a time. They wait in the database, so a restart loses none. */
export class PictureFetcher {
  readonly #closing = new AbortController();
  #pending = Promise.resolve();
  #isQueued = false;
  #retry: NodeJS.Timeout | undefined;

  constructor(
    private readonly client: Client,
    private readonly service: TableService,
  ) {}

  /** There may be new ones, by the end of this turn of the event loop. */
  wake(): void {
    if (this.#isQueued) return;
    this.#isQueued = true;
    this.#pending = this.#pending
      .then(() => this.#fetchAll())
      .catch((error: unknown) => this.service.log.error({ err: error }, 'a posted picture could not be kept'));
  }

  idle(): Promise<void> {
    return this.#pending;
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#pending;
    clearTimeout(this.#retry);
  }

  async #fetchAll(): Promise<void> {
    this.#isQueued = false;
    const { signal } = this.#closing;
    for (const picture of signal.aborted ? [] : wantedPictures(this.service)) {
      if (!signal.aborted) await this.#fetch(picture);
    }
  }

  async #fetch(picture: WantedPicture): Promise<void> {
    const bytes = await fetchAttachment(this.client, picture.url, this.#closing.signal);
    if (bytes === 'failed') {
      clearTimeout(this.#retry);
      this.#retry = setTimeout(() => this.wake(), MINUTE).unref();
      return;
    }
    const room = roomForPicture(this.service, picture.tableId);
    keepPicture(this.service, picture, bytes === 'refused' ? undefined : await shrink(bytes, room));
  }
}
