import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

export interface PngRendererOptions {
  /** How many bytes of finished pictures are kept. */
  readonly cacheBytes: number;
  /** How many pictures may be unfinished at once. Await each in turn to paint more than this. */
  readonly queueLength: number;
  /** How long one picture may take, the worker's start included. */
  readonly patienceMs: number;
  /** How long an idle worker keeps its memory. */
  readonly idleMs: number;
  readonly worker: URL;
}

const DEFAULTS: PngRendererOptions = {
  cacheBytes: 4 * 1024 * 1024,
  queueLength: 64,
  patienceMs: 20_000,
  idleMs: 60_000,
  // scripts/build.js must copy src/pictures/worker/ to dist/chunks/worker/, beside the bundled copy of this file.
  worker: new URL('./worker/main.js', import.meta.url),
};

/** Turns SVG into PNG, one picture at a time, in a worker thread that lives only while there is work. */
export class PngRenderer {
  readonly #options: PngRendererOptions;
  /** Least recently used first. */
  readonly #cache = new Map<string, Uint8Array>();
  readonly #unfinished = new Map<string, Promise<Uint8Array>>();
  readonly #closing = new AbortController();
  #cachedBytes = 0;
  #queue: Promise<unknown> = Promise.resolve();
  #worker: Worker | undefined;
  #idle: NodeJS.Timeout | undefined;

  constructor(options: Partial<PngRendererOptions> = {}) {
    this.#options = { ...DEFAULTS, ...options };
  }

  /** The bytes are shared with the cache, so leave them as they are. A rejection costs only this picture. */
  async png(svg: string): Promise<Uint8Array> {
    this.#closing.signal.throwIfAborted();
    const key = createHash('sha256').update(svg).digest('base64');
    const cached = this.#cache.get(key);
    if (cached) return this.#remember(key, cached);
    return this.#unfinished.get(key) ?? this.#enqueue(key, svg);
  }

  /** A picture for an `<img src>` that needs no network. */
  async dataUrl(svg: string): Promise<string> {
    return `data:image/png;base64,${Buffer.from(await this.png(svg)).toString('base64')}`;
  }

  /** Rejects whatever is unfinished. */
  async close(): Promise<void> {
    this.#closing.abort(new Error('The painter is closed'));
    await this.#queue;
    await this.#dismiss();
  }

  #enqueue(key: string, svg: string): Promise<Uint8Array> {
    if (this.#unfinished.size >= this.#options.queueLength) {
      throw new Error(`The painter is busy with ${this.#unfinished.size} pictures`);
    }
    const painted = this.#queue
      .then(async () => this.#remember(key, await this.#paint(svg)))
      .finally(() => this.#unfinished.delete(key));
    this.#unfinished.set(key, painted);
    this.#queue = painted.catch(() => undefined);
    return painted;
  }

  async #paint(svg: string): Promise<Uint8Array> {
    this.#closing.signal.throwIfAborted();
    clearTimeout(this.#idle);
    this.#worker ??= this.#hire();
    try {
      const png = await this.#answerOf(this.#worker, svg);
      this.#idle = setTimeout(() => void this.#dismiss(), this.#options.idleMs).unref();
      return png;
    } catch (error) {
      // A renderer that has failed may have corrupted its memory, so the next picture gets a new one.
      await this.#dismiss();
      throw error;
    }
  }

  async #answerOf(worker: Worker, svg: string): Promise<Uint8Array> {
    const { patienceMs } = this.#options;
    const job = new AbortController();
    const giveUp = (why: string) => job.abort(new Error(why));
    const timer = setTimeout(giveUp, patienceMs, `A picture took more than ${patienceMs} ms`);
    const onExit = (code: number) => giveUp(`The painter's worker ended with code ${code}`);
    const onClose = () => job.abort(this.#closing.signal.reason);
    worker.once('exit', onExit);
    this.#closing.signal.addEventListener('abort', onClose);
    try {
      worker.postMessage(svg);
      const [png] = await once(worker, 'message', { signal: job.signal });
      return png;
    } catch (error) {
      // A worker's error and its exit may come together, and the error says more.
      throw error instanceof Error && error.name === 'AbortError' ? job.signal.reason : error;
    } finally {
      clearTimeout(timer);
      worker.off('exit', onExit);
      this.#closing.signal.removeEventListener('abort', onClose);
      // Listening for a message holds the process open, which an idle worker must not.
      worker.unref();
    }
  }

  #hire(): Worker {
    // The worker is plain JavaScript, and needs none of the loaders that this process may have been started with.
    const worker = new Worker(this.#options.worker, { execArgv: [], resourceLimits: { maxYoungGenerationSizeMb: 2 } });
    const forget = (): void => {
      if (this.#worker === worker) this.#worker = undefined;
    };
    return worker.on('error', forget).on('exit', forget);
  }

  async #dismiss(): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    clearTimeout(this.#idle);
    await worker?.terminate();
  }

  #remember(key: string, png: Uint8Array): Uint8Array {
    if (!this.#cache.delete(key)) this.#cachedBytes += png.byteLength;
    this.#cache.set(key, png);
    for (const [oldest, { byteLength }] of this.#cache) {
      if (this.#cachedBytes <= this.#options.cacheBytes) break;
      this.#cache.delete(oldest);
      this.#cachedBytes -= byteLength;
    }
    return png;
  }
}
