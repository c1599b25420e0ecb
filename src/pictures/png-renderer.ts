import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';

const DEFAULTS = {
  /** How many bytes of finished pictures are kept. */
  cacheBytes: 4 * 1024 * 1024,
  /** How many pictures may be unfinished at once. Await each in turn to render more than this. */
  queueLength: 64,
  rasterise: async (svg: string): Promise<Uint8Array> => (await import('./rasterise.ts')).rasterise(svg),
};

/** Turns SVG into PNG, one picture at a time. */
export class PngRenderer {
  readonly #options: typeof DEFAULTS;
  readonly #cache: LRUCache<string, Uint8Array, string>;
  #queue: Promise<unknown> = Promise.resolve();
  #unfinished = 0;
  #isClosed = false;

  constructor(options: Partial<typeof DEFAULTS> = {}) {
    this.#options = { ...DEFAULTS, ...options };
    this.#cache = new LRUCache({
      maxSize: this.#options.cacheBytes,
      sizeCalculation: (png) => png.byteLength,
      fetchMethod: (_key, _stale, { context }) => this.#enqueue(context),
      // A picture that is evicted before it is finished is still wanted.
      ignoreFetchAbort: true,
    });
  }

  /** The bytes are shared with the cache, so leave them as they are. A rejection costs only this picture. */
  png(svg: string): Promise<Uint8Array> {
    return this.#cache.forceFetch(createHash('sha256').update(svg).digest('base64'), { context: svg });
  }

  /** Finishes the picture that has been begun, and rejects all that follow. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#queue;
    this.#cache.clear();
  }

  async #enqueue(svg: string): Promise<Uint8Array> {
    if (this.#unfinished >= this.#options.queueLength) throw new Error('The PNG renderer is busy');
    this.#unfinished++;
    const png = this.#queue.then(() => this.#render(svg)).finally(() => this.#unfinished--);
    this.#queue = png.catch(() => undefined);
    return png;
  }

  #render(svg: string): Promise<Uint8Array> {
    if (this.#isClosed) throw new Error('The PNG renderer is closed');
    return this.#options.rasterise(svg);
  }
}
