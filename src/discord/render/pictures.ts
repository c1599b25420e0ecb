import type { Picture } from '../../engine/index.ts';
import type { Shown } from '../../engine/text.ts';
import type { PngRenderer } from '../../pictures/png-renderer.ts';
import type { TableService } from '../../tables/service.ts';
import type { Attachment } from './body.ts';
import { clip } from './markup.ts';
import type { Renderer } from './renderer.ts';

/** Renders pictures as attachments. One that cannot be rendered is left out, and nothing else is lost. */
export class PictureAttachments {
  constructor(
    private readonly service: TableService,
    private readonly renderer: Renderer,
    private readonly pngRenderer: PngRenderer,
  ) {}

  async draw(game: string, pictures: readonly Picture<unknown, Shown>[] = []): Promise<Attachment[]> {
    const art = this.service.games.get(game)?.pictures;
    const files: Attachment[] = [];
    for (const { subject, captions, alt } of art ? pictures : []) {
      try {
        const png = await this.pngRenderer.png(art?.draw(subject, captions.map(this.renderer.plain)) ?? '');
        const name = `picture-${files.length + 1}.png`;
        files.push({ name, data: png, alt: clip(this.renderer.plain(alt), 1024) });
      } catch (error) {
        this.service.log.warn({ err: error, game }, 'a picture could not be rendered');
      }
    }
    return files;
  }
}
