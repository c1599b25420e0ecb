import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { Piscina } from 'piscina';

const DEFAULTS = {
  /** How many bytes of finished pictures are kept. */
  cacheBytes: 4 * 1024 * 1024,
  /** How many pictures may be unfinished at once. Await each in turn to render more than this. */
  queueLength: 64,
  /** How long one picture may take, the worker's start included. */
  timeoutMs: 20_000,
  /** How long an idle worker keeps its memory. */
  idleMs: 60_000,
  // scripts/build.js copies it to dist/chunks/, beside the bundled copy of this file.
  worker: new URL('./worker.js', import.meta.url),
};

/** The worker's thread gives way to the one that answers people, when they share a processor. */
const NICENESS = 10;

/** Turns SVG into PNG, one picture at a time, in a worker thread that lives only while there is work. */
export class PngRenderer {
  readonly #options: typeof DEFAULTS;
  readonly #cache: LRUCache<string, Uint8Array, string>;
  #pool: Piscina<string, Uint8Array> | undefined;
  // Piscina's own queue would stall when its only worker is lost, and would count waiting towards the timeout.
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

  /** Rejects whatever is unfinished, and all that follows. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.#cache.clear();
    await this.#pool?.destroy();
  }

  async #enqueue(svg: string): Promise<Uint8Array> {
    if (this.#unfinished >= this.#options.queueLength) throw new Error('The PNG renderer is busy');
    this.#unfinished++;
    const png = this.#queue.then(() => this.#render(svg)).finally(() => this.#unfinished--);
    this.#queue = png.catch(() => undefined);
    return png;
  }

  async #render(svg: string): Promise<Uint8Array> {
    if (this.#isClosed) throw new Error('The PNG renderer is closed');
    const { worker, idleMs, timeoutMs } = this.#options;
    // The worker is plain JavaScript, and needs none of the loaders that this process may have been started with.
    const options = { execArgv: [], minThreads: 0, maxThreads: 1, idleTimeout: idleMs, niceIncrement: NICENESS };
    // An error between pictures ends the worker, and costs nothing.
    this.#pool ??= new Piscina(options).on('error', () => {});
    try {
      return await this.#pool.run(svg, { filename: worker.href, signal: AbortSignal.timeout(timeoutMs) });
    } catch (error) {
      // A renderer that has failed may have corrupted its memory, so the next picture gets a new one.
      await this.#pool.destroy();
      this.#pool = undefined;
      throw error;
    }
  }
}
