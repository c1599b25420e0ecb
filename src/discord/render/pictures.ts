import type { Picture } from '../../engine/picture.ts';
import type { Shown } from '../../engine/text.ts';
import type { PngRenderer } from '../../pictures/png-renderer.ts';
import type { TableService } from '../../tables/service.ts';
import type { Attachment } from './body.ts';
import { clip } from './markup.ts';
import type { Renderer } from './renderer.ts';

/** Paints pictures as attachments. One that cannot be painted is left out, and nothing else is lost. */
export class PictureAttachments {
  constructor(
    private readonly service: TableService,
    private readonly renderer: Renderer,
    private readonly pngRenderer: PngRenderer,
  ) {}

  async draw(game: string, pictures: readonly Picture<unknown, Shown>[] = []): Promise<Attachment[]> {
    const illustrator = this.service.games.get(game)?.pictures;
    const painted: Attachment[] = [];
    for (const { subject, captions, alt } of illustrator ? pictures : []) {
      try {
        const png = await this.pngRenderer.png(illustrator?.draw(subject, captions.map(this.renderer.plain)) ?? '');
        painted.push({
          name: `picture-${painted.length + 1}.png`,
          data: png,
          alt: clip(this.renderer.plain(alt), 1024),
        });
      } catch (error) {
        this.service.log.warn({ err: error, game }, 'a picture could not be painted');
      }
    }
    return painted;
  }
}
