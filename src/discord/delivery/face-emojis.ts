import { createHash } from 'node:crypto';
import { type REST, type RESTGetAPIApplicationEmojisResult, Routes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { drawFace, type Face } from '../../engine/art/faces.ts';
import { MINUTE } from '../../engine/index.ts';
import type { PngRenderer } from '../../pictures/png-renderer.ts';
import { codeOf } from './errors.ts';

const AFTER_FAILURE = 10 * MINUTE;

/** A webhook's picture must have an address, so each face becomes an application emoji when it is first needed. */
export class FaceEmojis {
  /** An emoji's id, or nothing for a while after a failure. */
  readonly #ids: LRUCache<Face, string>;

  constructor(
    private readonly rest: REST,
    private readonly applicationId: string,
    private readonly pngRenderer: PngRenderer,
    log: Logger,
  ) {
    this.#ids = new LRUCache({
      max: 100,
      fetchMethod: (face, _stale, { options }) =>
        this.#findOrUpload(face).catch((error: unknown) => {
          log.warn({ code: codeOf(error) }, 'a face could not be uploaded');
          options.ttl = AFTER_FAILURE;
          return '';
        }),
    });
  }

  async addressOf(face: Face): Promise<string | undefined> {
    const id = await this.#ids.fetch(face);
    return id ? this.rest.cdn.emoji(id, { extension: 'png' }) : undefined;
  }

  async #findOrUpload(face: Face): Promise<string> {
    const svg = drawFace(face);
    // A face that is drawn anew gets a new emoji.
    const name = `${face.id}_${createHash('sha256').update(svg).digest('hex').slice(0, 6)}`;
    const route = Routes.applicationEmojis(this.applicationId);
    const { items } = (await this.rest.get(route)) as RESTGetAPIApplicationEmojisResult;
    const known = items.find((emoji) => emoji.name === name)?.id;
    if (known) return known;
    const image = `data:image/png;base64,${Buffer.from(await this.pngRenderer.png(svg)).toString('base64')}`;
    return ((await this.rest.post(route, { body: { name, image } })) as { id: string }).id;
  }
}
